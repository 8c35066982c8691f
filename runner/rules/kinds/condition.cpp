// A condition: a formula that must be true for each value of its indices.

#include <fmt/format.h>

#include <algorithm>

#include "rules/kinds/table.h"
#include "rules/repair/constraint_repair.h"

namespace judge {
namespace {

class Condition : public SpanningRule {
 public:
  explicit Condition(CompiledFormula formula) : formula_(std::move(formula)) {}

  std::vector<size_t> variables() const override { return variables_in(formula_); }

  Violation check(const Draft& draft) const override {
    Calculator calculator(draft);
    const auto is_kept = [&] { return calculator.number(formula_.term()) != 0; };
    if (calculator.for_each(formula_.loops, is_kept)) return std::nullopt;
    return fmt::format("{} does not hold{}", formula_.text, calculator.position(formula_.loops));
  }

  // Sizes are settled before a structure is built on them.
  void draw(ConstraintRepair& repairer) const override {
    if (formula_.loops.empty()) repair(repairer);
  }

  bool repair(ConstraintRepair& repairer) const override {
    const size_t changes = repairer.changes();
    return repairer.calculator().for_each(formula_.loops, [&] {
      return repairer.make(formula_.term(), true);
    }) || repairer.changes() != changes;
  }

 private:
  CompiledFormula formula_;
};

// Notes the numbers and lengths that cannot grow, or fall, without end while `term` is bounded so.
void note_bounded(const Expression& term, bool from_above, const Expression* limit,
                  Implications& implications) {
  using enum Expression::Op;
  if (term.op == Lookup || term.op == Length) {
    const Expression& place = term.op == Lookup ? term : term.operands[0];
    // A rule for a[0] says nothing of the other elements, but grid[0] stands for every row.
    const bool is_general = term.op == Length || place.operands.empty() || place.is_indexed;
    auto& bounded = from_above ? implications.bounded_above : implications.bounded_below;
    const bool may_skip = std::ranges::any_of(place.operands, [](const Expression& subscript) {
      return subscript.is_indexed && subscript.op != Index;  // as a[i+1] and a[2*i] do
    });
    if (is_general) bounded.emplace(place.layout, may_skip ? nullptr : limit);
  } else if (term.op == Abs && from_above) {
    note_bounded(term.operands[0], true, limit, implications);
    note_bounded(term.operands[0], false, nullptr, implications);
  } else if (from_above && (term.op == Add || term.op == Multiply || term.op == Sum ||
                            term.op == Product || term.op == Max || term.op == Greatest)) {
    for (const Expression& operand : term.operands)
      note_bounded(operand, true, limit, implications);
  } else if (term.op == Add || term.op == Subtract) {
    // n - 1 <= m bounds n, but not by m.
    const bool keeps_limit = term.op == Subtract && !from_above;
    if (variables_in(term.operands[1]).empty())
      note_bounded(term.operands[0], from_above, keeps_limit ? limit : nullptr, implications);
  }
}

void note_bounds(const Expression& truth, Implications& implications) {
  using enum Expression::Op;
  const bool is_negated = truth.op == Not;
  const Expression& test = is_negated ? truth.operands[0] : truth;
  const auto note = [&](size_t lesser) {
    note_bounded(test.operands[lesser], true, &test.operands[1 - lesser], implications);
    note_bounded(test.operands[1 - lesser], false, &test.operands[lesser], implications);
  };
  if (test.op == Less) note(is_negated ? 1 : 0);
  if (truth.op == And) {
    for (const Expression& operand : truth.operands) note_bounds(operand, implications);
  } else if (truth.op == Equal && truth.operands[0].is_number()) {
    note(0);
    note(1);
    for (const size_t side : {0, 1}) {
      const Expression* count = first_place(truth.operands[1 - side]);
      const Expression& length = truth.operands[side];
      if (length.op == Length && length.is_indexed && count != nullptr && count->is_indexed &&
          count->is_number() && count->operands.size() == 1)
        implications.row_counts.insert(count->id);
    }
  }
}

}  // namespace

std::unique_ptr<const SpanningRule> read_condition(const Keys& keys, const RuleContext& context) {
  const StatedKey& stated = *find_key(keys, rule_key::condition);
  CompiledFormula formula = context.formula(stated);
  const Expression& term = formula.term();
  if (!term.is_truth() && !(term.is_place() && term.layout->type.is(Scalar::Bool))) {
    throw wrong_value(stated, "true or false, as a < b is");
  }
  note_bounds(term, context.implications);
  return std::make_unique<Condition>(std::move(formula));
}

}  // namespace judge
