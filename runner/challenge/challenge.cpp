#include "challenge/challenge.h"

#include <fmt/format.h>

#include <future>

#include "challenge/best_find.h"
#include "challenge/choose_references.h"
#include "challenge/input_sample.h"
#include "challenge/stored_failure.h"
#include "formats/json/case_file.h"
#include "judge/hot_line.h"
#include "search/constants.h"
#include "search/guided_inputs.h"
#include "search/screen.h"
#include "search/stored_cases.h"
#include "workspace/library.h"

namespace judge {
namespace {

// Ten such cases, or three under the sanitizers, would break the limit together.
constexpr double risky_share_of_limit = 0.1;

SearchSetup build_programs(Judge& judge, const Submission& submission,
                           const std::vector<fs::path>& references, const std::vector<Case>& stored,
                           const Notify& warn) {
  const Package& package = *submission.package;
  auto builds =
      std::async(judge.settings().jobs > 1 ? std::launch::async : std::launch::deferred, [&] {
        const auto plain = judge.build(submission.solution, package.problem);
        return std::pair(plain, build_traced_solution(judge, submission, stored, warn));
      });
  SearchSetup setup{judge, package, choose_references(judge, submission, references, stored)};
  std::tie(setup.solution, setup.traced) = builds.get();
  refuse_if_spelling_matters(judge, package, setup.solution, stored);
  for (const Reference& reference : setup.references.members)
    refuse_if_spelling_matters(judge, package, reference.program, stored);
  setup.checks_without_reference = can_check_without_reference(judge, package, stored);
  return setup;
}

Constants constants_of(const Solution& solution, const References& references) {
  Constants constants;
  add_constants(solution, constants);
  for (const Reference& reference : references.members)
    add_constants(reference.solution, constants);
  return constants;
}

// Whether a search could find a wrong answer that is as certain as one on a stored case, or a crash
// where there is no reference.
bool can_be_certain(const SearchSetup& setup) {
  const References& references = setup.references;
  return !setup.inputs_are_guessed && (references.are_named || references.members.size() != 1);
}

// A crash or a broken limit stands whatever the right answer is, but a case needs that too.
void drop_doubtful_answer(const SearchSetup& setup, const SearchSummary& summary,
                          InputResult& found) {
  if (!found.expected() || found.solution->verdict == Verdict::WrongAnswer ||
      setup.needs_an_answer())
    return;
  InputResult checked = found;
  InputRunner(setup).check_expected(checked, {summary.reference_shares});
  found.references = std::move(checked.references);
  if (!checked.is_valid()) found.references.clear();
}

}  // namespace

ChallengeResult challenge(Judge& judge, const Submission& submission,
                          const ChallengeRequest& request, const Notify& warn) {
  const Package& package = *submission.package;
  const std::vector<Case> stored = valid_cases(judge, package, warn);
  const std::vector<Values> models = model_inputs(stored);
  const auto source = open_input_source(judge, package, stored, {request.seed});
  SearchSetup setup = build_programs(judge, submission, request.references, stored, warn);
  setup.inputs_are_guessed = source->is_guessing();
  setup.batching = choose_batching(setup, *source, stored);
  ChallengeResult result{.references = setup.references,
                         .checks_without_reference = setup.checks_without_reference,
                         .inputs_are_guessed = setup.inputs_are_guessed,
                         .can_be_sanitized = setup.solution->can_be_sanitized(),
                         .doubt = setup.solution->doubt()};

  std::optional<InputResult> stored_failure = find_stored_failure(setup, stored);
  GuidedInputs inputs(setup, *source,
                      {request.seed, request.plan.time,
                       constants_of(submission.solution, setup.references), models});
  Coverage coverage(source->space());
  BestFind best(setup, models);
  InputSample sample;
  if (!stored_failure || can_be_certain(setup)) {
    result.summary = search(setup, inputs, request.plan, [&](InputResult& tried) {
      if (tried.expected() || setup.references.empty()) coverage.add(tried.input);
      inputs.time(tried);
      if (tried.has_failed()) {
        best.offer(std::move(tried));
      } else {
        sample.offer(tried);
      }
      return best.can_improve();
    });
  }

  if (stored_failure && !best.is_certain()) {
    result.counterexample = {without_needless_calls(setup, std::move(*stored_failure)), true};
  } else if (std::optional<InputResult>& found = best.found()) {
    const int64_t distance = best.distance_of(found->input);
    result.counterexample =
        shrink_failure(setup, inputs, result.summary, std::move(*found), request.plan.time,
                       [&](const Values& input) { return best.distance_of(input) <= distance; });
    InputResult& smallest = result.counterexample->result;
    result.uncertainty = uncertainty_of(setup, smallest);
    if (smallest.solution->verdict == Verdict::TimeLimit)
      smallest.solution->detail += hot_line(judge, submission, smallest.input);
    if (!result.is_unconfirmed()) drop_doubtful_answer(setup, result.summary, smallest);
  } else {
    result.covered = Covered(coverage);
    result.disputed = sample.find_disputed(setup, result.summary);
    result.lines =
        reached_lines(setup, submission.solution, inputs.corpus().reached(), sample.largest());
    if (inputs.slowest())
      result.slow_growth =
          find_slow_growth(setup, inputs.space(), result.summary, *inputs.slowest());
    if (inputs.slowest() && setup.site().shares_process &&
        setup.share_of(inputs.slowest()->solution->call_time) >= risky_share_of_limit)
      result.near_limit = inputs.slowest();
  }
  return result;
}

std::string why_not_to_save(const ChallengeResult& result) {
  const InputResult& found = result.counterexample.value().result;
  if (!found.circumstances.earlier.empty())
    return "the input alone does not fail, and `judge test` runs each case in a new process";
  if (found.stored) return "it is the case " + found.stored->name();
  const bool is_answer_in_doubt = result.uncertainty == Uncertainty::WrappedAnswer ||
                                  (!result.references.are_named && found.answers() == 1);
  if (found.expected() && !is_answer_in_doubt) return "";
  return fmt::format("{}; `judge call --save --expect VALUE` takes your answer",
                     found.expected() ? "the expected answer is in doubt"
                                      : "no reference has answered this input");
}

Case case_for(const Submission& submission, const ChallengeResult& result) {
  const InputResult& found = result.counterexample->result;
  return {.arguments = found.input,
          .expected = *found.expected(),
          .note = fmt::format("{} for {}{}", to_string(found.solution->verdict),
                              submission.solution.source.path.filename().native(),
                              result.is_unconfirmed() ? ", unconfirmed" : ""),
          .is_unconfirmed = result.inputs_are_guessed};
}

std::string save_counterexample(const Submission& submission, const ChallengeResult& result,
                                const Notify& notify) {
  const Package& package = *submission.package;
  return append_cases(folder_to_save_in(package, notify), std::string(challenges_set),
                      package.problem.signature, {case_for(submission, result)})[0];
}

}  // namespace judge
