// Choosing which of the answered inputs become the cases of a set.
//
// It looks at more inputs than it keeps, and each time drops the case whose size and answer are the
// commonest. So sizes are spread evenly on a logarithmic scale, and no answer such as 0 or -1
// crowds out the others.
#pragma once

#include <array>
#include <map>
#include <set>
#include <vector>

#include "search/input_runner.h"

namespace judge {

class CaseGatherer {
 public:
  // It takes no input that one of `other_sets` has.
  CaseGatherer(size_t count, const std::vector<Case>& other_sets);

  // How many inputs it chooses from, unless their answers are too much alike.
  static size_t candidates_for(size_t count);

  // Whether more cases would make the set's file too large.
  bool is_full() const { return is_full_; }

  // Whether it wants more.
  bool offer(Values input, const Value& answer);

  // From the smallest to the largest.
  std::vector<Case> cases() &&;

 private:
  struct Candidate {
    Case test;
    int64_t items = 0;  // with those of the answer
    size_t answer = 0;  // its digest
  };

  // The cases whose sizes have the same number of binary digits, in the order in which they came.
  struct Octave {
    std::vector<Candidate> candidates;
    int64_t large_items = 0;  // in those that are not small
  };

  struct Place {
    size_t octave = 0;
    size_t index = 0;
  };

  bool wants_more() const;
  int64_t large_items() const;
  int64_t crowding(size_t octave) const;
  std::optional<Place> commonest_answer_in(size_t octave) const;
  bool drop_for_room();
  void drop_commonest();
  void drop(Place place);

  size_t count_;
  std::set<size_t> taken_;
  std::array<Octave, 65> octaves_;
  std::map<size_t, int64_t> answers_;  // how many cases have each
  std::optional<Place> largest_;       // which is never dropped
  size_t offered_ = 0;
  size_t kept_ = 0;
  bool has_seen_small_ = false;
  bool is_full_ = false;
};

}  // namespace judge
