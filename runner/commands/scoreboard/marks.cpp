#include "commands/scoreboard/marks.h"

#include <map>

#include "base/text.h"
#include "commands/scoreboard/code_shape.h"
#include "report/failure.h"

namespace judge {
namespace {

constexpr size_t max_failure_characters = 4000;
constexpr size_t max_failing_examples = 10;

// It quotes no case, as the JSON report has none.
std::string what_would_settle(const SolutionResult& result) {
  if (result.verdict == Verdict::Unsure) return std::string(trim(unsure_advice(result)));
  if (result.verdict == Verdict::JudgeError)
    return "The judge, a checker or a validator failed. Mend it, and run this again.";
  return result.verdict == Verdict::Skipped && !result.is_starter() ? result.detail : "";
}

double points_of(const SolutionResult& result) {
  std::map<std::string, bool> is_passed;
  for (size_t i = 0; i < result.cases.size(); ++i)
    is_passed.try_emplace(result.package().cases[i].set, true).first->second &=
        result.cases[i].verdict == Verdict::Accepted;
  double sum = 0;
  for (const auto& [set, points] : result.package().problem.points)
    sum += is_passed[set] ? points : 0;
  return sum;
}

}  // namespace

Score score_of(const SolutionResult& result, const fs::path& folder, const std::string& hint) {
  const auto shown = [&](const std::string& text) {
    return abbreviate(
        replace_all(replace_all(text, display_path(folder) + "/", ""), folder.string() + "/", ""),
        max_failure_characters);
  };
  const Solution& solution = result.submission.solution;
  const std::vector<size_t> failing = result.failures();
  Score score{.file = solution.source.path.lexically_relative(folder),
              .verdict = result.verdict,
              .passed = result.count(Verdict::Accepted),
              .cases = result.package().cases.size(),
              .first_failure =
                  shown(failing.empty() ? result.detail : describe_failure(result, failing[0], {})),
              .to_settle = what_would_settle(result),
              .points = points_of(result),
              .code_shape = result.is_starter() ? "" : code_shape(solution, folder)};
  score.open_cases = score.is_open()
                         ? score.cases - score.passed
                         : result.count(Verdict::Unsure) + result.count(Verdict::JudgeError) +
                               result.count(Verdict::Skipped);
  if (result.verdict == Verdict::CompileError)
    score.compile_error = score.first_failure.insert(0, indent(hint, ""));
  for (const size_t index : failing) {
    if (result.package().cases[index].is_example() &&
        result.cases[index].verdict != Verdict::JudgeError &&
        score.failing_examples.size() < max_failing_examples)
      score.failing_examples.push_back(shown(describe_failure(result, index, {})));
  }
  return score;
}

}  // namespace judge
