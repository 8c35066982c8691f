// The key "seeded_sets" of problem.json.
#pragma once

#include <string>
#include <vector>

#include "json/fields.h"
#include "problem/problem.h"

namespace judge {

// `problem` has its signature and its constraints, which each set must agree with.
std::vector<SeededSet> read_seeded_sets(const JsonNode& object, const Problem& problem,
                                        Faults& faults);

std::string format_seeded_sets(const std::vector<SeededSet>& sets);

}  // namespace judge
