// Sets of cases: testdata/<Problem>/<set>.json or .jsonl.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/document.h"
#include "base/file.h"
#include "problem/problem.h"

namespace judge {

enum class Answers { Required, Optional };

// Throws an InputError that lists all the faults of the document.
std::vector<Case> parse_cases(const Document& document, const std::string& set,
                              const Signature& signature, Answers answers = Answers::Required);

// The files of a problem's folder that are sets, in the order in which they run.
std::vector<fs::path> list_case_files(const fs::path& folder);

// Whether the name of a case in the set can start with `prefix`.
bool may_have_name(const std::string& set, std::string_view prefix);

// The cases of the sets in a problem's folder, in order. Sets that can have no name that starts
// with `prefix` are not read. Throws for all the bad files at once.
std::vector<Case> load_cases(const fs::path& folder, const Signature& signature,
                             std::string_view prefix = "");

// How many cases load_cases would give, in a fraction of its time. Faults within a file go unseen.
size_t count_cases(const fs::path& folder);

// A whole set as strict JSON, a case a line. Throws an InputError if JSON cannot hold a value.
std::string format_cases(const std::vector<Case>& cases);

// The text of a valid set, in which the cases with these indices have these answers. One that had
// none is marked as generated. All else stays
// as it is, comments too. Throws an InputError if JSON cannot hold an answer.
std::string with_answers(const std::string& text, const std::map<size_t, Value>& answers);

// Adds cases to the end of a set, which is made if need be, and leaves the rest of its file as it
// is, comments too. A case that the set has already is not added again, and one that it has with
// another answer is an InputError. Safe beside other writers. Returns each case's name.
std::vector<std::string> append_cases(const fs::path& folder, const std::string& set,
                                      const Signature& signature, const std::vector<Case>& cases);

}  // namespace judge
