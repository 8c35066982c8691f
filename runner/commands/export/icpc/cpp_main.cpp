#include <fmt/format.h>

#include <set>

#include "commands/export/icpc/with_main.h"
#include "language/all_languages.h"
#include "language/cpp/build/driver_source.h"
#include "source/source.h"

namespace judge {
namespace {

// It includes nothing, as the solution's macros would reach into the headers.
constexpr std::string_view cpp_exchange = R"cpp(
  namespace judge_main {

  FILE* output = stdout;

  std::string line() {
    std::string text;
    for (int c = ::getchar_unlocked(); c != '\n' && c != -1; c = ::getchar_unlocked()) text += c;
    return text;
  }

  const char* take(const char* at, char& value) {
    value = *at;
    return at + 1;
  }
  const char* take(const char* at, std::string& value) {
    for (at += *at == ' '; *at != ' ' && *at != 0; ++at) value += *at;
    return at;
  }
  template <class Number>
  const char* take(const char* at, Number& value) {
    char* rest;
    if (std::is_floating_point_v<Number>)
      value = std::strtod(at, &rest);
    else
      value = std::strtoll(at, &rest, 10);
    return rest;
  }

  template <class T>
  void get_line(T& value) {
    take(line().c_str(), value);
  }
  void get_line(std::string& value) {
    value = line();
  }
  template <class T>
  void get_line(std::vector<T>& values) {
    const std::string text = line();
    for (const char* at = text.c_str(); *at != 0;) {
      T value{};
      at = take(at, value);
      values.push_back(value);
    }
  }

  template <class T>
  void get(T& value) {
    get_line(value);
  }
  template <class T>
  void get(std::vector<T>& values) {
    const int length = std::atoi(line().c_str());
    values.reserve(length);
    if constexpr (std::is_arithmetic_v<T>) {
      get_line(values);
    } else {
      values.resize(length);
      for (T& row : values) get_line(row);
    }
  }

  template <class T>
  void put(const T& value, int depth, char kind) {
    if constexpr (std::is_convertible_v<T, std::string>) {
      const std::string text = value;
      std::fwrite(text.data(), 1, text.size(), output);
    } else if constexpr (!std::is_arithmetic_v<T>) {
      const bool is_one_line = depth == 1 && kind != 'c' && kind != 's';
      std::fprintf(output, "%zu", value.size());
      if (is_one_line && value.empty()) std::fputc('\n', output);
      char gap = '\n';
      for (const typename T::value_type& element : value) {
        std::fputc(gap, output);
        put(element, depth - 1, kind);
        if (is_one_line) gap = ' ';
      }
    } else if (kind == 'd') {
      std::fprintf(output, "%.17g", static_cast<double>(value));
    } else if (kind == 'c') {
      std::fputc(value, output);
    } else {
      std::fprintf(output, "%lld", kind == 'b' ? value != 0 : static_cast<long long>(value));
    }
  }

  // The solution's own types, which may be wider than the problem's.
  template <class Class, class Result, class... Given>
  std::tuple<std::decay_t<Given>...> arguments_of(Result (Class::*)(Given...));
  template <class Class, class Result, class... Given>
  std::tuple<std::decay_t<Given>...> arguments_of(Result (Class::*)(Given...) const);
  template <class Class>
  auto arguments(int) -> decltype(arguments_of(&Class::METHOD));
  template <class Class>
  std::tuple<TYPES> arguments(...);

  }  // namespace judge_main
)cpp";

std::string cpp_main(const Signature& signature) {
  const Method& method = signature.method();
  std::string reads;
  std::vector<std::string> types;
  std::vector<std::string> passed;
  for (const Parameter& parameter : method.parameters) {
    types.push_back(replace_all(replace_all(cpp_type(parameter.type), "vector", "std::vector"),
                                "string", "std::string"));
    passed.push_back(fmt::format("std::get<{}>(judge_given)", passed.size()));
    reads += fmt::format("  judge_main::get({});\n", passed.back());
  }
  const std::string call =
      fmt::format("(new {}())->{}({})", signature.class_name, method.name, join(passed, ", "));
  const bool is_void = method.returns == void_type;
  const Type answer = signature.answer_type();
  return replace_all(replace_all(cpp_exchange, "TYPES", join(types, ", ")), "METHOD", method.name) +
         fmt::format(
             "\nint main() {{\n"
             "  decltype(judge_main::arguments<{}>(0)) judge_given;\n"
             "{}"
             "  stdout = stderr;\n"
             "  std::cout.rdbuf(std::cerr.rdbuf());\n"
             "{}"
             "  judge_main::put({}, {}, '{}');\n"
             "  std::fputc('\\n', judge_main::output);\n"
             "}}\n",
             signature.class_name, reads, is_void ? "  " + call + ";\n" : "",
             is_void ? passed[0] : call, answer.depth, to_string(answer)[0]);
}

// Those that the solution defines, but for the names of its class and method.
std::string undefined_macros(const std::string& text, const Signature& signature) {
  const std::vector<CodeToken> tokens = code_tokens(text, cpp_syntax);
  std::set<std::string_view> names;
  for (size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] == "#" && tokens[i - 1] == "define") names.insert(tokens[i].text);
  }
  std::string lines;
  for (const std::string_view name : names) {
    if (name != signature.class_name && name != signature.method().name)
      lines += fmt::format("#undef {}\n", name);
  }
  return lines;
}

}  // namespace

std::string cpp_with_main(const std::string& text, const Signature& signature) {
  const std::string_view headers =
      signature.site->has_prelude
          ? "#include <bits/stdc++.h>\nusing namespace std;\n"
          : "#include <cstdio>\n#include <cstdlib>\n#include <iostream>\n#include <string>\n"
            "#include <tuple>\n#include <vector>\n";
  const bool has_main = has_word(only_code(text, cpp_syntax), "main");
  return fmt::format("{}{}\n{}\n{}{}{}", headers, has_main ? "#define main unused_main\n" : "",
                     text, has_main ? "#undef main\n" : "", undefined_macros(text, signature),
                     cpp_main(signature));
}

}  // namespace judge
