// A problem's constraints, bound to its signature and ready to use.
//
// They speak of variables. The first are the parameters, or for a class with several methods those
// of its constructor. Then comes the shape of each of these that has one, and last the calls to
// each method.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "base/document.h"
#include "problem/problem.h"
#include "rules/domain.h"
#include "rules/formula/formula.h"
#include "rules/layout.h"
#include "rules/rule.h"

namespace judge {

// What the spanning rules say of single places, beside what they enforce.
struct Implications {
  // What bounds a number or a length, or null if that is no one term.
  using Bounds = std::multimap<const Layout*, const Expression*>;

  Bounds bounded_below;
  Bounds bounded_above;
  std::set<size_t> counts;      // variables that say how large a structure is
  std::set<size_t> row_counts;  // arrays that say so for each row, as n in len(a[i]) == n[i]
};

class RuleBook {
 public:
  // Adds what is wrong with the constraints to `faults`; if anything is, the book is of no use.
  RuleBook(Signature signature, Constraints constraints, Faults& faults);

  // For a problem whose constraints were accepted before.
  explicit RuleBook(const Problem& problem);

  RuleBook(const RuleBook&) = delete;
  RuleBook& operator=(const RuleBook&) = delete;

  // A book that has these constraints too. Null if they cannot be enforced together.
  std::shared_ptr<const RuleBook> with(std::span<const Constraints> additions) const;

  const Signature& signature() const { return signature_; }
  const Constraints& constraints() const { return constraints_; }
  const std::vector<Layout>& variables() const { return variables_; }
  const std::vector<std::unique_ptr<const SpanningRule>>& rules() const { return rules_; }
  const Implications& implications() const { return implications_; }

  // It is no variable, but its bounds may name them.
  const Layout& answer() const { return answer_; }

  // How many of the last variables hold the calls to a method that a case may repeat.
  size_t call_variables() const { return signature_.methods.size() - 1; }

  // The variables, each after those that its bounds name.
  const std::vector<size_t>& order() const { return order_; }

  // Whether the bounds on its elements use its own length, as in a square grid. Its domain then has
  // only the length that it has in the draft, which is chosen first, from own_lengths().
  bool uses_own_length(size_t variable) const { return uses_own_length_[variable]; }
  Interval own_lengths(size_t variable, const Draft& draft) const;

  // The draft need hold only what the variable's bounds name.
  Domain domain(size_t variable, const Draft& draft) const;

  // Nothing if some text is not in its format.
  std::optional<Draft> to_draft(const Values& arguments) const;
  Values to_arguments(const Draft& draft) const;

  // The first constraint that the arguments break, in words: "a[2] is 9, above the maximum of 7".
  // One that cannot be checked exactly is a violation too.
  Violation find_violation(const Values& arguments) const;

  // For an input that someone gave, whose word holds where a rule cannot be checked.
  Violation find_certain_violation(const Values& arguments) const;

 private:
  Violation check(const Values& arguments, bool trusts_unchecked) const;
  void read(Faults& faults);
  void read_answer(Faults& faults);
  void find_order();

  Signature signature_;
  Constraints constraints_;
  std::vector<Layout> variables_;
  Layout answer_;
  std::vector<size_t> shaped_;  // the parameters whose shapes are variables
  std::vector<std::unique_ptr<const SpanningRule>> rules_;
  Implications implications_;
  std::vector<size_t> order_;
  std::vector<bool> uses_own_length_;
  bool needs_draft_ = false;  // to check arguments, as some formula names a variable
};

}  // namespace judge
