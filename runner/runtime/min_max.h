// g++ 3's minimum and maximum operators, made of operators that bind in the same way. It goes
// before a solution in which the judge has written
//
//   a >? b     as   a > judge_min_max::Pick<true>() > b
//   a >?= b    as   a %= judge_min_max::Pick<true>() = b
//
// and likewise with false for <?. As no operand has to be found, that works inside macros too. It
// includes nothing and compiles as gnu++98, and its names are ones that no macro will have taken.

// NOLINTBEGIN(modernize-*,misc-unconventional-assign-operator,readability-identifier-naming)
#if __cplusplus >= 201103L
#define JUDGE_CONSTANT constexpr
#else
#define JUDGE_CONSTANT inline
#endif

namespace judge_min_max {

template <bool judge_max, class JudgeA>
struct Operand {
  JUDGE_CONSTANT Operand(JudgeA judge_a) : judge_value(judge_a) {}
  JudgeA judge_value;
};

template <bool judge_max>
struct Pick {
  template <class JudgeB>
  Operand<judge_max, JudgeB> operator=(JudgeB judge_b) const {
    return judge_b;
  }
};

template <bool judge_max, class JudgeA>
JUDGE_CONSTANT Operand<judge_max, JudgeA> operator>(JudgeA judge_a, Pick<judge_max> /*unused*/) {
  return judge_a;
}

// Operands of two types meet in the type that the conditional operator gives them.
template <class JudgeA, class JudgeB>
struct Common {
  static JudgeA judge_a();
  static JudgeB judge_b();
  typedef __typeof__(true ? judge_a() : judge_b()) JudgeType;
};

template <bool judge_max, class JudgeA, class JudgeB>
JUDGE_CONSTANT typename Common<JudgeA, JudgeB>::JudgeType operator>(
    Operand<judge_max, JudgeA> judge_a, JudgeB judge_b) {
  return (judge_max ? judge_a.judge_value < judge_b : judge_b < judge_a.judge_value)
             ? judge_b
             : judge_a.judge_value;
}

template <bool judge_max, class JudgeA, class JudgeB>
inline JudgeA& operator%=(JudgeA& judge_a, Operand<judge_max, JudgeB> judge_b) {
  return judge_a = judge_a > Pick<judge_max>() > judge_b.judge_value;
}

template <class JudgeA, int judge_unused>
struct Bit {
  typedef JudgeA JudgeType;
};

// For an element of a vector<bool> or a bitset, which is a temporary that stands for a place.
template <bool judge_max, class JudgeA, class JudgeB>
inline typename Bit<JudgeA, sizeof(&JudgeA::flip)>::JudgeType operator%=(
    const JudgeA& judge_a, Operand<judge_max, JudgeB> judge_b) {
  JudgeA judge_place = judge_a;
  return judge_place %= judge_b;
}

}  // namespace judge_min_max

#undef JUDGE_CONSTANT
// NOLINTEND(modernize-*,misc-unconventional-assign-operator,readability-identifier-naming)
