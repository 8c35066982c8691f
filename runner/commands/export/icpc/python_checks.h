// A problem's constraints as statements of its input validator.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

struct PythonChecks {
  std::string code;
  std::vector<std::string> lengths;    // entries of a dict: a function for each exact length
  std::vector<std::string> unchecked;  // each constraint that the code leaves out
};

PythonChecks python_checks(const Problem& problem);

}  // namespace judge
