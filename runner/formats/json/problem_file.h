// problem.json. docs/problem.schema.json describes the same format for editors.
#pragma once

#include <string>

#include "base/document.h"
#include "base/file.h"
#include "problem/problem.h"

namespace judge {

// Throws an InputError that lists all the faults of the document.
Problem parse_problem(const Document& document);

// Reads the problem.json in `folder`. One that has only tests is a program's, with the default
// limits.
Problem load_problem(const fs::path& folder);

std::string format_problem(const Problem& problem);

}  // namespace judge
