#include "rules/kinds/graph_rule.h"

#include <fmt/format.h>

namespace judge {
namespace {

constexpr Real farthest_node = 2e18L;  // so that the sum of two is a long

}  // namespace

GraphRule::GraphRule(Key<Formula> place, const Keys& keys, const RuleContext& context)
    : offset_(find_key(keys, place)->offset), where_(context.formula(*find_key(keys, place))) {
  const auto optional = [&](Key<Formula> key) -> std::optional<CompiledFormula> {
    const StatedKey* stated = find_key(keys, key);
    if (stated == nullptr) return std::nullopt;
    return context.bound(*stated, Scalar::Long);
  };
  const bool has_graph_for_each_index = has_key(keys, rule_key::edges) && where_.loops.size() == 2;
  nodes_ = has_graph_for_each_index && has_key(keys, rule_key::nodes)
               ? context.formula(*find_key(keys, rule_key::nodes))
               : optional(rule_key::nodes);
  first_ = optional(rule_key::first);
  root_ = optional(rule_key::root);
  const bool is_of_parents = has_key(keys, rule_key::parents);
  traits_.tree = is_of_parents || is_set(keys, rule_key::tree);
  traits_.directed = is_of_parents || is_set(keys, rule_key::directed);
  traits_.simple = traits_.tree || is_set(keys, rule_key::simple);
  traits_.connected = traits_.tree || root_ || is_set(keys, rule_key::connected);
  traits_.acyclic = traits_.tree || is_set(keys, rule_key::acyclic);
  if (!nodes_) return;
  for (const size_t variable : variables_in(*nodes_)) {
    if (context.variables[variable].is_single()) context.implications.counts.insert(variable);
  }
}

std::vector<size_t> GraphRule::variables() const {
  std::vector<size_t> all = variables_in(where_);
  for (const auto* formula : {&nodes_, &first_, &root_}) {
    if (!*formula) continue;
    for (const size_t variable : variables_in(**formula)) all.push_back(variable);
  }
  return all;
}

int64_t GraphRule::first(Calculator& calculator) const {
  return first_ ? to_node(calculator.number(first_->term())) : 0;
}

Graph GraphRule::frame(Calculator& calculator, int64_t nodes) const {
  const Real count = nodes_ ? calculator.number(nodes_->term()) : static_cast<Real>(nodes);
  if (count >= farthest_node) throw Undecidable("its graph has too many nodes");
  Graph graph{std::max<int64_t>(to_node(count), 0)};
  if (root_) graph.root = to_node(calculator.number(root_->term()) - first(calculator));
  return graph;
}

Violation GraphRule::flaw_of(const Graph& graph) const {
  const Violation flaw = find_flaw(graph, traits_);
  return flaw ? fmt::format("the graph of {}{}", where_.text, *flaw) : flaw;
}

void GraphRule::adjust_root(ConstraintRepair& repairer, int64_t nodes) const {
  const auto low = static_cast<Real>(first(repairer.calculator()));
  if (root_) repairer.adjust(root_->term(), {low, low + nodes - 1});
}

GraphShape GraphRule::shape(const ConstraintRepair& repairer) const {
  return repairer.strategy(where_.term().id)->graph;
}

int64_t to_node(Real number) {
  return std::abs(number) < farthest_node && number == std::floor(number)
             ? static_cast<int64_t>(number)
             : -1;
}

void put_number(Value& cell, const Domain& domain, Real number) {
  if (domain.range.empty()) return;
  const Interval above = domain.ranks_within(number, HUGE_VALL);
  cell = domain.value_at(above.empty() ? domain.range.high : above.low);
}

}  // namespace judge
