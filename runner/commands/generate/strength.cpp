#include "commands/generate/strength.h"

#include <algorithm>

#include "base/error.h"
#include "base/interrupt.h"
#include "challenge/challenge.h"
#include "formats/json/case_file.h"
#include "judge/suite.h"
#include "search/time_capped_runner.h"
#include "workspace/solution_files.h"

namespace judge {
namespace {

constexpr Seconds time_for_an_attack{10};

std::vector<Solution> declared_wrong(const Package& package, const Notify& warn) {
  std::vector<Solution> wrong;
  for (const fs::path& file : list_sources(package.solution_folder)) {
    try {
      Solution solution = Solution::read(file);
      const auto passes_or_never_runs = [](Verdict verdict) {
        return verdict == Verdict::Accepted || verdict == Verdict::CompileError;
      };
      if (!serves_problem(package, file) &&
          std::ranges::none_of(solution.declared, passes_or_never_runs))
        wrong.push_back(std::move(solution));
    } catch (const InputError& error) {
      warn(fmt::format("warning: {}", error.what()));
    }
  }
  return wrong;
}

class Attacker {
 public:
  Attacker(Judge& judge, Package package, const GenerateRequest& request, const Notify& warn)
      : judge_(judge),
        request_(request),
        warn_(warn),
        package_(std::make_shared<Package>(std::move(package))) {}

  std::vector<WrongSolution> run(const std::vector<Solution>& solutions) {
    std::vector<WrongSolution> wrong;
    wrong.reserve(solutions.size());
    for (const Solution& solution : solutions) wrong.push_back({solution.source.path});
    add_results(package_->cases, solutions, wrong);
    for (size_t i = 0; i < wrong.size(); ++i) {
      if (wrong[i].verdict != Verdict::Accepted) continue;
      // What breaks one may break others too.
      if (const std::optional<Case> added = attack(solutions[i], wrong[i]))
        add_results({*added}, solutions, wrong);
    }
    return wrong;
  }

 private:
  void add_results(std::vector<Case> cases, const std::vector<Solution>& solutions,
                   std::vector<WrongSolution>& wrong) const {
    const auto package = std::make_shared<const Package>(
        Package{package_->name, package_->folder, package_->solution_folder, package_->problem,
                std::move(cases)});
    std::vector<Submission> submissions;
    submissions.reserve(solutions.size());
    for (const Solution& solution : solutions)
      submissions.push_back({package, solution, solution.source.path.filename()});
    const std::vector<SolutionResult> results =
        run_suite(judge_, submissions, [](auto...) {}, {.keeps_every_answer = false});
    throw_if_interrupted();
    for (size_t i = 0; i < results.size(); ++i) {
      const SolutionResult& result = results[i];
      if (result.verdict == Verdict::JudgeError) throw JudgeError(result.detail);
      if (wrong[i].survives() && result.verdict != Verdict::Accepted) {
        wrong[i].verdict = result.verdict;
        wrong[i].is_as_declared = result.is_as_expected();
      }
      wrong[i].has_run_all &= result.count(Verdict::Skipped) == 0;
      if (!is_failure(result.verdict)) continue;
      for (const size_t index : result.failures())
        wrong[i].broken_by.push_back(package->cases[index].name());
    }
  }

  std::optional<Case> attack(const Solution& solution, WrongSolution& wrong) const {
    const Submission submission{package_, solution, wrong.file.filename()};
    ChallengeRequest search{.seed = request_.seed,
                            .plan = {std::min(request_.plan.time, time_for_an_attack)}};
    if (!request_.reference.empty()) search.references = {request_.reference};
    const ChallengeResult result = challenge(judge_, submission, search, warn_);
    wrong.obstacle = obstacle_in(result);
    if (!wrong.obstacle.empty()) return std::nullopt;
    Case test = case_for(submission, result);
    test.is_generated = !is_written_by_search(request_.set);
    wrong.added =
        append_cases(package_->folder, request_.set, package_->problem.signature, {test})[0];
    test.set = request_.set;
    test.label = wrong.added.substr(request_.set.size() + 1);
    return test;
  }

  static std::string obstacle_in(const ChallengeResult& result) {
    if (!result.counterexample) {
      return result.is_exhaustive() ? "it is right on every valid input"
                                    : "a search found no input that breaks it";
    }
    if (result.counterexample->result.circumstances.is_sanitized && result.can_be_sanitized)
      return "it fails only under --sanitize";
    if (result.uncertainty == Uncertainty::Answer) return "only a checker could tell it wrong";
    return why_not_to_save(result);
  }

  Judge& judge_;
  const GenerateRequest& request_;
  const Notify& warn_;
  std::shared_ptr<const Package> package_;
};

ReachedLines lines_of_reference(Judge& judge, const Package& package, const Solution& reference) {
  const auto traced = judge.build_traced(reference, package.problem.signature, {});
  if (!traced) return {};
  TimeCappedRunner runner(judge, package, traced);
  const std::map<uint64_t, size_t> lines_of_places = traced->lines_of_places();
  std::unordered_set<uint64_t> places;
  ReachedLines lines;
  for (const Case* test : smallest_first(package.cases)) {
    const CaseResult run = runner.run(test->arguments, max_trace_share);
    if (run.trace) {
      for (const protocol::Place& place : run.trace->places) places.insert(place.id);
    }
    lines = lines_with(reference, lines_of_places, places);
    if (lines.unreached.empty()) break;
    if (!run.actual) return {};  // the rest of this run might have reached them
  }
  return lines;
}

}  // namespace

Strength strengthen(Judge& judge, Package package, const GenerateRequest& request,
                    const GenerateResult& made, const Notify& warn) {
  package.folder = made.folder;
  package.cases = valid_cases(judge, package, warn);
  const std::vector<Solution> solutions = declared_wrong(package, warn);
  if (solutions.empty()) return {.lines = lines_of_reference(judge, package, made.reference)};
  return {Attacker(judge, std::move(package), request, warn).run(solutions)};
}

}  // namespace judge
