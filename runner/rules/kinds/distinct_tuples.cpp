// {"distinct": [...]}: no two values of the indices give the same tuple.

#include <fmt/format.h>

#include <algorithm>
#include <memory_resource>
#include <unordered_set>

#include "rules/kinds/table.h"
#include "rules/repair/steering.h"
#include "value/wire.h"

namespace judge {
namespace {

class DistinctTuples : public SpanningRule {
 public:
  // With a condition, that is the formula's last term.
  DistinctTuples(Formula formula, std::string text, bool has_condition, bool is_unordered)
      : formula_(std::move(formula)),
        text_(std::move(text)),
        width_(formula_.terms.size() - (has_condition ? 1 : 0)),
        is_unordered_(is_unordered) {}

  std::vector<size_t> variables() const override { return variables_in(formula_); }

  Finding check(const Draft& draft) const override {
    Calculator calculator(draft);
    Seen seen;
    if (calculator.for_each(formula_.loops, [&] { return is_new(calculator, seen); })) return {};
    return fmt::format("({}) repeats an earlier value{}", text_,
                       calculator.position(formula_.loops));
  }

  // A repeated tuple is moved by ever larger steps. Where all are taken, the array ends.
  bool repair(Steering& steering) const override {
    constexpr int most_tries = 200;
    Calculator& calculator = steering.calculator();
    Seen seen;
    const bool has_room = calculator.for_each(formula_.loops, [&] {
      int tries = 0;
      for (; tries < most_tries && !is_new(calculator, seen); ++tries) {
        const Expression& moved = formula_.terms[steering.random().below(width_)];
        steering.nudge_within(moved, reach_among(seen.tuples.size(), tries));
      }
      return tries < most_tries;
    });
    const Loop& outer = formula_.loops[0];
    return has_room ||
           steering.steer(outer.extent, {0, static_cast<Real>(calculator.index(outer.index))});
  }

 private:
  // Most of the time would go into allocating and freeing each entry by itself.
  struct Seen {
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_set<std::pmr::string> tuples{&memory};
  };

  bool is_new(Calculator& calculator, Seen& seen) const {
    if (width_ < formula_.terms.size() && calculator.number(formula_.terms.back()) != 1)
      return true;
    Values tuple;
    for (size_t i = 0; i < width_; ++i) {
      std::optional<Value> value = calculator.value(formula_.terms[i]);
      if (!value) return true;
      tuple.push_back(std::move(*value));
    }
    if (is_unordered_) {
      Values& items = width_ == 1 && tuple[0].is<Values>() ? tuple[0].as<Values>() : tuple;
      std::sort(items.begin(), items.end());
    }
    return seen.tuples.insert(std::pmr::string(arguments_to_wire(tuple))).second;
  }

  Formula formula_;
  std::string text_;
  size_t width_;
  bool is_unordered_;
};

}  // namespace

std::unique_ptr<const SpanningRule> read_distinct_tuples(const JsonFields& fields,
                                                         const RuleContext& context) {
  const JsonNode& node = fields.require("distinct");
  Formula formula = context.formula(node, "\"distinct\"");
  if (formula.loops.empty()) throw Fault{node.offset, "\"distinct\" needs an index, as in x[i]"};
  const std::string text = formula.text;
  const JsonNode* where = fields.find("where");
  if (where != nullptr) {
    JsonNode all{JsonNode::Kind::Array, where->offset, "", node.children};
    if (all.children.empty()) all.children.push_back(node);
    all.children.push_back(*where);
    formula = context.formula(all, "\"where\"");
    if (!formula.terms.back().is_truth()) throw wrong_node(*where, "\"where\"", "a condition");
  }
  return std::make_unique<DistinctTuples>(std::move(formula), text, where != nullptr,
                                          is_set(fields, "unordered"));
}

}  // namespace judge
