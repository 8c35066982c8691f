// What a search takes from the stored cases.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/judge.h"

namespace judge {

// The sets that `challenge --save` and `generate` add to.
constexpr std::string_view challenges_set = "challenges";
constexpr std::string_view generated_set = "generated";

inline bool is_written_by_search(std::string_view set) {
  return set == challenges_set || set == generated_set;
}

// The package's problem.json, as a message names it.
std::string problem_file(const Package& package);

// The stored cases and the seeded ones. Those that break the constraints are left out, with a
// warning, and so are the streamed ones.
std::vector<Case> valid_cases(Judge& judge, const Package& package, const Notify& warn);

// Without the unconfirmed ones.
std::vector<const Case*> smallest_first(const std::vector<Case>& stored);

// An even sample of those, without large ones.
std::vector<const Case*> small_cases(const std::vector<Case>& stored);

// The inputs that show what an input looks like. Sets that a search writes are left out, or saving
// a counterexample would change what its seed gives.
std::vector<Values> model_inputs(const std::vector<Case>& stored);

// Whether the problem has a checker that accepts a right answer which also stands in for the
// expected one. What it then rejects is wrong, with no need for a reference.
bool can_check_without_reference(Judge& judge, const Package& package,
                                 const std::vector<Case>& stored);

// Throws an InputError if the program needs a stored text as it is spelled, as with 2.50. It may be
// null.
void refuse_if_spelling_matters(Judge& judge, const Package& package,
                                const std::shared_ptr<const Program>& program,
                                const std::vector<Case>& stored);

}  // namespace judge
