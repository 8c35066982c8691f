#include "search/stored_cases.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "formats/json/case_file.h"
#include "judge/runner.h"
#include "problem/form.h"
#include "search/seeded_cases.h"
#include "search/slow_inputs.h"

namespace judge {
namespace {

// Enough to tell whether a checker takes its expected answer for an answer like any other.
constexpr size_t max_cases_for_checker = 10;

constexpr size_t max_small_cases = 16;

}  // namespace

std::string problem_file(const Package& package) {
  return display_path(package.folder / "problem.json");
}

std::vector<Case> valid_cases(Judge& judge, const Package& package, const Notify& warn) {
  std::vector<Case> stored = load_cases(package.folder, package.problem.signature);
  Referee referee(judge, package);
  size_t invalid = 0;
  std::erase_if(stored, [&](const Case& test) {
    if (test.is_streamed()) return false;
    const std::optional<std::string> violation = referee.find_violation(test.arguments);
    if (violation && ++invalid == 1) {
      warn(fmt::format("warning: the constraints may be wrong, as {} breaks them: {}", test.name(),
                       *violation));
    }
    return violation.has_value();
  });
  std::ranges::move(seeded_cases(judge, package), std::back_inserter(stored));
  return stored;
}

std::vector<const Case*> smallest_first(const std::vector<Case>& stored) {
  std::vector<std::pair<std::pair<int64_t, double>, const Case*>> sized;
  for (const Case& test : stored) {
    const InputSize size = size_of(test.arguments);
    if (!test.is_unconfirmed && !test.is_streamed())
      sized.push_back({{size.items, size.magnitude}, &test});
  }
  std::ranges::sort(sized);
  std::vector<const Case*> cases;
  cases.reserve(sized.size());
  for (const auto& [size, test] : sized) cases.push_back(test);
  return cases;
}

std::vector<const Case*> small_cases(const std::vector<Case>& stored) {
  const std::vector<const Case*> all = smallest_first(stored);
  const size_t count = std::min(all.size(), max_small_cases);
  std::vector<const Case*> cases;
  for (size_t i = 0; i < count; ++i) {
    const Case* test = all[i * all.size() / count];
    if (size_of(test->arguments).is_small()) cases.push_back(test);
  }
  return cases;
}

void refuse_if_spelling_matters(Judge& judge, const Package& package,
                                const std::shared_ptr<const Program>& program,
                                const std::vector<Case>& stored) {
  std::vector<const Case*> spelled = smallest_first(stored);
  std::erase_if(spelled, [&](const Case* test) { return !program || test->spelled.empty(); });
  spelled.resize(std::min(spelled.size(), max_small_cases));
  for (const Case* test : spelled) {
    Runner runner(judge, package, program);
    if (!is_failure(runner.run(test->arguments, &test->expected).verdict) ||
        is_failure(runner.run_case(*test).verdict))
      continue;
    throw InputError(
        "{}: a solution that passes {} fails it as \"input\" writes it, so drawn inputs may not be "
        "in "
        "the problem's format. Mend the layout, or make a number whose spelling counts a string. "
        "It writes:\n{}",
        problem_file(package), test->name(),
        indent(abbreviate(package.problem.signature.form().request(package.problem.signature,
                                                                   test->arguments),
                          200),
               "  "));
  }
}

std::vector<Values> model_inputs(const std::vector<Case>& stored) {
  std::vector<Values> inputs;
  for (const Case& test : stored) {
    if (!is_written_by_search(test.set) && !test.is_streamed()) inputs.push_back(test.arguments);
  }
  return inputs;
}

bool can_check_without_reference(Judge& judge, const Package& package,
                                 const std::vector<Case>& stored) {
  if (package.problem.checker.file.empty()) return false;
  Referee referee(judge, package);
  for (size_t i = 0; i < stored.size() && i < max_cases_for_checker; ++i) {
    const Case& test = stored[i];
    if (!test.is_streamed() &&
        is_failure(referee.check(test.arguments, test.expected, test.expected).verdict))
      return false;
  }
  return true;
}

}  // namespace judge
