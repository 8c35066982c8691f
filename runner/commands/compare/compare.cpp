#include "commands/compare/compare.h"

#include <algorithm>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "commands/compare/growth_probe.h"
#include "commands/compare/ranking.h"
#include "inputs/generate/generator.h"
#include "problem/form.h"
#include "rules/answer_rules.h"
#include "search/references.h"
#include "search/stored_cases.h"

namespace judge {
namespace {

// A series of times for the growth ends at this, or at an eighth of the time limit if that is less.
constexpr Seconds long_enough_for_growth{0.25};

std::vector<ComparedSolution> from_stored_cases(const std::vector<SolutionResult>& results) {
  std::vector<ComparedSolution> solutions;
  solutions.reserve(results.size());
  for (const SolutionResult& result : results) solutions.push_back({&result, result.verdict});
  const std::shared_ptr<const Package>& package = results[0].submission.package;
  for (size_t index = 0; index < package->cases.size(); ++index) {
    const Case& test = package->cases[index];
    const ComparedInput input{test.name(),
                              {package, &test.input()},
                              test.is_streamed()
                                  ? static_cast<double>(fs::file_size(test.input_file))
                                  : plot_size(package->problem.signature, test.arguments)};
    for (ComparedSolution& solution : solutions) {
      if (solution.stored->cases.empty()) continue;
      const CaseResult& result = solution.stored->cases[index];
      solution.add(input, result, mark_of(result.verdict));
    }
  }
  return solutions;
}

// Two accepted answers agree even if they differ, as a checker may allow.
bool agree(const CaseResult& a, const CaseResult& b) {
  return a.verdict == b.verdict && (a.verdict == Verdict::Accepted || a.actual == b.actual);
}

bool is_disputed(const std::vector<SolutionResult>& results, size_t index) {
  const CaseResult* first = nullptr;
  return std::ranges::any_of(results, [&](const SolutionResult& result) {
    if (result.cases.empty() || mark_of(result.cases[index].verdict) == Mark::NotRun) return false;
    if (first == nullptr) first = &result.cases[index];
    return !agree(*first, result.cases[index]);
  });
}

std::vector<Disagreement> stored_disagreements(const std::vector<SolutionResult>& results) {
  const std::vector<Case>& cases = results[0].package().cases;
  std::vector<Disagreement> found;
  for (size_t index = 0; index < cases.size(); ++index) {
    if (!is_disputed(results, index)) continue;
    found.push_back({cases[index].name(), cases[index].input(), cases[index].expected});
    for (const SolutionResult& result : results) {
      found.back().answers.push_back(result.cases.empty() ? CaseResult{} : result.cases[index]);
    }
    found.back().is_unconfirmed = std::ranges::none_of(
        found.back().answers,
        [](const CaseResult& answer) { return mark_of(answer.verdict) == Mark::Failed; });
  }
  return found;
}

std::shared_ptr<const Program> program_of(Judge& judge, const SolutionResult& result) {
  const bool can_run = result.verdict != Verdict::Skipped &&
                       result.verdict != Verdict::CompileError &&
                       result.verdict != Verdict::JudgeError;
  return can_run ? judge.build(result.submission.solution, result.package().problem) : nullptr;
}

// A comparison needs none, so one that cannot be trusted or run is only warned of.
std::shared_ptr<const Program> reference_if_usable(Judge& judge, const Package& package,
                                                   const Notify& warn) {
  try {
    return build_trusted_reference(judge, package, {}, package.cases);
  } catch (const std::runtime_error& error) {
    warn(fmt::format("warning: comparing without the reference: {}",
                     split_lines(error.what()).at(0)));
    return nullptr;
  }
}

void add_generated(ComparisonSetup& setup, const GeneratedPlan& plan, const Notify& warn,
                   Coverage& coverage, CompareResult& comparison) {
  const Package& package = setup.package;
  InputPlan inputs{plan.seed};
  inputs.small_inputs = small_draws_of_a_sample;
  const auto source = open_input_source(setup.judge, package, package.cases, inputs);
  setup.reference = reference_if_usable(setup.judge, package, warn);
  for (const auto& program : setup.programs)
    refuse_if_spelling_matters(setup.judge, package, program, package.cases);
  refuse_if_spelling_matters(setup.judge, package, setup.reference, package.cases);
  setup.inputs_are_guessed = comparison.inputs_are_guessed =
      source->is_guessing() || !AnswerRules(package.problem).empty();
  setup.checks_without_reference = can_check_without_reference(setup.judge, package, package.cases);

  GeneratedComparison generated =
      compare_on_generated(setup, *source, plan, coverage, comparison.solutions);
  comparison.generated = generated.summary;
  std::ranges::move(generated.disagreements, std::back_inserter(comparison.disagreements));
}

void time_solutions(const ComparisonSetup& setup, const InputSpace& space,
                    std::vector<ComparedSolution>& solutions) {
  std::deque<TimeCappedRunner> runners;
  for (const auto& program : setup.programs)
    runners.emplace_back(setup.judge, setup.package, program);
  // A streamed case is more than its arguments.
  std::map<const Values*, const Case*> streamed;
  for (const Case& test : setup.package.cases) {
    if (test.is_streamed()) streamed[&test.input()] = &test;
  }
  time_worst_cases(solutions, [&](size_t who, const Values& input) {
    return own_time(streamed.contains(&input) ? runners[who].run_case(*streamed[&input], 1)
                                              : runners[who].run(input, 1));
  });
  Referee referee(setup.judge, setup.package);
  const Problem& problem = setup.package.problem;
  const Seconds long_enough =
      std::min(long_enough_for_growth, setup.judge.limits(problem).time / 8);
  for (size_t who = 0; who < solutions.size(); ++who) {
    ComparedSolution& solution = solutions[who];
    if (!setup.programs[who] || solution.slowest.empty() ||
        is_verbatim(problem.signature, *solution.slowest[0].input.arguments))
      continue;
    const auto time_call = [&](const Values& input) -> std::optional<Seconds> {
      if (!problem.validator.empty() && referee.find_violation(input)) return std::nullopt;
      const CaseResult result = runners[who].run(input, 1);
      return result.actual ? std::optional(result.call_time) : std::nullopt;
    };
    solution.growths = measure_growth(space, *solution.slowest[0].input.arguments,
                                      solution.worst_time(), {time_call, long_enough});
  }
}

// Lengths come before numbers, so n is what it usually is.
std::vector<NamedDimension> name_dimensions(const std::vector<ComparedSolution>& solutions) {
  std::map<std::pair<bool, std::vector<size_t>>, Dimension> measured;
  for (const ComparedSolution& solution : solutions) {
    for (const auto& [dimension, growth, times] : solution.growths)
      measured[{dimension.is_number, dimension.variables}] = dimension;
  }
  constexpr std::string_view letters = "nmkpqrst";
  std::vector<NamedDimension> named;
  for (const auto& entry : measured) {
    if (named.size() < letters.size()) named.push_back({{letters[named.size()]}, entry.second});
  }
  return named;
}

void adopt_generated_verdicts(std::vector<SolutionResult>& results,
                              const std::vector<ComparedSolution>& solutions) {
  for (size_t who = 0; who < results.size(); ++who) {
    if (results[who].verdict != Verdict::Accepted) continue;
    results[who].verdict = solutions[who].reported_verdict();
    if (solutions[who].is_unchecked()) results[who].detail = "no answer was checked";
  }
}

}  // namespace

bool CompareResult::has_generated_counterexample() const {
  const auto fails_undeclared = [](const ComparedSolution& solution) {
    return solution.generated_failure && !solution.stored->submission.solution.declared.contains(
                                             solution.generated_failure->result.verdict);
  };
  return generated_wanted > 0 &&
         (!disagreements.empty() || std::ranges::any_of(solutions, fails_undeclared));
}

CompareResult compare(Judge& judge, std::vector<SolutionResult>& results, const GeneratedPlan& plan,
                      const Notify& warn) {
  CompareResult comparison{.solutions = from_stored_cases(results),
                           .disagreements = stored_disagreements(results),
                           .generated_wanted = plan.count};
  const InputSpace space(comparison.package().problem);
  Coverage coverage(space);
  const std::vector<Case>& cases = comparison.package().cases;
  for (const Case& test : cases) {
    if (!test.is_streamed()) coverage.add(test.arguments);
  }
  try {
    ComparisonSetup setup{judge, comparison.package()};
    for (const SolutionResult& result : results)
      setup.programs.push_back(program_of(judge, result));
    if (plan.count > 0) add_generated(setup, plan, warn, coverage, comparison);
    time_solutions(setup, space, comparison.solutions);
  } catch (const Interrupted&) {
    // The verdicts are still worth showing.
  }
  if (comparison.package().cases.empty()) adopt_generated_verdicts(results, comparison.solutions);
  comparison.dimensions = name_dimensions(comparison.solutions);
  comparison.has_only_small_inputs =
      !coverage.has_largest() && std::ranges::none_of(cases, &Case::is_streamed);
  comparison.ranking = rank_solutions(comparison.solutions);
  std::ranges::stable_sort(comparison.disagreements,
                           [](const Disagreement& a, const Disagreement& b) {
                             if (a.is_unconfirmed != b.is_unconfirmed) return b.is_unconfirmed;
                             return is_smaller(a.arguments, b.arguments);
                           });
  return comparison;
}

}  // namespace judge
