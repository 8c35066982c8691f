// A program's cases as pairs of files: <set>/<name>.in, and .ans or .out.
#pragma once

#include <vector>

#include "base/file.h"
#include "formats/json/case_file.h"
#include "rules/rule_book.h"

namespace judge {

// Whether it has no problem.json but test/*.in, as online-judge-tools saves a problem.
bool has_only_tests(const fs::path& folder);

// The folders of a problem that are sets, and the inputs in one of those.
std::vector<fs::path> list_case_folders(const fs::path& folder);
std::vector<fs::path> list_inputs(const fs::path& set);

// Throws an InputError that names each missing answer and each input that does not fit the layout.
std::vector<Case> load_text_cases(const fs::path& set, const RuleBook& book,
                                  Answers answers = Answers::Required);

}  // namespace judge
