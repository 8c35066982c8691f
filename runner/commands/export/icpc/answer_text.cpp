#include "commands/export/icpc/answer_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "value/number.h"

namespace judge {
namespace {

constexpr std::string_view order_comparison = R"py(

def read(items, depth):
    if depth == 0:
        return next(items) if IS_TEXT else int(next(items))
    length = int(next(items))
    if length < 0:
        raise ValueError
    elements = [read(items, depth - 1) for _ in range(length)]
    return sorted(elements) if depth in UNORDERED else elements


def read_all(text):
    items = iter(text.splitlines() if IS_TEXT else text.split())
    try:
        return read(items, DEPTH), b"".join(items).strip()
    except (ValueError, StopIteration):
        return None


with open(sys.argv[2], "rb") as answer:
    sys.exit(42 if read_all(sys.stdin.buffer.read()) == read_all(answer.read()) else 43)
)py";

bool is_textual(Type type) {
  return type.scalar == Scalar::String || type.scalar == Scalar::Char;
}

std::string scalar_text(const Value& value) {
  if (value.is<std::string>()) return value.as<std::string>();
  if (value.is<char>()) return {value.as<char>()};
  if (value.is<bool>()) return value.as<bool>() ? "1" : "0";
  return value.is<double>() ? double_text(value.as<double>()) : std::to_string(value.as<int64_t>());
}

}  // namespace

std::string answer_text(const Value& answer, Type type) {
  if (!type.is_array()) return scalar_text(answer) + "\n";
  const bool is_one_line = type.depth == 1 && !is_textual(type);
  std::string text;
  for (const Value& element : answer.as<Values>()) {
    text += is_one_line ? (text.empty() ? "" : " ") + scalar_text(element)
                        : answer_text(element, type.element());
  }
  return fmt::format("{}\n{}{}", answer.length(), text, is_one_line ? "\n" : "");
}

std::string_view why_not_text(const Value& value) {
  if (value.is<Values>()) {
    for (const Value& element : value.as<Values>()) {
      if (const std::string_view cause = why_not_text(element); !cause.empty()) return cause;
    }
  } else if (value.is<double>()) {
    if (!std::isfinite(value.as<double>())) return "a double that is not finite";
  } else if (std::ranges::any_of(scalar_text(value), [](char c) { return c < ' ' || c > '~'; })) {
    return "a character that is not printable ASCII";
  }
  return "";
}

TokenRules answer_token_rules(const Problem& problem) {
  constexpr double rounding = 1e-13;
  const Type type = problem.signature.answer_type();
  TokenRules rules;
  rules.has_exact_spacing = is_textual(type);
  if (type.scalar != Scalar::Double) return rules;
  const Tolerance& tolerance = problem.checker.tolerance;
  rules.absolute_tolerance = tolerance.error;
  rules.relative_tolerance = tolerance.is_absolute ? rounding : tolerance.error;
  return rules;
}

std::string order_validator(const Problem& problem) {
  const Type type = problem.signature.answer_type();
  std::vector<std::string> depths;
  if (problem.checker.order == OrderRule::Any) depths.push_back(std::to_string(type.depth));
  if (problem.checker.inner_order == OrderRule::Any)
    depths.push_back(std::to_string(type.depth - 1));
  return fmt::format(
      "#!/usr/bin/env python3\nimport sys\n\nDEPTH = {}\nUNORDERED = [{}]\nIS_TEXT = {}\n{}",
      type.depth, join(depths, ", "), is_textual(type) ? "True" : "False", order_comparison);
}

std::string describe_as_text(Type type) {
  const std::string_view truth = type.scalar == Scalar::Bool ? " (1 for true, 0 for false)" : "";
  if (!type.is_array()) return fmt::format("a line with {}{}", with_article(type), truth);
  if (type.depth == 1 && !is_textual(type))
    return fmt::format("a line with the number of elements, and a line with them{}", truth);
  return "a line with the number of elements, and for each of them " +
         describe_as_text(type.element());
}

}  // namespace judge
