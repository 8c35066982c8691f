#include "search/case_gatherer.h"

#include <algorithm>
#include <bit>

#include "inputs/space/input_space.h"

namespace judge {
namespace {

// It takes about this many inputs to meet the largest and some of each size.
constexpr size_t min_candidates = 50;
constexpr size_t max_spare_candidates = 500;

// Where no input is small, looking at spare ones would show as a wait.
constexpr int64_t max_items_to_choose_from = 300'000;

// Keeps a set's file to some tens of megabytes. Small cases are added even when it is full.
constexpr int64_t max_items_in_a_set = 3'000'000;
constexpr int64_t items_of_a_small_case = 100;

// An answer crowds out the others if more than one case in this many has it.
constexpr int64_t fair_answers = 4;

constexpr int64_t crowding_of_a_case = int64_t{1} << 33;

// By its items, or by its greatest number if it has no array and no string.
size_t octave_of(const Values& input) {
  auto size = static_cast<uint64_t>(count_items(input));
  if (size > input.size()) return std::bit_width(size);
  size = 0;
  for (const Value& argument : input) {
    if (!argument.is<int64_t>()) continue;
    const int64_t number = argument.as<int64_t>();
    size = std::max(size, static_cast<uint64_t>(number < 0 ? -(number + 1) : number));
  }
  return std::bit_width(size);
}

int64_t large_part(int64_t items) {
  return items > items_of_a_small_case ? items : 0;
}

}  // namespace

CaseGatherer::CaseGatherer(size_t count, const std::vector<Case>& other_sets) : count_(count) {
  for (const Case& test : other_sets) taken_.insert(digest(test.arguments));
}

size_t CaseGatherer::candidates_for(size_t count) {
  return std::max(count + std::min(count, max_spare_candidates), min_candidates);
}

bool CaseGatherer::offer(Values input, const Value& answer) {
  const Values answers{answer};
  const int64_t items = count_items(input) + count_items(answers);
  has_seen_small_ = has_seen_small_ || items <= items_of_a_small_case;
  if (taken_.contains(digest(input))) return true;

  const size_t octave = octave_of(input);
  std::vector<Candidate>& peers = octaves_[octave].candidates;
  const bool is_largest =
      !largest_ || octave > largest_->octave ||
      (octave == largest_->octave && is_smaller(peers[largest_->index].test.arguments, input));
  if (is_largest) largest_ = Place{octave, peers.size()};
  peers.push_back({{.arguments = std::move(input), .expected = answer}, items, digest(answers)});
  octaves_[octave].large_items += large_part(items);
  ++answers_[peers.back().answer];
  ++offered_;
  ++kept_;

  // Small inputs come first, so if none has come, none will.
  while (large_items() > max_items_in_a_set && drop_for_room()) is_full_ = !has_seen_small_;
  if (kept_ > count_) drop_commonest();
  return !is_full_ && wants_more();
}

bool CaseGatherer::wants_more() const {
  if (kept_ < count_) return true;
  if (!has_seen_small_ && large_items() > 0 &&
      large_items() / static_cast<int64_t>(kept_) * static_cast<int64_t>(offered_) >
          max_items_to_choose_from) {
    return false;
  }
  const size_t usual = candidates_for(count_);
  const auto crowds = [&](const auto& answer) {
    return answer.second > 1 && answer.second * fair_answers > static_cast<int64_t>(count_);
  };
  return offered_ < usual || (offered_ < usual + 2 * std::min(count_, max_spare_candidates) &&
                              std::ranges::any_of(answers_, crowds));
}

int64_t CaseGatherer::large_items() const {
  int64_t items = 0;
  for (const Octave& octave : octaves_) items += octave.large_items;
  return items;
}

// The cases of nearby octaves count a little, so that even a few cases lie far apart.
int64_t CaseGatherer::crowding(size_t octave) const {
  int64_t sum = 0;
  for (size_t other = 0; other < octaves_.size(); ++other) {
    const size_t distance = std::max(octave, other) - std::min(octave, other);
    sum += std::ssize(octaves_[other].candidates) *
           (crowding_of_a_case >> std::min<size_t>(3 * distance, 63));
  }
  return sum;
}

// Among equals it is the latest, as the edges come early.
std::optional<CaseGatherer::Place> CaseGatherer::commonest_answer_in(size_t octave) const {
  const std::vector<Candidate>& candidates = octaves_[octave].candidates;
  std::optional<Place> found;
  int64_t most = 0;
  // Looking at every case of a very large set would take quadratic time.
  const size_t first = candidates.size() - std::min<size_t>(candidates.size(), 200);
  for (size_t index = first; index < candidates.size(); ++index) {
    const int64_t alike = answers_.at(candidates[index].answer);
    if (alike < most || (largest_->octave == octave && largest_->index == index)) continue;
    most = alike;
    found = Place{octave, index};
  }
  return found;
}

// From the octave that takes most room, beside the largest case. False if only that is left.
bool CaseGatherer::drop_for_room() {
  size_t heaviest = 0;
  int64_t most = 0;
  for (size_t octave = 0; octave < octaves_.size(); ++octave) {
    int64_t items = octaves_[octave].large_items;
    if (octave == largest_->octave)
      items -= large_part(octaves_[octave].candidates[largest_->index].items);
    if (items > most) heaviest = octave;
    most = std::max(most, items);
  }
  if (most > 0) drop(commonest_answer_in(heaviest).value());
  return most > 0;
}

void CaseGatherer::drop_commonest() {
  const auto is_used = [](const Octave& octave) { return !octave.candidates.empty(); };
  const int64_t used = std::ranges::count_if(octaves_, is_used);
  Place commonest;
  int64_t most = 0;
  for (size_t octave = 0; octave < octaves_.size(); ++octave) {
    const std::optional<Place> place = commonest_answer_in(octave);
    if (!place) continue;
    // Each of the two terms is at its fair share when it comes to the count of all cases.
    const int64_t alike = answers_.at(octaves_[octave].candidates[place->index].answer);
    const int64_t score = used * crowding(octave) + fair_answers * alike * crowding_of_a_case;
    if (score > most) commonest = *place;
    most = std::max(most, score);
  }
  drop(commonest);
}

void CaseGatherer::drop(Place place) {
  Octave& octave = octaves_[place.octave];
  const auto dropped = octave.candidates.begin() + static_cast<ptrdiff_t>(place.index);
  octave.large_items -= large_part(dropped->items);
  if (--answers_[dropped->answer] == 0) answers_.erase(dropped->answer);
  octave.candidates.erase(dropped);
  if (place.octave == largest_->octave && place.index < largest_->index) --largest_->index;
  --kept_;
}

std::vector<Case> CaseGatherer::cases() && {
  std::vector<Case> all;
  for (Octave& octave : octaves_) {
    const auto first = std::ssize(all);
    for (Candidate& candidate : octave.candidates) all.push_back(std::move(candidate.test));
    std::stable_sort(all.begin() + first, all.end(), [](const Case& a, const Case& b) {
      return is_smaller(a.arguments, b.arguments);
    });
  }
  return all;
}

}  // namespace judge
