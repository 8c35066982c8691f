// The classes and functions that a solution defines, in any of the languages: a rough reading,
// which is enough to tell its problem.
#pragma once

#include <map>
#include <set>
#include <string>

#include "judge/submission.h"

namespace judge {

// What is the same in twoSum, two_sum and two-sum. Quotes and backslashes stay, so that the names
// in a JSON text stay apart.
std::string folded_name(std::string_view text);

// All its names are folded.
struct Definitions {
  explicit Definitions(const Solution& solution);

  bool has_method_of(const Signature& signature) const;

  // How many parameters the method has, if the solution's has all their names, and otherwise 0.
  size_t shared_parameters(const Signature& signature) const;

  // Whether the code calls this method, and has another function that nothing calls.
  bool is_helper(const Method& method) const;

  bool may_be_program = false;  // it has a main, or is a script that is not just LeetCode's class
  std::set<std::string> classes;
  std::set<std::string> uncalled;  // functions whose name stands only in their definition
  std::map<std::string, std::set<std::string>> functions;  // with the words of their parameters
};

}  // namespace judge
