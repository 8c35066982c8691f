// Adding cases that the reference answers to a set.
#pragma once

#include <string>
#include <vector>

#include "search/search.h"
#include "search/stored_cases.h"

namespace judge {

struct GenerateRequest {
  std::string set{generated_set};
  uint64_t count = 100;
  fs::path reference;  // if empty, the problem's
  uint64_t seed = 1;
  SearchPlan plan;
};

struct GenerateResult {
  SearchSummary summary;
  std::vector<Case> cases;
  fs::path folder;  // in which they were saved
  Solution reference;
  Covered covered;
  size_t added = 0;      // the cases that the set did not have already
  bool is_full = false;  // more cases would make the file too large
  bool inputs_are_guessed = false;
};

// `file`, or else the problem's. Throws an InputError if there is neither, and a JudgeError if it
// fails a stored case.
References required_reference(Judge& judge, const Package& package, const fs::path& file,
                              const std::vector<Case>& stored);

// Makes small cases, edges and random ones, with no input that another set has. Those that the set
// itself has count as made, so that the same request changes nothing the second time. Throws as
// search() does, and a JudgeError if the reference fails a stored case.
GenerateResult generate_cases(Judge& judge, const Package& package, const GenerateRequest& request,
                              const Notify& warn);

}  // namespace judge
