// A number in a constraint, which may depend on other parameters: 50, n-1, min(len(a), 10^9).
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Holds every long and every double exactly, on x86-64 and on ARM64.
using Real = long double;

class Bound {
 public:
  // A parameter's value, or its length.
  struct Term {
    std::string parameter;
    bool is_length = false;

    bool operator==(const Term&) const = default;
  };

  explicit Bound(int64_t number);

  // Numbers, names, len(name), min(a, b), max(a, b), parentheses and + - * / ^. Division rounds
  // down. Throws a Fault.
  static Bound parse(std::string_view text);

  const std::string& text() const { return text_; }
  const std::vector<Term>& terms() const { return terms_; }

  // Changes its meaning, but not its text. False if it has no such term.
  bool substitute(const Term& from, const Term& to);

  Real evaluate(const std::function<Real(const Term&)>& value_of) const;

 private:
  // The expression in postfix order.
  struct Step {
    enum class Kind { Constant, NextTerm, Add, Subtract, Multiply, Divide, Power, Min, Max };
    Kind kind = Kind::Constant;
    Real constant = 0;
  };
  class Parser;

  Bound() = default;

  std::string text_;
  std::vector<Term> terms_;
  std::vector<Step> steps_;
};

}  // namespace judge
