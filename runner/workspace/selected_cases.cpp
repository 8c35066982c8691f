// Loading the cases of a problem that are to run.

#include <fnmatch.h>

#include <algorithm>

#include "base/error.h"
#include "formats/json/case_file.h"
#include "inputs/space/missing.h"
#include "judge/referee.h"
#include "rules/repair/fit.h"
#include "search/seeded_cases.h"
#include "workspace/submission_queue.h"

namespace judge {
namespace {

constexpr size_t max_invalid_cases_shown = 20;

// What a solution keeps from one case to the next shows within a set's first few small ones.
void link_to_earlier(std::vector<Case>& cases) {
  constexpr size_t max_linked_in_a_set = 8;
  constexpr int64_t max_items = 200;
  for (size_t i = 1; i < cases.size(); ++i) {
    if (cases[i].index > 0 && cases[i].index <= max_linked_in_a_set &&
        count_items(cases[i - 1].arguments) + count_items(cases[i].arguments) <= max_items)
      cases[i].earlier = std::make_shared<const Case>(cases[i - 1]);
  }
}

std::vector<Case> cases_to_run(std::vector<Case> cases, const Problem& problem,
                               const std::string& pattern) {
  if (problem.mimics_site) link_to_earlier(cases);
  if (pattern.empty()) return cases;
  std::erase_if(cases, [&](const Case& test) {
    return test.name() != pattern && fnmatch(pattern.c_str(), test.name().c_str(), 0) != 0;
  });
  return cases;
}

// A misspelled name would cost everyone those points.
std::vector<std::string> sets_without_cases(const Package& package) {
  std::vector<std::string> errors;
  for (const auto& [set, worth] : package.problem.points) {
    if (std::ranges::count(package.cases, set, &Case::set) > 0) continue;
    errors.push_back(fmt::format("{}: the set {} has points, but no case",
                                 display_path(package.folder / "problem.json"), set));
  }
  return errors;
}

// Once every constraint is stated, a case that keeps them all is valid, however it was made.
void confirm_cases(Package& package) {
  const Problem& problem = package.problem;
  std::vector<Case>& cases = package.cases;
  if (std::ranges::none_of(cases, [](const Case& test) { return test.is_unconfirmed; })) return;
  if (!problem.constraints.unread.empty() || !find_missing_keys(RuleBook(problem)).empty()) return;
  for (Case& test : cases) test.is_unconfirmed = false;
}

}  // namespace

LoadedCases load_selected_cases(Judge& judge, Package package, const std::string& pattern,
                                bool allows_no_cases) {
  std::vector<std::string> invalid;
  const Problem& problem = package.problem;
  const std::string prefix = pattern.substr(0, pattern.find_first_of("*?[\\"));
  try {
    package.cases =
        cases_to_run(load_cases(package.folder, problem.signature, prefix), problem, pattern);
    if (package.cases.empty() && problem.seeded_sets.empty() &&
        load_cases(package.folder, problem.signature).empty()) {
      if (allows_no_cases) return {std::make_shared<const Package>(std::move(package))};
      throw InputError(
          "{}: there are no cases; add some with `judge call --save` or `judge generate`",
          display_path(package.folder));
    }
    invalid = remove_invalid_cases(judge, package);
    confirm_cases(package);
    std::ranges::move(cases_to_run(seeded_cases(judge, package, prefix), problem, pattern),
                      std::back_inserter(package.cases));
  } catch (const InputError& error) {
    return {nullptr, {error.what()}};
  }
  if (invalid.size() > max_invalid_cases_shown) {
    const size_t unshown = invalid.size() - max_invalid_cases_shown;
    invalid.resize(max_invalid_cases_shown);
    invalid.push_back(fmt::format("{}: and {} more", display_path(package.folder), unshown));
  }
  if (pattern.empty()) std::ranges::move(sets_without_cases(package), std::back_inserter(invalid));
  if (package.cases.empty()) return {nullptr, std::move(invalid)};
  return {std::make_shared<const Package>(std::move(package)), std::move(invalid)};
}

}  // namespace judge
