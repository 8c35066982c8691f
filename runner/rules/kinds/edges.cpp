// {"edges": ["from[i]", "to[i]"], ...}: a graph as the two ends of each edge. With two indices,
// the first tells the graphs of several tests apart.

#include <algorithm>

#include "rules/graph/traversal.h"
#include "rules/kinds/graph_rule.h"

namespace judge {
namespace {

class EdgeList : public GraphRule {
 public:
  EdgeList(const Keys& keys, const RuleContext& context)
      : GraphRule(rule_key::edges, keys, context) {
    const auto is_end = [](const Expression& end) {
      return end.is_place() && end.is_number() && end.is_indexed;
    };
    if (where_.terms.size() != 2 || where_.loops.empty() || where_.loops.size() > 2 ||
        !std::ranges::all_of(where_.terms, is_end)) {
      throw Fault{offset_,
                  R"("edges" must be two numbers with one index, such as ["from[i]", "to[i]"])"};
    }
    if (!nodes_) throw Fault{offset_, R"(the key "nodes" is missing from this rule)"};
    const auto is_of_graphs = [&](const Loop& loop) {
      return loop.index == where_.loops[0].index && loop.name == where_.loops[0].name;
    };
    if (!nodes_->term().is_number() || !std::ranges::all_of(nodes_->loops, is_of_graphs))
      throw Fault{offset_, R"("nodes" must be a number, with no index but the first of "edges")"};
    for (const Expression& end : where_.terms) {
      context.implications.bounded_below.emplace(end.layout, nullptr);
      context.implications.bounded_above.emplace(end.layout, nullptr);
    }
    const bool is_limited = traits_.simple || traits_.is_forest();
    if (is_limited && count().op == Expression::Op::Length &&
        variables_in(*nodes_) != variables_in(count())) {
      context.implications.bounded_above.emplace(count().operands[0].layout, nullptr);
    }
  }

  Violation check(const Draft& draft) const override {
    Calculator calculator(draft);
    Violation flaw;
    calculator.for_each(graphs(), [&] {
      flaw = flaw_of(read(calculator));
      if (flaw && has_several()) *flaw += calculator.position({where_.loops[0]});
      return !flaw;
    });
    return flaw;
  }

  void draw(ConstraintRepair& repairer) const override {
    repairer.calculator().for_each(graphs(), [&] {
      if (shape(repairer) == GraphShape::Dense && !traits_.is_forest() && !crowd(repairer))
        return true;
      if (!settle_sizes(repairer)) return true;
      Graph graph = read(repairer.calculator());
      if (draw_graph(graph, std::ssize(graph.edges), traits_, shape(repairer), repairer.random()))
        write(graph, repairer);
      return true;
    });
  }

  bool repair(ConstraintRepair& repairer) const override {
    return repairer.calculator().for_each(graphs(), [&] {
      if (!find_flaw(read(repairer.calculator()), traits_)) return true;
      if (!settle_sizes(repairer)) return false;
      Graph graph = read(repairer.calculator());
      if (!mend(graph, traits_, true, repairer.random())) return false;
      write(graph, repairer);
      return true;
    });
  }

  // The ends of each edge that goes become one node, and the nodes close ranks. Other values that
  // range over the nodes follow them.
  void prepare_removal(ConstraintRepair& repairer, size_t variable, size_t start,
                       size_t size) const override {
    if (has_several()) return;
    Graph graph = read(repairer.calculator());
    if (variable != where_.term().id || graph.nodes > max_scalars || find_flaw(graph, {})) return;
    Components merged(graph.nodes);
    for (size_t i = start; i < std::min(start + size, graph.edges.size()); ++i)
      merged.join(graph.edges[i]);
    std::vector<int64_t> labels(graph.nodes);
    for (int64_t node = 0, next = 0; node < graph.nodes; ++node) {
      labels[node] = merged.find(node) == node ? next++ : labels[merged.find(node)];
    }
    const int64_t low = first(repairer.calculator());
    for (size_t other = 0; other < repairer.draft().size(); ++other) {
      for (const auto [cell, domain] : cells_in(repairer.change(other), repairer.domain(other))) {
        const bool is_node = domain->kind == Domain::Kind::Integer &&
                             domain->range == Interval{low, low + graph.nodes - 1};
        if (is_node && domain->range.holds(cell->as<int64_t>()))
          *cell = low + labels[cell->as<int64_t>() - low];
      }
    }
    for (Edge& edge : graph.edges) edge = {labels[edge.first], labels[edge.second]};
    write(graph, repairer);
  }

 private:
  bool has_several() const { return where_.loops.size() > 1; }
  std::span<const Loop> graphs() const {
    return std::span(where_.loops).first(where_.loops.size() - 1);
  }
  const Expression& count() const { return where_.loops.back().extent; }

  // With several graphs it is left to the next round, as it goes through them all.
  bool refit(ConstraintRepair& repairer) const { return has_several() || repairer.refit(); }

  Graph read(Calculator& calculator) const {
    Graph graph = frame(calculator, 0);
    const int64_t low = first(calculator);
    const auto node_at = [&](const Expression& end) {
      const Value* cell = calculator.locate(end);
      if (cell == nullptr || !cell->is<int64_t>()) return to_node(calculator.number(end) - low);
      return Interval{-1, graph.nodes}.nearest(Wide{cell->as<int64_t>()} - low);
    };
    calculator.for_each(std::span(where_.loops).last(1), [&] {
      graph.edges.emplace_back(node_at(where_.terms[0]), node_at(where_.terms[1]));
      return true;
    });
    return graph;
  }

  void write(const Graph& graph, ConstraintRepair& repairer) const {
    const int64_t low = first(repairer.calculator());
    for (int64_t i = 0; i < std::ssize(graph.edges); ++i) {
      repairer.calculator().index(where_.loops.back().index) = i;
      write_end(where_.terms[0], low + graph.edges[i].first, repairer);
      write_end(where_.terms[1], low + graph.edges[i].second, repairer);
    }
  }

  static void write_end(const Expression& place, int64_t node, ConstraintRepair& repairer) {
    const Domain* domain = repairer.domain(place);
    if (domain == nullptr) return;
    Value& cell = *repairer.change(place);
    if (domain->kind == Domain::Kind::Integer && domain->range.holds(node)) {
      cell = node;
    } else {
      put_number(cell, *domain, node);
    }
  }

  // The fewest nodes that have as many pairs as there are edges.
  static Real nodes_to_hold(Real edges) { return std::ceil(0.5L + std::sqrt(0.25L + 2 * edges)); }

  // Leaves no more nodes than the edges need.
  bool crowd(ConstraintRepair& repairer) const {
    const Real nodes = nodes_to_hold(repairer.calculator().number(count()));
    repairer.adjust(nodes_->term(), {.high = nodes, .is_nearest = true});
    return refit(repairer);
  }

  // Makes the numbers of nodes and of edges suit each other.
  bool settle_sizes(ConstraintRepair& repairer) const {
    const size_t changes = repairer.changes();
    const auto nodes = [&] { return frame(repairer.calculator(), 0).nodes; };
    const auto edges = [&] { return repairer.calculator().number(count()); };
    const auto fit_edges = [&] {
      const Interval counts = traits_.edge_counts(nodes());
      return repairer.adjust(count(),
                             {static_cast<Real>(counts.low), static_cast<Real>(counts.high)});
    };
    // While shrinking, an edge that went takes a node with it.
    if (repairer.strategy(0) == nullptr || !fit_edges()) {
      const Real fewest = traits_.is_forest() ? edges() + 1
                          : !traits_.simple   ? 1
                                              : nodes_to_hold(edges());
      if (traits_.connected)
        repairer.adjust(nodes_->term(), {.high = edges() + 1, .is_nearest = true});
      if (!fit_edges()) repairer.adjust(nodes_->term(), {.low = fewest, .is_nearest = true});
    }
    adjust_root(repairer, nodes());
    return repairer.changes() == changes || refit(repairer);
  }
};

}  // namespace

std::unique_ptr<const SpanningRule> read_edges(const Keys& keys, const RuleContext& context) {
  return std::make_unique<EdgeList>(keys, context);
}

}  // namespace judge
