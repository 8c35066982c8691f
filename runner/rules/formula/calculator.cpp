#include "rules/formula/calculator.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace judge {
namespace {

constexpr Real undefined = NAN;

// Neither has a value, but a rule asks nothing where an index is outside, and fails on this.
constexpr Real divided_by_zero = -undefined;

bool is_divided_by_zero(Real number) {
  return std::isnan(number) && std::signbit(number);
}

bool is_undefined(Real number) {
  return std::isnan(number) && !std::signbit(number);
}

bool is_comparison(const Expression& term) {
  return term.op == Expression::Op::Equal || term.op == Expression::Op::Less;
}

bool is_long(Real number) {
  return std::abs(number) <= static_cast<Real>(INT64_MAX) && number == std::floor(number);
}

// Miller and Rabin's test, which these bases make exact for every long.
bool is_prime(int64_t number) {
  constexpr int64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  return std::ranges::all_of(bases, [&](int64_t base) {
    if (number % base == 0) return number == base;
    int64_t odd = number - 1;
    while (odd % 2 == 0) odd /= 2;
    Wide power = 1;
    for (Wide square = base, rest = odd; rest > 0; rest /= 2, square = square * square % number) {
      if (rest % 2 == 1) power = power * square % number;
    }
    if (power == 1) return true;
    for (; odd < number - 1; odd *= 2, power = power * power % number) {
      if (power == number - 1) return true;
    }
    return false;
  });
}

Real remainder_of(Real left, Real right) {
  const Real rest = std::fmod(left, right);
  return rest < 0 ? rest + std::abs(right) : rest;
}

Real square_root_of(Real number) {
  const Real root = std::floor(std::sqrt(std::max<Real>(number, 0)));
  return root * root > number && root > 0 ? root - 1 : root;
}

Real apply_to_numbers(Expression::Op op, Real left, Real right) {
  using enum Expression::Op;
  switch (op) {
    case Add:
    case Sum:
      return left + right;
    case Subtract:
      return left - right;
    case Multiply:
    case Product:
      return left == 0 || right == 0 ? 0 : left * right;  // the other may have overflowed
    case Divide:
      return std::floor(left / right);
    case Remainder:
      return remainder_of(left, right);
    case Power:
      return std::pow(left, right);
    case Gcd:
      if (!is_long(left) || !is_long(right)) return undefined;
      return static_cast<Real>(std::gcd(static_cast<int64_t>(left), static_cast<int64_t>(right)));
    case Min:
    case Least:
      return std::min(left, right);
    case Max:
    case Greatest:
      return std::max(left, right);
    default:
      return left + (right != 0 ? 1 : 0);
  }
}

Real apply(Expression::Op op, Real left, Real right) {
  if (is_undefined(left) || is_undefined(right)) return undefined;
  const bool divides = op == Expression::Op::Divide || op == Expression::Op::Remainder;
  if (std::isnan(left) || std::isnan(right) || (divides && right == 0)) return divided_by_zero;
  const Real result = apply_to_numbers(op, left, right);
  return std::isnan(result) ? undefined : result;  // the processor's NaN may have either sign
}

Value as_characters(Value text) {
  if (!text.is<std::string>()) return text;
  return Value(Values(text.as<std::string>().begin(), text.as<std::string>().end()));
}

}  // namespace

Real to_real(const Value& value) {
  if (value.is<int64_t>()) return static_cast<Real>(value.as<int64_t>());
  if (value.is<char>()) return static_cast<unsigned char>(value.as<char>());
  if (value.is<bool>()) return value.as<bool>() ? 1 : 0;
  return value.is<double>() ? value.as<double>() : undefined;
}

const Value* Calculator::locate(const Expression& place) {
  if (place.id >= draft_.size()) return nullptr;
  const Value* value = &draft_[place.id];
  for (const Expression& subscript : place.operands) {
    if (!value->is<Values>()) return nullptr;
    const auto& parts = value->as<Values>();
    const Real at = number(subscript);
    const bool is_inside = at >= 0 && at < static_cast<Real>(parts.size());
    if (!is_inside) return nullptr;
    value = &parts[subscript.op == Expression::Op::Index ? indices_[subscript.id]
                                                         : static_cast<int64_t>(at)];
  }
  return value;
}

Real Calculator::number(const Expression& term) {
  using enum Expression::Op;
  switch (term.op) {
    case Number:
      return term.number;
    case Index:
      return static_cast<Real>(indices_[term.id]);
    case Lookup: {
      const Value* found = locate(term);
      return found != nullptr ? to_real(*found) : undefined;
    }
    case Length: {
      const Value* found = locate(term.operands[0]);
      const bool has_length = found != nullptr && (found->is<Values>() || found->is<std::string>());
      return has_length ? static_cast<Real>(found->length()) : undefined;
    }
    case Equal:
    case Less:
      return comparison(term);
    case Not:
      return is_comparison(term.operands[0]) ? comparison(term) : logic(term);
    case And:
    case Or:
      return logic(term);
    default:
      return term.op >= Sum && term.op <= Any ? total(term) : arithmetic(term);
  }
}

std::optional<Value> Calculator::value(const Expression& term) {
  if (term.op == Expression::Op::Text) return term.text;
  if (!term.is_number()) {
    const Value* found = locate(term);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }
  const Real result = number(term);
  if (std::isnan(result)) return std::nullopt;
  return is_long(result) ? Value(static_cast<int64_t>(result)) : Value(static_cast<double>(result));
}

Real Calculator::arithmetic(const Expression& term) {
  Real result = number(term.operands[0]);
  if (is_undefined(result)) return result;
  if (term.op == Expression::Op::Abs) return std::isnan(result) ? result : std::abs(result);
  if (term.op == Expression::Op::Sqrt) return std::isnan(result) ? result : square_root_of(result);
  if (term.op == Expression::Op::Prime) {
    return is_long(result) && is_prime(static_cast<int64_t>(result)) ? 1 : 0;
  }
  for (size_t i = 1; i < term.operands.size(); ++i) {
    result = apply(term.op, result, number(term.operands[i]));
  }
  return result;
}

Real Calculator::logic(const Expression& term) {
  const bool decisive = term.op != Expression::Op::And;
  Real result = term.op == Expression::Op::Or ? 0 : 1;
  for (const Expression& operand : term.operands) {
    const Real truth = number(operand);
    if (std::isnan(truth)) {
      result = undefined;
    } else if ((truth != 0) == decisive) {
      return term.op == Expression::Op::Or ? 1 : 0;
    }
  }
  return result;
}

// The term may be negated, which is how !=, <= and >= are held.
Real Calculator::comparison(const Expression& term) {
  const bool is_negated = term.op == Expression::Op::Not;
  const Expression& test = is_negated ? term.operands[0] : term;
  const bool is_equality = test.op == Expression::Op::Equal;
  if (test.operands[0].is_number()) {
    const Real left = number(test.operands[0]);
    const Real right = number(test.operands[1]);
    if (is_undefined(left) || is_undefined(right)) return undefined;
    if (is_divided_by_zero(left) || is_divided_by_zero(right)) return 0;
    return (is_equality ? left == right : left < right) != is_negated ? 1 : 0;
  }
  std::optional<Value> left = value(test.operands[0]);
  std::optional<Value> right = value(test.operands[1]);
  if (!left || !right) return undefined;
  const auto order = as_characters(std::move(*left)) <=> as_characters(std::move(*right));
  return (is_equality ? std::is_eq(order) : std::is_lt(order)) != is_negated ? 1 : 0;
}

Real Calculator::total(const Expression& term) {
  using enum Expression::Op;
  for (const Remembered& known : totals_) {
    if (known.term == &term) return known.number;
  }
  const bool is_extreme = term.op == Least || term.op == Greatest;
  Real result = is_extreme ? undefined : term.op == Product ? 1 : 0;
  for_each(term.loops, [&] {
    const Real next = number(term.operands[0]);
    if (!std::isnan(next)) result = std::isnan(result) ? next : apply(term.op, result, next);
    return term.op != Any || result == 0;
  });
  if (!term.is_indexed) totals_.push_back({&term, result, variables_in(term)});
  return result;
}

std::string Calculator::position(const std::vector<Loop>& loops) const {
  std::string text;
  for (const Loop& loop : loops) {
    text += fmt::format("{} {} = {}", text.empty() ? " for" : ",", loop.name, indices_[loop.index]);
  }
  return text;
}

void Calculator::forget(size_t variable) {
  std::erase_if(totals_, [&](const Remembered& known) {
    return std::ranges::count(known.variables, variable) > 0;
  });
}

}  // namespace judge
