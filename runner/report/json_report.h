// The report for programs. Its keys are a lasting promise; docs/formats.md lists them.
#pragma once

#include <string>
#include <vector>

#include "judge/comparison.h"

namespace judge {

// One case's object. `expected` may be null.
std::string case_json(const std::string& name, const Values& arguments, const Value* expected,
                      const CaseResult& result);

// `comparison` is null but for `judge compare`.
std::string json_report(const std::vector<SolutionResult>& results, const Comparison* comparison);

}  // namespace judge
