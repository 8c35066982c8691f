// What `judge new` wrote, and what to do next.
#pragma once

#include <string>
#include "commands/new/new_problem.h"
#include "commands/new/new_starter.h"

namespace judge {

std::string format_new_problem(const NewProblem& made);
std::string format_new_starter(const NewStarter& made);

}  // namespace judge
