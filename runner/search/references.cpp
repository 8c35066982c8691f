#include "search/references.h"

#include <algorithm>
#include <mutex>

#include "base/parallel.h"
#include "search/slow_inputs.h"
#include "search/stored_cases.h"
#include "search/time_capped_runner.h"

namespace judge {
namespace {

// Each one more costs a build, and adds less.
constexpr size_t max_unnamed_references = 4;

// A reference that needs longer than this for the stored cases gets little time for the rest, so
// that a hundred cases near the limit do not keep the user waiting for minutes.
constexpr Seconds uncapped_check_time{5};

// Runs the smallest cases first, which are the ones that a brute force can answer.
class ReferenceCheck {
 public:
  ReferenceCheck(const Problem& problem, const std::vector<Case>& stored, bool may_be_slow)
      : problem_(problem), cases_(smallest_first(stored)), may_be_slow_(may_be_slow) {}

  void work(TimeCappedRunner& reference) {
    std::unique_lock lock(mutex_);
    while (!fault_ && next_ < cases_.size()) {
      const size_t index = next_++;
      const Case* test = cases_[index];
      if (slow_.include(size_of(test->arguments))) continue;
      const double share = spent_ < uncapped_check_time ? 1 : slow_program_share;
      lock.unlock();
      const CaseResult result = reference.run(test->input(), share, &test->expected);
      lock.lock();
      record(index, result);
    }
  }

  const std::optional<UntrustedReference>& fault() const { return fault_; }

 private:
  void record(size_t index, const CaseResult& result) {
    const Case* test = cases_[index];
    const bool had_whole_limit = spent_ < uncapped_check_time;
    if (result.verdict == Verdict::JudgeError) throw JudgeError(result.detail);
    spent_ += result.cpu_time;
    if (result.is_over_limit && (may_be_slow_ || !had_whole_limit)) {
      spent_ = uncapped_check_time;
      slow_.record_timeout(size_of(test->arguments));
    } else if ((is_failure(result.verdict) || result.doubt == Doubt::Dialect) &&
               (!fault_ || index < faulty_)) {
      faulty_ = index;
      fault_.emplace(problem_, *test, result);
    }
  }

  const Problem& problem_;
  std::vector<const Case*> cases_;
  bool may_be_slow_;

  std::mutex mutex_;  // guards all below
  size_t next_ = 0;
  Seconds spent_{};
  SlowInputs slow_;
  std::optional<UntrustedReference> fault_;
  size_t faulty_ = 0;
};

void check_reference(Judge& judge, const Package& package,
                     const std::shared_ptr<const Program>& program, const std::vector<Case>& stored,
                     bool may_be_slow) {
  ReferenceCheck check(package.problem, stored, may_be_slow);
  run_in_parallel(judge.settings().jobs, [&](size_t /*worker*/) {
    TimeCappedRunner runner(judge, package, program);
    check.work(runner);
  });
  if (check.fault()) throw UntrustedReference(*check.fault());
}

// One that overflows on a stored case does so on purpose, as a hash does, or to no harm.
bool has_clean_traces(Judge& judge, const Package& package,
                      const std::shared_ptr<const Program>& traced,
                      const std::vector<Values>& inputs) {
  TimeCappedRunner runner(judge, package, traced);
  return std::ranges::none_of(
      inputs, [&](const Values& input) { return shows_fault(runner.run(input, trace_share)); });
}

void add_reference(References& references, Judge& judge, const Package& package,
                   const fs::path& file, const std::vector<Case>& stored) {
  const Signature& signature = package.problem.signature;
  const auto program = judge.build_trusted(file, signature, "reference");
  check_reference(judge, package, program, stored, references.are_named);
  Reference reference{Solution::read_undeclared(file), program};
  std::vector<Values> inputs;
  for (const Case* test : small_cases(stored)) inputs.push_back(test->arguments);
  reference.traced =
      std::async(std::launch::deferred, [&judge, &package, inputs, solution = reference.solution] {
        const auto traced = judge.build_traced(solution, package.problem.signature, {});
        return traced && has_clean_traces(judge, package, traced, inputs) ? traced : nullptr;
      });
  if (references.empty()) references.traced = reference.traced.get();
  references.members.push_back(reference);
}

}  // namespace

UntrustedReference::UntrustedReference(Problem its_problem, Case failed, CaseResult failure)
    : JudgeError("the reference {} on {}, so it is not trusted",
                 failure.verdict == Verdict::WrongAnswer ? "is wrong" : "failed", failed.name()),
      problem(std::move(its_problem)),
      test(std::move(failed)),
      result(std::move(failure)) {}

std::shared_ptr<const Program> build_trusted_reference(Judge& judge, const Package& package,
                                                       const fs::path& chosen,
                                                       const std::vector<Case>& stored) {
  auto reference = build_reference(judge, package, chosen);
  if (reference) check_reference(judge, package, reference, stored, true);
  return reference;
}

References named_references(Judge& judge, const Package& package, std::vector<fs::path> files,
                            const std::vector<Case>& stored) {
  if (files.empty() && !package.problem.reference.empty())
    files.push_back(package.solution_folder / package.problem.reference);
  References references;
  for (const fs::path& file : files) add_reference(references, judge, package, file, stored);
  return references;
}

References unnamed_references(Judge& judge, const Package& package,
                              const std::vector<fs::path>& files, const std::vector<Case>& stored) {
  References references{.are_named = false};
  for (const fs::path& file : files) {
    if (references.members.size() == max_unnamed_references) break;
    const auto pass_over = [&](const std::string& cause) {
      references.passed_over.push_back(file.filename().string() + " " + cause);
    };
    try {
      add_reference(references, judge, package, file, stored);
    } catch (const UntrustedReference& error) {
      pass_over("fails " + error.test.name());
    } catch (const JudgeError&) {
      pass_over("does not build or run");
    }
  }
  return references;
}

}  // namespace judge
