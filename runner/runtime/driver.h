// The bridge between the wire and a C++ solution's method. It is appended to the solution's source.
//
// It includes nothing, since a header could clash with the solution's globals, and it compiles as
// gnu++98 too, for old solutions. The judge undefines every name here that the solution may have
// made a macro.
#ifndef JUDGE_DRIVER_H
#define JUDGE_DRIVER_H

// NOLINTBEGIN(modernize-*): this must stay C++98.
namespace judge_driver {

// The runtime defines these.
long long take_word();
double take_double();
const char* take_bytes(long long count);
void put_word(long long word);
void put_double(double number);
void put_bytes(const char* bytes, long long count);
void start_clock();
void stop_clock();
void refuse_answer(const char* words);  // ends the case
void run_program(void (*main)());       // of whatever type; it ends the process

// The judge generates this for each signature.
void call_solution();

// The types of problem.json. Each reads into, and writes from, only those C++ types that lose
// no bits, so any other signature fails to compile. A solution may widen an int to long long.
template <class Type>
struct IsWhole;
template <>
struct IsWhole<int> {};
template <>
struct IsWhole<long> {};
template <>
struct IsWhole<long long> {};
template <>
struct IsWhole<short> {};
template <>
struct IsWhole<unsigned> {};
template <>
struct IsWhole<unsigned long> {};
template <>
struct IsWhole<unsigned long long> {};

struct Long {
  static void read(long& value) { value = take_word(); }
  static void read(long long& value) { value = take_word(); }
  static void read(unsigned long& value) { value = static_cast<unsigned long>(take_word()); }
  static void read(unsigned long long& value) {
    value = static_cast<unsigned long long>(take_word());
  }

  template <class Whole>
  static void write(Whole value) {
    static_cast<void>(sizeof(IsWhole<Whole>));
    put_word(static_cast<long long>(value));
  }

#ifdef __SIZEOF_INT128__
  static void write(__int128_t value) {
    write_wide(value);
  }
  static void write(__uint128_t value) {
    write_wide(value);
  }

  template <class Wide>
  static void write_wide(Wide value) {
    const long long word = static_cast<long long>(value);
    if (static_cast<Wide>(word) != value || (word > 0) != (value > 0)) {
      refuse_answer("returned a number that does not fit in 64 bits");
    }
    put_word(word);
  }
#endif
};

struct Int : Long {
  using Long::read;
  static void read(int& value) { value = static_cast<int>(take_word()); }
  static void read(unsigned& value) { value = static_cast<unsigned>(take_word()); }
};

struct Double {
  static void read(double& value) { value = take_double(); }
  static void read(long double& value) { value = take_double(); }
  static void write(double value) { put_double(value); }  // a float is promoted to this
  static void write(long double value) { put_double(static_cast<double>(value)); }
};

template <class Small>
struct Exactly {
  static void read(Small& value) { value = static_cast<Small>(take_word()); }

  template <class Other>
  static void write(Other value) {
    const Small* same_type = &value;
    put_word(static_cast<unsigned char>(*same_type));
  }
};
typedef Exactly<char> Char;
typedef Exactly<bool> Bool;

struct String {
  template <class Text>
  static void read(Text& text) {
    const long long length = take_word();
    text = Text(take_bytes(length), static_cast<unsigned long>(length));
  }

  template <class Text>
  static void write(const Text& text) {
    write_bytes(text.data(), static_cast<long long>(text.length()));
  }
  static void write(const char* text) {
    write_bytes(text, static_cast<long long>(__builtin_strlen(text)));
  }
  static void write_bytes(const char* bytes, long long length) {
    put_word(length);
    put_bytes(bytes, length);
  }
};

template <class Element>
struct Array {
  template <class Vector>
  static void read(Vector& vector) {
    const unsigned long length = static_cast<unsigned long>(take_word());
#ifdef __JUDGE_GROWS_ARRAYS
    // LeetCode's arguments have the spare capacity that push_back leaves, which ASan lets be read.
    unsigned long capacity = length > 0;
    while (capacity < length) capacity *= 2;
    vector.reserve(capacity);
    vector.resize(length);
#else
    Vector(length).swap(vector);
#endif
    for (unsigned long i = 0; i < length; ++i) read_into<typename Vector::value_type>(vector[i]);
  }

  template <class Vector>
  static void write(const Vector& vector) {
    put_word(static_cast<long long>(vector.size()));
    for (unsigned long i = 0; i < vector.size(); ++i) {
      Element::write(static_cast<const typename Vector::value_type&>(vector[i]));
    }
  }

  template <class Item>
  static void read_into(Item& item) {
    Element::read(item);
  }

  // The elements of a vector<bool> are proxies.
  template <class Item, class Proxy>
  static void read_into(const Proxy& proxy) {
    Item item;
    Element::read(item);
    Proxy copy(proxy);
    copy = item;
  }
};

template <class Type, class Answer>
void finish(const Answer& answer) {
  stop_clock();
  Type::write(answer);
}

// The parameter types that the method declares: none, if it is overloaded or is a template.
template <class... Types>
struct List {};
template <class R, class C, class... P>
List<P...> parameters_of(R (C::*)(P...));
template <class R, class C, class... P>
List<P...> parameters_of(R (C::*)(P...) const);
template <class R, class... P>
List<P...> parameters_of(R (*)(P...));

// How to hold and pass argument `Index`: as declared, or else as the type that TopCoder uses.
#if __cplusplus >= 201103L
template <class T>
struct Holder {
  typedef T Held;
  typedef T&& Passed;
};
template <class T>
struct Holder<T&&> : Holder<T> {};
#else
template <class T>
struct Holder {
  typedef T Held;
  typedef T& Passed;
};
#endif
template <class T>
struct Holder<T&> {
  typedef T Held;
  typedef T& Passed;
};
template <class T>
struct Holder<const T&> : Holder<T&> {};

template <int Index, class Declared, class Usual>
struct Argument : Holder<Usual&> {};
template <class First, class... Rest, class Usual>
struct Argument<0, List<First, Rest...>, Usual> : Holder<First> {};
template <int Index, class First, class... Rest, class Usual>
struct Argument<Index, List<First, Rest...>, Usual> : Argument<Index - 1, List<Rest...>, Usual> {};

}  // namespace judge_driver
// NOLINTEND(modernize-*)

#endif
