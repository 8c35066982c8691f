#include "search/input_runner.h"

#include <algorithm>
#include "base/error.h"
#include "base/text.h"
#include "problem/form.h"

namespace judge {

void check_without_reference(Referee& referee, const Values& input, CaseResult& result) {
  if (result.verdict != Verdict::Accepted) return;
  try {
    result.take(referee.check(input, *result.actual, *result.actual));
  } catch (const JudgeError&) {
    return;
  }
}

void add_reference_run(const SearchSetup& setup, InputResult& result, size_t index,
                       CaseResult run) {
  const References& references = setup.references;
  const auto name = [&] { return references.members[index].name(); };
  if (run.verdict == Verdict::Accepted) {
    if (const auto broken = setup.answer_rules.find_violation(result.input, *run.actual))
      result.set_aside(fmt::format("by {}, {}", name(), *broken));
  } else if (!run.is_over_limit) {
    if (references.are_named && references.members.size() == 1 && !setup.may_be_invalid())
      throw JudgeError("the reference failed: {} {}", to_string(run.verdict), run.detail);
    result.set_aside(fmt::format("{} fails: {}", name(), run.detail));
  }
  result.references.push_back({index, std::move(run)});
}

InputRunner::InputRunner(const SearchSetup& setup, const std::stop_token& stop)
    : setup_(setup),
      referee_(setup.judge, setup.package),
      solution_(setup.judge, setup.package, setup.solution, stop),
      traced_solution_(setup.judge, setup.package, setup.traced.program, stop),
      stop_(stop) {
  for (const Reference& reference : setup.references.members)
    references_.emplace_back(setup.judge, setup.package, reference.program, stop);
}

InputResult InputRunner::run(Values input, const TimeShares& shares,
                             const Circumstances& suspected) {
  const Problem& problem = setup_.package.problem;
  InputResult result{std::move(input)};
  try {
    if (!problem.validator.empty() && referee_.find_violation(result.input)) {
      result.validity = InputResult::Validity::Rejected;
      return result;
    }
    for (size_t i = 0; i < shares.references.size() && !result.expected(); ++i)
      ask_reference(result, i, shares.references[i]);
    // An invalid input makes programs hang as readily as crash.
    const bool is_suspect =
        setup_.may_be_invalid() && !result.references.empty() && !result.expected();
    if (!setup_.solution || shares.solution == 0 || !result.is_valid() || is_suspect) return result;
    run_solution(result, shares.solution, suspected);
  } catch (const JudgeError& error) {
    throw JudgeError(error.what() + input_line(problem.signature, result.input));
  }
  return result;
}

void InputRunner::cross_check(InputResult& result, const TimeShares& shares) {
  const bool is_failed = result.solution && is_failure(result.solution->verdict);
  const bool is_wrong = is_failed && result.solution->verdict == Verdict::WrongAnswer;
  // An answer that is wanted for its own sake is going to be stored.
  if (!setup_.solution || is_wrong || (is_failed && setup_.needs_an_answer()))
    check_expected(result, shares);
  if (!setup_.solution && may_have_wrapped(setup_, result))
    result.set_aside("its answer may have overflowed, which a reference in Python would tell");
  const Problem& problem = setup_.package.problem;
  if (setup_.solution || !result.expected() ||
      (problem.checker.file + problem.checker.output_validator).empty())
    return;
  const Ruling ruling = referee_.check(result.input, *result.expected(), *result.expected());
  if (is_failure(ruling.verdict)) {
    throw JudgeError("the reference is wrong: {}{}", ruling.detail,
                     input_line(problem.signature, result.input));
  }
}

void InputRunner::check_expected(InputResult& result, const TimeShares& shares) {
  ask_other_references(result, shares);
  if (result.is_valid()) look_for_overflow(result);
}

void InputRunner::ask_other_references(InputResult& result, const TimeShares& shares) {
  // Whether a broken limit is the solution's fault depends on one getting through.
  const bool needs_any = result.has_failed() && !result.expected();
  try {
    for (size_t i = 0; i < shares.references.size(); ++i) {
      if (std::ranges::count(result.references, i, &InputResult::ReferenceRun::index) == 0)
        ask_reference(result, i, needs_any && !result.expected() ? 1 : shares.references[i]);
    }
  } catch (const JudgeError& error) {
    throw JudgeError(error.what() + input_line(setup_.package.problem.signature, result.input));
  }
}

void InputRunner::ask_reference(InputResult& result, size_t index, double share) {
  if (share == 0 || !result.is_valid()) return;
  CaseResult run = references_[index].run(result.input, share, result.expected());
  if (run.verdict == Verdict::JudgeError) throw JudgeError(run.detail);
  if (result.expected() && run.actual) {
    if (is_failure(run.verdict)) {
      const std::vector<Reference>& members = setup_.references.members;
      return result.set_aside(fmt::format("{} and {} disagree",
                                          members[result.first_answer()->index].name(),
                                          members[index].name()));
    }
    run.verdict = Verdict::Accepted;  // another answer that may be right is no disagreement
  }
  add_reference_run(setup_, result, index, std::move(run));
}

void InputRunner::look_for_overflow(InputResult& result) {
  if (setup_.references.empty()) return;
  const size_t index = result.first_answer() ? result.first_answer()->index : 0;
  const Reference& reference = setup_.references.members[index];
  if (reference.solution.language->has_exact_integers() || !reference.traced.get()) return;
  // An overflow that changes no answer is meant, as in a hash, unless the site would report it.
  const bool is_sanitized = reference.traced.get()->is_sanitized();
  if (has_exact_answer(setup_, result) && !(is_sanitized && setup_.site().sanitizes)) return;
  const auto [runner, is_new] = traced_references_.try_emplace(index, setup_.judge, setup_.package,
                                                               reference.traced.get(), stop_);
  const CaseResult run = runner->second.run(result.input, 1);
  if (!shows_fault(run) || (!run.actual && !is_sanitized)) return;
  const std::string name = reference.name();
  result.set_aside(run.actual ? name + " overflows" : name + " fails: " + run.detail);
}

void InputRunner::run_solution(InputResult& result, double share, const Circumstances& suspected) {
  result.circumstances = {};
  CaseResult& run = result.solution.emplace(solution_.run(result.input, share, result.expected()));
  if (run.verdict == Verdict::JudgeError) throw JudgeError(run.detail);
  if (!result.expected() && setup_.checks_without_reference)
    check_without_reference(referee_, result.input, run);
  // A site that sanitizes stops at the report, before there is any answer.
  if (suspected.is_sanitized && (!is_failure(run.verdict) || setup_.site().sanitizes))
    run_sanitized(result);
  if (!suspected.earlier.empty() && !is_failure(run.verdict)) run_after(result, suspected.earlier);
}

void InputRunner::run_sanitized(InputResult& result) {
  const double share = std::max(1.0, setup_.traced.share);
  const auto crashes = [](const CaseResult& run) { return !run.actual && shows_fault(run); };
  CaseResult run = traced_solution_.run(result.input, share);
  if (!crashes(run)) return;
  if (!optimised_ && setup_.traced.optimised.get())
    optimised_.emplace(setup_.judge, setup_.package, setup_.traced.optimised.get(), stop_);
  if (optimised_ && !crashes(optimised_->run(result.input, share))) return;
  result.solution = std::move(run);
  result.circumstances.is_sanitized = true;
}

void InputRunner::run_after(InputResult& result, const std::vector<Values>& earlier) {
  std::vector<const Values*> batch;
  batch.reserve(earlier.size() + 1);
  for (const Values& input : earlier) batch.push_back(&input);
  batch.push_back(&result.input);
  std::vector<CaseResult> runs = solution_.run_in_turn(batch, 1);
  CaseResult& run = runs.back();
  // The batch as a whole had the limits of one case.
  if (runs.size() < batch.size() || run.is_over_limit || run.verdict == Verdict::OutputLimit)
    return;
  if (run.verdict == Verdict::Accepted && result.expected())
    run.take(referee_.check(result.input, *result.expected(), *run.actual));
  if (!is_failure(run.verdict)) return;
  result.solution = std::move(run);
  result.circumstances.earlier = earlier;
}

std::string input_line(const Signature& signature, const Values& input) {
  constexpr size_t max_characters = 500;
  return "\n  input: " + abbreviate(call_text(signature, input), max_characters);
}

}  // namespace judge
