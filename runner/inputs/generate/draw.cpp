#include "inputs/generate/draw.h"

#include <algorithm>

#include "base/interrupt.h"
#include "inputs/generate/cost.h"
#include "inputs/space/extents.h"
#include "rules/repair/constraint_repair.h"

namespace judge {
namespace {

// A number that sets a length is drawn as a length, or else most inputs would be huge.
Value draw_count(const Domain& domain, const DrawStrategy& strategy, Random& random) {
  Interval range = domain.range;
  // It may set only a part of the length, as in min(n, 50), so its greatest value gets a try too.
  const bool tries_greatest =
      strategy.lengths == Lengths::Longest && strategy.room == usual_room && random.one_in(4);
  if (!tries_greatest) range.high = range.nearest(strategy.room);
  if (range.low < 0 && range.high > 0) range.low = 0;
  return domain.value_at(draw_length(range, strategy, random));
}

// A lone number grows with the size, unless another value bounds it.
Value draw_scaled(const Domain& domain, const DrawStrategy& strategy, Random& random) {
  const Interval upward{domain.simplest_rank(), domain.range.high};
  const int64_t most = at_size(upward, strategy.size);
  if (has_varying_maximum(*domain.layout)) return random.within(domain.range);
  return strategy.size == 100 ? most : random.within({at_size(upward, strategy.size - 1), most});
}

void collect_echoes(const Value& value, std::vector<int64_t>& echoes, Random& random) {
  if (value.is<int64_t>()) echoes.push_back(value.as<int64_t>());
  if (!value.is<Values>() || value.length() == 0) return;
  const auto& elements = value.as<Values>();
  echoes.push_back(std::ssize(elements));
  collect_echoes(elements[random.below(elements.size())], echoes, random);
  if (!std::ranges::all_of(elements, &Value::is<int64_t>)) return;
  Wide sum = 0;
  Wide part = 0;
  for (const Value& element : elements) {
    sum += element.as<int64_t>();
    if (random.one_in(2)) part += element.as<int64_t>();
  }
  const auto [least, greatest] = std::minmax_element(elements.begin(), elements.end());
  echoes.insert(echoes.end(), {all_longs.nearest(sum), all_longs.nearest(part),
                               least->as<int64_t>(), greatest->as<int64_t>()});
}

// Gives a variable whose elements depend on its length a length that leaves room for them.
void choose_own_length(const RuleBook& book, size_t variable, Draft& draft,
                       const DrawStrategy& strategy, Random& random) {
  Interval lengths = book.own_lengths(variable, draft);
  if (lengths.empty() || lengths.low > max_scalars) return;
  lengths.high = lengths.nearest(strategy.room);
  for (int64_t length = draw_length(lengths, strategy, random);;
       length = lengths.nearest(length / 2)) {
    draft[variable] = Value(Values(length));
    const Domain domain = book.domain(variable, draft);
    if (length == lengths.low ||
        (!domain.range.empty() && least_items(domain) <= 2 * strategy.room))
      return;
  }
}

// A length that only a condition bounds would take all the room, just to be cut again.
void cap_open_lengths(Domain& domain, const RuleBook& book, bool is_inner) {
  constexpr Real usual_row = 64;
  if (domain.is_sequence() && domain.range.high == INT32_MAX) {
    const Real most = hull_of(*domain.layout, book).high;
    const Real cap = std::isinf(most) && is_inner ? usual_row : std::min<Real>(most, INT32_MAX);
    domain.range.high = domain.range.nearest(static_cast<int64_t>(std::max<Real>(cap, 0)));
  }
  for (Domain& part : domain.parts) cap_open_lengths(part, book, true);
}

std::optional<Value> draw_variable(const InputSpace& space, size_t variable, Draft& draft,
                                   const DrawStrategy& strategy, const std::vector<int64_t>& echoes,
                                   Random& random) {
  if (space.book().uses_own_length(variable)) {
    choose_own_length(space.book(), variable, draft, strategy, random);
  }
  Domain domain = space.domain(variable, draft);
  if (domain.range.empty()) return std::nullopt;
  cap_open_lengths(domain, space.book(), false);
  if (domain.kind == Domain::Kind::Integer) {
    if (space.is_length(variable)) return draw_count(domain, strategy, random);
    if (strategy.lengths == Lengths::Scaled) return draw_scaled(domain, strategy, random);
    if (strategy.lengths == Lengths::Longest && space.bounds_elements(variable))
      return domain.range.high;
  }
  if (!space.book().implications().row_counts.contains(variable) || domain.parts.empty())
    return draw_value(domain, strategy, echoes, random);
  // Its numbers are lengths too.
  Interval& counts = domain.parts[0].range;
  if (counts.empty()) return draw_value(domain, strategy, echoes, random);
  DrawStrategy own = strategy;
  counts.high = strategy.lengths == Lengths::UpToSize
                    ? counts.nearest(Wide{counts.low} + strategy.size)
                    : draw_length(counts, strategy, random);
  if (strategy.lengths == Lengths::Longest) counts.low = counts.high;
  own.numbers = Numbers::Uniform;
  return draw_value(domain, own, echoes, random);
}

}  // namespace

std::optional<Draft> draw_input(const InputSpace& space,
                                const std::vector<DrawStrategy>& strategies, Random& random,
                                Deadline deadline, int64_t* cost) {
  Draft draft(strategies.size());
  ConstraintRepair repairer(space.book(), draft, random, strategies, deadline);
  std::vector<int64_t> echoes;
  for (const size_t variable : space.order()) {
    throw_if_interrupted();
    const auto attempt = [&] {
      return draw_variable(space, variable, draft, strategies[variable], echoes, random);
    };
    std::optional<Value> value = attempt();
    if (!value && repairer.make_room_for(variable)) value = attempt();
    if (!value) return std::nullopt;
    if (cost != nullptr) *cost += cost_of(*value);
    draft[variable] = std::move(*value);
    if (!repairer.admit_next()) return std::nullopt;
    collect_echoes(draft[variable], echoes, random);
  }
  return draft;
}

std::optional<Values> draw_valid(const InputSpace& space, DrawStrategy strategy, Random& random,
                                 Deadline deadline, int64_t* cost) {
  const bool is_large = strategy.lengths == Lengths::Longest || strategy.lengths == Lengths::Scaled;
  for (int tries = 0; tries < (is_large ? 8 : 2); ++tries) {
    std::optional<Draft> draft =
        draw_input(space, std::vector(space.order().size(), strategy), random, deadline, cost);
    std::optional<Values> input = draft ? space.finish(*draft) : std::nullopt;
    if (input || deadline.has_passed()) return input;
    if (tries == 0 || !is_large) continue;
    strategy.room /= 4;
    strategy.size = strategy.lengths == Lengths::Longest ? 92 : strategy.size * 7 / 8;
    strategy.lengths = Lengths::Scaled;
  }
  return std::nullopt;
}

std::optional<Values> draw_at_size(const InputSpace& space, uint64_t seed, int size) {
  Random random(seed);
  return draw_valid(space,
                    {.lengths = Lengths::Scaled,
                     .numbers = Numbers::Uniform,
                     .size = size,
                     .proportions = Proportions::Square},
                    random);
}

}  // namespace judge
