#include "judge/runner.h"

#include <array>

#include "base/error.h"
#include "value/wire.h"

namespace judge {
namespace {

// A run keeps every answer for its reports, so one that is absurdly long is let go.
bool is_too_large_to_keep(const Value& actual, const Value& expected) {
  const size_t size = to_wire(actual).size();
  return size > 4 * megabyte && size > 4 * to_wire(expected).size();
}

}  // namespace

Runner::Runner(Judge& judge, const Package& package, const std::shared_ptr<const Program>& program)
    : other_dialect_(program->other_dialect()),
      caller_(judge, program, package.problem.signature,
              judge.limits(package.problem, program->syntax())),
      referee_(judge, package) {}

// In a warm host, a case may be charged for an earlier one's garbage or compilation, so a broken
// limit is confirmed in a new host. What the solution answered or threw stands: a second try would
// acquit one that is wrong only now and then.
CaseResult Runner::run(const Values& arguments, const Value* expected) {
  const bool was_warm = caller_.is_warm();
  CaseResult result = run_once(arguments, expected);
  if (was_warm && result.is_over_limit) {
    caller_.restart();
    result = run_once(arguments, expected);
  }
  if (!other_dialect_.empty()) result.cast_doubt(Doubt::Dialect, other_dialect_);
  return result;
}

CaseResult Runner::run_streamed(const Case& test) {
  CaseResult result = caller_.call_on_file(test.input_file);
  if (result.verdict != Verdict::Accepted) return result;
  result.take(referee_.check(test, caller_.output()));
  if (result.verdict == Verdict::Accepted) result.log.clear();
  return result;
}

CaseResult Runner::run_case(const Case& test) {
  if (test.is_streamed()) return run_streamed(test);
  CaseResult alone = run(test.input(), &test.expected);
  if (!test.earlier || alone.verdict != Verdict::Accepted) return alone;
  const Case& earlier = *test.earlier;
  std::vector<CaseResult> both = run_in_turn(std::array{&earlier.arguments, &test.arguments});
  CaseResult& second = both.back();
  // The earlier case has a result of its own, and the two together may well take too long.
  if (both.size() < 2 || second.is_over_limit) return alone;
  if (second.verdict == Verdict::Accepted) check(second, test.arguments, test.expected);
  if (second.verdict == Verdict::Accepted) return alone;
  second.detail += fmt::format(
      "{}only after {} in the same process, as on the site: reset what is global or static",
      second.detail.empty() ? "" : "\n", earlier.name());
  if (!other_dialect_.empty()) second.cast_doubt(Doubt::Dialect, other_dialect_);
  return std::move(second);
}

CaseResult Runner::run_once(const Values& arguments, const Value* expected) {
  CaseResult result = caller_.call(arguments);
  if (result.verdict == Verdict::Accepted && expected != nullptr)
    check(result, arguments, *expected);
  return result;
}

void Runner::check(CaseResult& result, const Values& arguments, const Value& expected) {
  try {
    result.take(referee_.check(arguments, expected, *result.actual));
    if (result.verdict == Verdict::Accepted) {
      std::string().swap(result.log);
    } else if (is_too_large_to_keep(*result.actual, expected)) {
      result.actual.reset();
    }
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JudgeError;
    result.detail = error.what();
  }
}

std::shared_ptr<const Program> build_reference(Judge& judge, const Package& package,
                                               const fs::path& chosen) {
  const Problem& problem = package.problem;
  if (chosen.empty() && problem.reference.empty()) return nullptr;
  const fs::path file = chosen.empty() ? package.solution_folder / problem.reference : chosen;
  return judge.build_trusted(file, problem.signature, "reference");
}

}  // namespace judge
