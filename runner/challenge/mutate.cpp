#include "challenge/mutate.h"

#include <algorithm>

#include "challenge/edit.h"
#include "challenge/recipe.h"

namespace judge {
namespace {

Slice random_slice(size_t length, Random& random) {
  const size_t count = random.one_in(4) ? length : 1 + random.of_any_magnitude(length - 1);
  return {random.below(length - count + 1), count};
}

void change_scalars(const InputSpace& space, Draft& draft, Random& random) {
  const std::vector<Slot> slots = slots_in(space, draft);
  if (slots.empty()) return;
  const Slot slot = random.pick(slots);
  const Slot other = random.pick(slots);
  const Domain domain = space.domain(slot.parameter, draft).scalars();
  if (domain.range.empty()) return;
  if (slot.parameter == other.parameter && random.one_in(2)) {
    return std::swap(*slot.value, *other.value);
  }
  const Interval longs{INT64_MIN, INT64_MAX};
  if (domain.kind == Domain::Kind::Double) {
    *slot.value = slot.value->as<double>() + static_cast<double>(random.within({-8, 8})) / 4;
    return;
  }
  const std::vector<int64_t> echoes{domain.rank_of(*slot.value)};
  const bool stays_near = space.is_length(slot.parameter) || random.one_in(2);
  const Recipe recipe{.numbers = stays_near ? Numbers::Echo : Numbers::Mixed, .reach = 10};
  const int64_t rank = RankSource(random, recipe, domain.simplest_rank(), echoes).one(domain.range);
  *slot.value = domain.value_at(rank);
  // Taking from one number what another gains keeps their sum.
  if (domain.kind == Domain::Kind::Integer && slot.parameter == other.parameter &&
      slot.value != other.value && random.one_in(2)) {
    *other.value = longs.nearest(Wide{other.value->as<int64_t>()} - rank + echoes[0]);
  }
}

void change_length(const InputSpace& space, Draft& draft, Random& random) {
  const Axes axes = axes_of(draft);
  if (axes.empty()) return;
  const Axis axis = random.pick(axes);
  const Slice slice = random_slice(length_along(draft, axis), random);
  repeat_slice(space, draft, tied_axes(space, draft, axis), slice, random.one_in(3) ? 0 : 2);
}

// Makes one argument a part of another, as a pattern is of a text.
void copy_argument(const InputSpace& space, Draft& draft, Random& random) {
  const size_t from = random.below(draft.size());
  const size_t to = random.below(draft.size());
  const std::vector<Parameter>& parameters = space.signature().parameters;
  if (from == to || parameters[from].type != parameters[to].type || space.is_length(to) ||
      draft[from].is<Values>() != draft[to].is<Values>() ||
      parameters[from].constraints.scalars.choices != parameters[to].constraints.scalars.choices) {
    return;
  }
  draft[to] = draft[from];
  if (!draft[to].is<Values>() || draft[to].length() == 0) return;
  auto& copy = draft[to].as<Values>();
  const Slice kept = random_slice(copy.size(), random);
  copy.resize(kept.start + kept.count);
  repeat_slice(copy, {0, kept.start}, 0);
  if (random.one_in(4)) random.shuffle(copy);
}

}  // namespace

std::optional<Values> mutate(const InputSpace& space, Draft draft, Random& random) {
  if (draft.empty()) return draft;
  constexpr decltype(&change_scalars) edits[] = {change_scalars, change_scalars, change_length,
                                                 copy_argument};
  do {
    random.pick(edits)(space, draft, random);
  } while (random.one_in(2));
  return repair(space, std::move(draft));
}

}  // namespace judge
