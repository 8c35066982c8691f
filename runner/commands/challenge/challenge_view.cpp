#include "commands/challenge/challenge_view.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/encoding.h"
#include "base/text.h"
#include "json/writer.h"
#include "problem/form.h"
#include "report/excerpt.h"
#include "report/failure.h"
#include "report/json_report.h"
#include "report/search_caveats.h"
#include "report/submission_name.h"
#include "report/units.h"
#include "search/problem_generator.h"
#include "search/stored_cases.h"
#include "value/notation.h"

namespace judge {
namespace {

// A longer command is no longer something to paste.
constexpr size_t max_call_command_length = 1000;

bool has_lone_reference(const ChallengeResult& result) {
  return !result.references.are_named && result.references.members.size() == 1;
}

// AC says that answers were compared with trusted ones; a checker alone cannot tell that one is the
// best.
std::string verdict_label(const ChallengeResult& result, const Style& style) {
  if (result.is_unconfirmed()) return style.verdict(Verdict::Unsure);
  if (result.counterexample)
    return style.verdict(result.counterexample->result.solution->verdict, 3);
  return result.summary.answered > 0 && !has_lone_reference(result) && !result.disputed
             ? style.verdict(Verdict::Accepted, 3)
             : style.yellow("?  ");
}

std::string headline(const ChallengeReport& report) {
  const ChallengeResult& result = report.result;
  const SearchSummary& summary = result.summary;
  if (result.counterexample) {
    if (const auto& stored = result.counterexample->result.stored)
      return "found on the case " + one_line(stored->name());
    const Verdict seen = result.counterexample->result.solution->verdict;
    const std::string doubt =
        is_failure(seen) ? fmt::format("unconfirmed {}, ", to_string(seen)) : "unconfirmed, ";
    return fmt::format("{}found after {}, seed {}", result.is_unconfirmed() ? doubt : "",
                       counted(summary.tried, "input"), report.seed);
  }
  const bool has_reference = !result.references.empty();
  std::string_view outcome =
      result.checks_without_reference ? "passes the checker" : "no crash or broken limit";
  if (has_reference) outcome = "agrees";
  if (result.is_exhaustive() && summary.tried == 1)
    return fmt::format("{} on the only valid input", outcome);
  if (result.is_exhaustive())
    return fmt::format("{} on all {}", outcome, counted(summary.tried, "valid input"));
  return fmt::format("{} on {} in {}, seed {}", outcome,
                     counted(has_reference ? summary.answered : summary.tried, "input"),
                     format_time(summary.elapsed), report.seed);
}

std::vector<std::string> names_of(const References& references) {
  std::vector<std::string> names;
  names.reserve(references.members.size());
  for (const Reference& reference : references.members) names.push_back(reference.name());
  return names;
}

// Nothing if the user has named the references.
std::string reference_lines(const Package& package, const ChallengeResult& result) {
  constexpr size_t max_characters = 200;
  const References& references = result.references;
  const bool is_stored = result.counterexample && result.counterexample->result.stored;
  if (is_stored || (references.are_named && !references.empty())) return "";
  std::string text;
  if (references.empty()) {
    text = fmt::format("There is no reference, so {}.\n",
                       result.checks_without_reference
                           ? "the checker took each answer for the expected one too"
                           : "no answer was checked: only crashes and broken limits count");
  } else if (has_lone_reference(result)) {
    text = fmt::format("Only {} served as a reference, and one solution alone confirms nothing.\n",
                       one_line(references.members[0].name()));
  } else {
    text = fmt::format("References: {}.\n", one_line(join(names_of(references), ", ")));
  }
  if (!references.passed_over.empty()) {
    text += fmt::format("Passed over: {}.\n",
                        one_line(abbreviate(join(references.passed_over, "; "), max_characters)));
  }
  if (references.members.size() > 1) return text;
  return text + fmt::format("Name one with --reference FILE, or as \"reference\" in {}.\n",
                            one_line(problem_file(package)));
}

std::string reached_line(const ReachedLines& lines) {
  constexpr size_t max_named = 20;
  if (lines.total == 0) return "";
  if (lines.unreached.empty()) return "The search reached all of the solution's code.\n";
  const size_t count = lines.unreached.size();
  return fmt::format("The traced inputs reached {}% of the solution's code, and never {} {}{}.\n",
                     100 * (lines.total - count) / lines.total, count == 1 ? "line" : "lines",
                     fmt::join(std::span(lines.unreached).first(std::min(count, max_named)), ", "),
                     count > max_named ? fmt::format(" and {} more", count - max_named) : "");
}

std::string slow_growth_lines(const Problem& problem, const SlowGrowth& slow, const Style& style) {
  const auto times = [](SlowGrowth::Times both) {
    return fmt::format("{} to the reference's {}", format_time(both.solution),
                       format_time(both.reference));
  };
  return fmt::format(
      "{}\n  {}\n  It takes {} there, and {} on a quarter of it.\n",
      style.yellow(
          "It keeps the time limit, but is far slower than the reference and grows faster:"),
      brief_call(problem.signature, slow.input), times(slow.whole), times(slow.quarter));
}

// What a search that found nothing covered, and what it could not do.
std::string nothing_found_lines(const Problem& problem, const ChallengeResult& result,
                                const Style& style) {
  const SearchSummary& summary = result.summary;
  std::string text = coverage_lines(result.covered, style) + reached_line(result.lines);
  if (result.slow_growth) text += slow_growth_lines(problem, *result.slow_growth, style);
  if (const std::optional<InputResult>& slow = result.near_limit) {
    text += style.yellow(fmt::format(
                "One input takes {}. {} adds up the times of all its tests, so it may say TLE.",
                format_time(slow->solution->call_time), problem.signature.site->title)) +
            "\n";
    if (!result.slow_growth) text += "  " + brief_call(problem.signature, slow->input) + "\n";
  }
  if (result.has_only_small_inputs())
    text += style.yellow("Only small inputs were checked: it may still fail on large ones.") + "\n";
  if (result.disputed) {
    text += fmt::format("{}\n  {}\n  {}\n",
                        style.yellow("It agrees with the first reference, but another does not:"),
                        brief_call(problem.signature, result.disputed->input),
                        one_line(result.disputed->objection));
  }
  text += set_aside_line(problem, summary);
  if (summary.first_unanswered) {
    text += slow_reference_line(problem, summary);
    text += fmt::format(
        "So {} had no answer to compare with, and could only show a crash or a broken limit.\n",
        counted(summary.tried - summary.answered, "input"));
  }
  if (summary.rejected > 0 && !summary.has_seen_all()) {
    text += fmt::format("The validator rejected {} more.\n", with_commas(summary.rejected));
  }
  if (summary.total && !summary.has_seen_all()) {
    text += fmt::format("The constraints allow only {}; more --seconds would cover them all.\n",
                        counted(*summary.total, "input"));
  }
  if (result.inputs_are_guessed) text += guess_lines(problem, "Some inputs may be invalid");
  return text;
}

std::string call_command_line(const ChallengeReport& report, const Values& input) {
  std::string command = "judge call " + shell_name(report.submission);
  const ValueStyle notation = report.submission.package->problem.signature.site->value_style;
  for (const Value& argument : input) command += " " + shell_word(to_text(argument, notation));
  return command + report.flags;
}

std::string next_steps(const ChallengeReport& report, const InputResult& found) {
  if (!found.circumstances.earlier.empty()) return "";
  const bool is_sanitized = found.circumstances.is_sanitized;
  std::string text;
  if (found.solution->verdict == Verdict::RuntimeError && report.result.can_be_sanitized &&
      !is_sanitized) {
    text += "Add --sanitize to see the failing line.\n";
  }
  std::string command =
      found.stored && !found.stored->spelled.empty()
          ? fmt::format("judge test {} --case {}{}", shell_name(report.submission),
                        shell_word(found.stored->name()), report.flags)
          : call_command_line(report, found.input);
  if (is_sanitized && !contains(report.flags, "--sanitize")) command += " --sanitize";
  text += command.size() <= max_call_command_length ? "Run it again: " + one_line(command) + "\n"
                                                    : "--json FILE writes the whole input.\n";
  if (!report.saved_as.empty()) {
    return fmt::format("{}Saved as {}{}.\n", text, one_line(report.saved_as),
                       is_sanitized ? ", which fails under `judge test --sanitize`" : "");
  }
  return why_not_to_save(report.result).empty() ? text + "Add --save to keep it as a case.\n"
                                                : text;
}

std::string circumstance_lines(const Signature& signature, const Circumstances& circumstances) {
  if (circumstances.is_sanitized) {
    return signature.site->sanitizes
               ? fmt::format("This is under the sanitizers, as {} runs it.\n",
                             signature.site->title)
               : "This is under the sanitizers; without them, what it does is up to chance.\n";
  }
  if (circumstances.earlier.empty()) return "";
  std::string text = fmt::format(
      "It passes alone. {} runs all cases in one process, where a static, a global or a class "
      "variable keeps its value, and it fails after:\n",
      signature.site->title);
  for (const Values& input : circumstances.earlier)
    text += "  " + brief_call(signature, input) + "\n";
  return text;
}

std::string uncertainty_lines(const ChallengeReport& report, const InputResult& found) {
  const Package& package = *report.submission.package;
  const ChallengeResult& result = report.result;
  std::string text;
  if (result.uncertainty == Uncertainty::Answer)
    text = unsure_advice(package, found.solution->doubt);
  if (result.uncertainty == Uncertainty::LoneReference && !has_lone_reference(result))
    text = "Only one of the other solutions could answer this input, and it may be wrong.\n";
  if (result.uncertainty == Uncertainty::NoAnswer)
    text = "No reference has answered this input either, so the site may never use one like it.\n";
  if (result.uncertainty == Uncertainty::WrappedAnswer) {
    text =
        "The statement bounds the answer, and the expected one may have overflowed. A reference in "
        "Python would tell.\n";
  }
  if (result.inputs_are_guessed && !found.stored)
    text += guess_lines(package.problem, "The input may be invalid");
  return text;
}

std::string counterexample_lines(const ChallengeReport& report, const Style& style) {
  const Problem& problem = report.submission.package->problem;
  const ChallengeResult& result = report.result;
  const auto& [found, is_smallest] = *result.counterexample;
  const Signature& signature = problem.signature;
  std::string text =
      describe_failure(problem, found.input, found.expected(), *found.solution, style);
  if (!signature.site->runs_programs)
    text = style.bold(brief_call(signature, found.input)) + "\n" + indent(text, "  ");
  if (!signature.site->runs_programs && !found.expected() &&
      found.solution->verdict == Verdict::WrongAnswer && found.solution->actual) {
    text += fmt::format(
        "  {}  {}\n", style.dim("received"),
        excerpt_around(*found.solution->actual, {}, problem.signature.site->value_style).text);
  }
  if (!is_smallest) {
    text += can_edit_inputs(problem)
                ? "A smaller input may fail too: shrinking this one further would take too long.\n"
                : "The generator gave nothing smaller that fails. Shrinking it takes a validator, "
                  "and no unread constraints.\n";
  }
  if (found.solution->verdict == Verdict::WrongAnswer) text += indent(result.doubt, "");
  return text + circumstance_lines(problem.signature, found.circumstances) +
         uncertainty_lines(report, found) + next_steps(report, found);
}

std::string slow_growth_json(const SlowGrowth& slow) {
  const auto milliseconds = [](Seconds time) { return std::round(time.count() * 1e6) / 1e3; };
  return JsonObject()
      .add_json("args", json_array(slow.input))
      .add("cpu_ms", milliseconds(slow.whole.solution))
      .add("reference_cpu_ms", milliseconds(slow.whole.reference))
      .text();
}

}  // namespace

std::string format_challenge(const ChallengeReport& report, const Style& style) {
  const Package& package = *report.submission.package;
  const std::optional<Counterexample>& found = report.result.counterexample;
  const std::string details = found ? counterexample_lines(report, style)
                                    : nothing_found_lines(package.problem, report.result, style);
  return fmt::format("{} {}  {}  {}\n{}", verdict_label(report.result, style),
                     one_line(package.name), short_name(report.submission), headline(report),
                     indent(details + reference_lines(package, report.result), "  "));
}

std::string challenge_json(const ChallengeReport& report) {
  const ChallengeResult& result = report.result;
  JsonObject object;
  object.add("format", 1).add("tried", static_cast<int64_t>(result.summary.tried));
  object.add("exhaustive", result.is_exhaustive()).add_json("seed", std::to_string(report.seed));
  object.add("compared", static_cast<int64_t>(result.summary.answered));
  const std::vector<std::string>& unread = report.submission.package->problem.constraints.unread;
  if (!unread.empty())
    object.add_json("unread_constraints", json_array(Values(unread.begin(), unread.end())));
  if (result.has_only_small_inputs()) object.add("small_inputs_only", true);
  if (!result.references.are_named && !result.references.empty()) {
    const std::vector<std::string> names = names_of(result.references);
    object.add_json("references", json_array(Values(names.begin(), names.end())));
  }
  if (result.summary.set_aside > 0)
    object.add("set_aside", static_cast<int64_t>(result.summary.set_aside));
  if (!result.lines.unreached.empty())
    object.add_json("unreached_lines",
                    fmt::format("[{}]", fmt::join(result.lines.unreached, ", ")));
  if (result.disputed) object.add_json("disputed_args", json_array(result.disputed->input));
  if (result.slow_growth) object.add_json("slower", slow_growth_json(*result.slow_growth));
  if (!result.counterexample) return object.add_json("counterexample", "null").text() + "\n";
  if (result.is_unconfirmed()) object.add("unconfirmed", true);
  const InputResult& found = result.counterexample->result;
  if (const Signature& signature = report.submission.package->problem.signature;
      signature.site->runs_programs)
    object.add("input", signature.form().request(signature, found.input));
  if (found.circumstances.is_sanitized) object.add("sanitized", true);
  if (const std::vector<Values>& earlier = found.circumstances.earlier; !earlier.empty())
    object.add_json("earlier_args", json_array(Values(earlier.begin(), earlier.end())));
  std::string name = found.stored ? found.stored->name() : "challenge";
  if (!report.saved_as.empty()) name = report.saved_as;
  object.add_json("counterexample",
                  case_json(name, found.input, found.expected(), *found.solution));
  return object.text() + "\n";
}

}  // namespace judge
