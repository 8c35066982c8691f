#include "rules/rule_book.h"

#include <algorithm>
#include <climits>

#include "base/error.h"
#include "base/interrupt.h"
#include "problem/input_layout.h"
#include "problem/passing.h"
#include "rules/draft.h"
#include "rules/formula/calculator.h"
#include "rules/kinds/calls.h"
#include "rules/kinds/shapes.h"
#include "rules/kinds/table.h"

namespace judge {
namespace {

// The variables that must be known before one, and whether its parts need its own length.
struct Needs {
  std::set<size_t> variables;
  bool own_length = false;
  size_t offset = 0;  // of one of its keys

  void add(const Expression& term, size_t owner, bool is_inside) {
    const Expression* measured = term.op == Expression::Op::Length ? term.operands.data() : nullptr;
    if (is_inside && measured != nullptr && measured->id == owner && measured->operands.empty()) {
      own_length = true;
      return;
    }
    if (term.is_place()) variables.insert(term.id);
    for (const Expression& operand : term.operands) add(operand, owner, is_inside);
  }

  void add(const Layout& layout, size_t owner, bool is_inside) {
    if (!layout.keys.empty()) offset = layout.keys[0].offset;
    for (const auto& bound : layout.lower) add(bound->term(), owner, is_inside);
    for (const auto& bound : layout.upper) add(bound->term(), owner, is_inside);
    for (const Layout& part : layout.parts) add(part, owner, true);
    for (const NotationStep& step : layout.notations) {
      if (step.text) add(*step.text, owner, is_inside);
    }
  }
};

}  // namespace

RuleBook::RuleBook(Signature signature, Constraints constraints, Faults& faults)
    : signature_(std::move(signature)), constraints_(std::move(constraints)) {
  read(faults);
}

RuleBook::RuleBook(const Problem& problem)
    : signature_(problem.signature), constraints_(problem.constraints) {
  const Document unseen;
  Faults faults(unseen);
  read(faults);
  if (faults.empty()) return;
  throw JudgeError("the constraints of {} do not fit its signature", signature_.class_name);
}

std::shared_ptr<const RuleBook> RuleBook::with(std::span<const Constraints> additions) const {
  Constraints all = constraints_;
  for (const Constraints& more : additions) {
    if (!all.add(more)) return nullptr;
  }
  const std::vector<std::string> names = qualified_names(signature_);
  for (const auto& [name, keys] : all.parameters) {
    if (std::ranges::count(names, name) == 0) return nullptr;
  }
  const Document unseen;
  Faults faults(unseen);
  auto book = std::make_shared<const RuleBook>(signature_, std::move(all), faults);
  return faults.empty() ? book : nullptr;
}

void RuleBook::read(Faults& faults) {
  Constraints all = implied_constraints(signature_);
  if (!all.add(constraints_)) all = constraints_;
  for (const Parameter& parameter : signature_.method().parameters) {
    if (parameter.type.is_shaped()) shaped_.push_back(variables_.size());
    variables_.push_back(read_layout(parameter, all.keys_of(parameter.name), faults));
  }
  for (const size_t tree : shaped_) variables_.push_back(shape_layout(variables_[tree], faults));
  for (size_t method = 1; method < signature_.methods.size(); ++method) {
    variables_.push_back(calls_layout(signature_, constraints_, method, faults));
  }
  const RuleContext context{variables_, faults, implications_};
  for (Layout& variable : variables_) read_key_rules(variable, context);
  if (call_variables() > 0) rules_.push_back(call_limit(signature_, constraints_, context));
  // Conditions go first, as they settle the sizes that the other rules build on.
  for (const bool takes_conditions : {true, false}) {
    for (const Keys& rule : all.rules) {
      if (has_key(rule, rule_key::condition) != takes_conditions) continue;
      faults.attempt([&] { rules_.push_back(read_spanning_rule(rule, context)); });
    }
  }
  faults.attempt([&] { find_order(); });
  if (!constraints_.answer.empty()) faults.attempt([&] { read_answer(faults); });
}

void RuleBook::read_answer(Faults& faults) {
  if (call_variables() > 0)
    throw Fault{constraints_.answer[0].offset, R"("answer" is for a class with one "method")"};
  Type type = signature_.answer_type();
  // A statement may promise 64 bits of a method that returns an int.
  if (type.scalar == Scalar::Int) type.scalar = Scalar::Long;
  answer_ = read_layout({"the answer", type}, constraints_.answer, faults);
  read_key_rules(answer_, {variables_, faults, implications_});
}

void RuleBook::find_order() {
  const size_t count = variables_.size();
  std::vector<Needs> needs(count);
  needs_draft_ = !rules_.empty();
  for (size_t i = 0; i < count; ++i) {
    needs[i].add(variables_[i], i, false);
    uses_own_length_.push_back(needs[i].own_length);
    needs_draft_ = needs_draft_ || needs[i].own_length || !needs[i].variables.empty();
  }
  std::vector<bool> placed(count);
  const auto is_ready = [&](size_t i) {
    return !placed[i] && std::ranges::all_of(needs[i].variables,
                                             [&](size_t other) -> bool { return placed[other]; });
  };
  while (order_.size() < count) {
    size_t next = 0;
    while (next < count && !is_ready(next)) ++next;
    if (next == count) {
      throw Fault{needs[std::find(placed.begin(), placed.end(), false) - placed.begin()].offset,
                  "the bounds refer to each other in a circle; state each relation on only one of "
                  "its parameters, or in \"rules\""};
    }
    placed[next] = true;
    order_.push_back(next);
  }
}

Interval RuleBook::own_lengths(size_t variable, const Draft& draft) const {
  Calculator calculator(draft);
  Domain all{.kind = Domain::Kind::Sequence, .range = {0, INT_MAX}};
  for (const auto& bound : variables_[variable].lower) {
    all.range = all.ranks_within(calculator.bound(bound->term()), INT_MAX);
  }
  for (const auto& bound : variables_[variable].upper) {
    all.range = all.ranks_within(0, calculator.bound(bound->term()));
  }
  return all.range;
}

Domain RuleBook::domain(size_t variable, const Draft& draft) const {
  Calculator calculator(draft);
  Domain result = domain_of(variables_[variable], calculator);
  if (!uses_own_length(variable) || !draft[variable].is<Values>()) return result;
  const auto length = static_cast<int64_t>(draft[variable].length());
  result.range = result.range & Interval{length, length};
  return result;
}

std::optional<Draft> RuleBook::to_draft(const Values& arguments) const {
  const Values split = call_variables() > 0 ? split_calls(signature_, arguments) : Values();
  const Values& given = call_variables() > 0 ? split : arguments;
  const size_t leading = signature_.method().parameters.size();
  Draft draft(variables_.size());
  for (size_t i = 0; i < given.size(); ++i) {
    const size_t variable = i < leading ? i : i + shaped_.size();
    std::optional<Value> value = judge::to_draft(given[i], variables_[variable]);
    if (!value) return std::nullopt;
    draft[variable] = std::move(*value);
  }
  for (size_t i = 0; i < shaped_.size(); ++i)
    draft[leading + i] = Value(flatten(*variables_[shaped_[i]].type.node, given[shaped_[i]]).shape);
  return draft;
}

Values RuleBook::to_arguments(const Draft& draft) const {
  const size_t leading = signature_.method().parameters.size();
  Values given;
  for (size_t i = 0, tree = 0; i < draft.size(); ++i) {
    if (i < leading && variables_[i].type.is_shaped()) {
      given.push_back(unflatten(*variables_[i].type.node, draft[i].as<Values>(),
                                draft[leading + tree++].as<Values>()));
    } else if (i < leading || i >= leading + shaped_.size()) {
      given.push_back(from_draft(draft[i], domain(i, draft)));
    }
  }
  return call_variables() > 0 ? merge_calls(signature_, std::move(given)) : given;
}

Violation RuleBook::find_violation(const Values& arguments) const {
  return check(arguments, /*trusts_unchecked=*/false);
}

Violation RuleBook::find_certain_violation(const Values& arguments) const {
  return check(arguments, /*trusts_unchecked=*/true);
}

Violation RuleBook::check(const Values& arguments, bool trusts_unchecked) const {
  throw_if_interrupted();
  const Values split = call_variables() > 0 ? split_calls(signature_, arguments) : Values();
  const Values& given = call_variables() > 0 ? split : arguments;
  const size_t leading = signature_.method().parameters.size();
  // Without a draft no bound that names a variable applies, and what is found is why there is none.
  const Draft draft = needs_draft_ ? to_draft(arguments).value_or(Draft()) : Draft();
  Calculator calculator(draft);
  for (size_t i = 0; i < given.size(); ++i) {
    const Layout& variable = variables_[i < leading ? i : i + shaped_.size()];
    if (Violation violation = inspect(given[i], variable, calculator))
      return variable.name + *violation;
  }
  for (const auto& rule : rules_) {
    try {
      if (Violation violation = rule->check(draft)) return violation;
    } catch (const Undecidable& cause) {
      if (!trusts_unchecked) return unchecked("a rule", cause);
    }
  }
  if (signature_.layout)
    return find_unwritable(*signature_.layout, signature_.parameters(), arguments);
  return std::nullopt;
}

}  // namespace judge
