#include "commands/export/icpc/python_formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"

namespace judge {
namespace {

using Op = Expression::Op;

const std::map<Op, std::string_view> python_signs = {
    {Op::Add, " + "}, {Op::Subtract, " - "}, {Op::Multiply, " * "}, {Op::Divide, " // "}};

const std::map<Op, std::string_view> python_functions = {
    {Op::Length, "len"},     {Op::Remainder, "modulo"},  {Op::Power, "power"},
    {Op::Abs, "abs"},        {Op::Sqrt, "root_of"},      {Op::Gcd, "math.gcd"},
    {Op::Min, "min"},        {Op::Max, "max"},           {Op::Prime, "is_prime"},
    {Op::Sum, "sum"},        {Op::Product, "math.prod"}, {Op::Count, "count_true"},
    {Op::Least, "least"},    {Op::Greatest, "greatest"}, {Op::Any, "any"},
    {Op::And, "each_holds"}, {Op::Or, "one_holds"}};

bool is_encoded(const Layout& layout) {
  return std::ranges::any_of(layout.notations,
                             [](const NotationStep& step) { return step.notation != nullptr; });
}

bool has_encoded_part(const Layout& layout) {
  return is_encoded(layout) || std::ranges::any_of(layout.parts, has_encoded_part);
}

bool may_divide(const Expression& term) {
  bool found = false;
  walk(term, [&](const Expression& each) {
    found = found || each.op == Op::Divide || each.op == Op::Remainder || each.op == Op::Power;
  });
  return found;
}

std::string python_number(const ExactNumber& number) {
  if (const std::optional<int64_t> whole = number.as_long()) return std::to_string(*whole);
  const std::string shortest = fmt::format("{}", static_cast<double>(number.estimate()));
  if (ExactNumber::parse(shortest) == number)
    return fmt::format(R"({}("{}"))", number.is_whole() ? "whole" : "Fraction", shortest);
  std::string digits = fmt::format("{:.0f}", number.estimate());
  if (ExactNumber::parse(digits) != number) throw Untranslatable();
  return digits;
}

std::string python_comparison(const Expression& test, bool is_negated,
                              const std::vector<Layout>& variables) {
  constexpr std::string_view signs[2][2] = {{"<", ">="}, {"==", "!="}};
  const std::string text = fmt::format("{} {} {}", python_term(test.operands[0], variables),
                                       signs[test.op == Op::Equal ? 1 : 0][is_negated ? 1 : 0],
                                       python_term(test.operands[1], variables));
  return (may_divide(test) ? "if_defined(lambda: " : "(") + text + ")";
}

std::string python_total(const Expression& term, const std::vector<Layout>& variables) {
  const Expression& body = term.operands[0];
  std::vector<std::string> parts = {
      std::string(python_functions.at(term.op)),
      python_turns(python_term(body, variables), term.loops, variables)};
  // A total is outside its array if one of these is.
  if (!term.loops.empty()) parts.push_back(python_term(term.loops[0].extent, variables));
  if (term.is_search) parts.push_back(python_term(body.operands[1], variables));
  const std::string total = fmt::format("total({})", join(parts, ", "));
  return term.is_indexed ? total : fmt::format("once(lambda: {})", total);
}

}  // namespace

std::string python_variable(std::string_view name) {
  return fmt::format("{}_", name);
}

std::string python_bytes(std::string_view text) {
  std::string literal = "b\"";
  for (const char c : text) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    literal += is_plain ? std::string{c} : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
  }
  return literal + '"';
}

std::string python_term(const Expression& term, const std::vector<Layout>& variables) {
  if (term.op == Op::Number) return python_number(term.number);
  if (term.op == Op::Text) return python_bytes(term.text.as<std::string>());
  if (term.op == Op::Index) return fmt::format("i{}", term.id);
  if (term.op == Op::Equal || term.op == Op::Less) return python_comparison(term, false, variables);
  if (term.op >= Op::Sum && term.op <= Op::Any) return python_total(term, variables);
  if (term.op == Op::Not && (term.operands[0].op == Op::Equal || term.operands[0].op == Op::Less))
    return python_comparison(term.operands[0], true, variables);
  if (term.op == Op::Length && term.operands[0].operands.empty()) {
    const Layout& whole = variables[term.operands[0].id];
    if (!is_encoded(whole)) return fmt::format("len({})", python_variable(whole.name));
  }

  const bool is_lazy = term.op == Op::And || term.op == Op::Or;
  std::vector<std::string> operands;
  operands.reserve(term.operands.size());
  for (const Expression& operand : term.operands)
    operands.push_back((is_lazy ? "lambda: " : "") + python_term(operand, variables));
  if (term.is_place()) {
    if (has_encoded_part(variables[term.id])) throw Untranslatable();
    const std::string name = python_variable(variables[term.id].name);
    return operands.empty() ? name : fmt::format("at({}, {})", name, join(operands, ", "));
  }
  if (term.op == Op::Not) return fmt::format("(not {})", operands[0]);
  if (python_signs.contains(term.op)) return "(" + join(operands, python_signs.at(term.op)) + ")";
  return fmt::format("{}({})", python_functions.at(term.op), join(operands, ", "));
}

std::string python_turns(const std::string& body, std::span<const Loop> loops,
                         const std::vector<Layout>& variables) {
  if (loops.empty()) return fmt::format("[lambda: {}]", body);
  std::string text = "(lambda: " + body;
  for (const Loop& loop : loops)
    text += fmt::format(" for i{} in span(lambda: {})", loop.index,
                        python_term(loop.extent, variables));
  return text + ")";
}

}  // namespace judge
