#include "commands/generate/generate_view.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/text.h"
#include "report/search_caveats.h"
#include "value/notation.h"

namespace judge {

namespace {

std::string shortfall_lines(const Problem& problem, const GenerateRequest& request,
                            const GenerateResult& made) {
  if (made.summary.first_unanswered)
    return slow_reference_line(problem, made.summary) + "So the cases stay smaller.\n";
  if (made.cases.size() == request.count) return "";
  if (made.is_full)
    return "More would make the file too large; another --set and --seed can hold them.\n";
  return made.summary.elapsed < request.plan.time ? "There are no more inputs.\n"
                                                  : "No more turned up within --seconds.\n";
}

std::string brief_value(const Value& value, const Problem& problem) {
  return one_line(abbreviate(to_text(value, problem.signature.site->value_style), 24));
}

std::string answers_line(const Problem& problem, const std::vector<Case>& cases,
                         const Style& style) {
  constexpr size_t max_named = 3;
  std::map<Value, size_t> counts;
  for (const Case& test : cases) ++counts[test.expected];
  std::vector<std::pair<Value, size_t>> commonest(counts.begin(), counts.end());
  std::ranges::stable_sort(commonest, std::greater(), &std::pair<Value, size_t>::second);
  std::string line = "Answers: " + with_commas(counts.size()) + " different";
  for (size_t i = 0; i < std::min(max_named, commonest.size()) && commonest[i].second > 1; ++i) {
    line += fmt::format("{} {} in {}", i == 0 ? ";" : ",", brief_value(commonest[i].first, problem),
                        counted(commonest[i].second, "case"));
  }
  // Of a yes or a no, one is bound to have half.
  const bool is_lopsided =
      cases.size() >= 5 && commonest[0].second * 4 > cases.size() * (counts.size() == 2 ? 3 : 2);
  if (!is_lopsided) return line + ".\n";
  return line + ".\n" +
         style.yellow("Most cases have the same answer; a generator can make harder ones.") + "\n";
}

std::string wrong_solution_line(const WrongSolution& wrong, const Style& style) {
  const std::string name = one_line(wrong.file.filename().native());
  if (wrong.verdict == Verdict::Unsure)
    return style.red(name + " is only UNSURE") + "; `judge test` tells why";
  if (wrong.survives()) {
    return style.red(name + " still passes") + ": " +
           (wrong.obstacle.empty() ? "it fails " + wrong.added + " only now and then"
                                   : wrong.obstacle);
  }
  if (!wrong.is_broken()) return style.red(name + " does not build") + "; `judge test` tells why";
  std::vector<std::string> facts;
  if (!wrong.is_as_declared)
    facts.push_back(fmt::format("gets {}, not as declared", to_string(wrong.verdict)));
  if (!wrong.added.empty()) facts.push_back("passed, so " + wrong.added + " was added");
  if (wrong.broken_by.size() == 1 && wrong.has_run_all)
    facts.push_back("fails only " + (wrong.added.empty() ? one_line(wrong.broken_by[0]) : "that"));
  return facts.empty() ? "" : name + " " + join(facts, "; it ");
}

}  // namespace

std::string format_strength(const Strength& strength, const GenerateResult& made,
                            const Style& style) {
  if (strength.wrong.empty()) {
    const std::vector<size_t>& unreached = strength.lines.unreached;
    const std::string name = one_line(made.reference.source.path.filename().native());
    if (strength.lines.total == 0) return "";
    if (unreached.empty()) return fmt::format("The cases reach every line of {}.\n", name);
    return style.yellow(fmt::format("No case reaches {} {} of {}.",
                                    unreached.size() == 1 ? "line" : "lines",
                                    fmt::join(unreached, ", "), name)) +
           "\n";
  }
  std::string details;
  for (const WrongSolution& wrong : strength.wrong)
    details += indent(wrong_solution_line(wrong, style), "  ");
  const auto broken = std::ranges::count_if(strength.wrong, &WrongSolution::is_broken);
  return fmt::format("The cases break {} of {}\n{}", broken,
                     counted(strength.wrong.size(), "wrong solution"), details);
}

std::string format_answering(const Package& package, const Answering& answering) {
  std::string text = fmt::format(
      "Answered {} of {}: {} new, {} changed, {} as before\n",
      counted(answering.filled + answering.renewed.size() + answering.confirmed, "case"),
      one_line(display_path(package.folder)), with_commas(answering.filled),
      with_commas(answering.renewed.size()), with_commas(answering.confirmed));
  for (const auto& [name, before, after] : answering.renewed) {
    text += fmt::format("  {}: {} is now {}\n", one_line(name),
                        brief_value(before, package.problem), brief_value(after, package.problem));
  }
  return text;
}

std::string format_generated(const Package& package, const GenerateRequest& request,
                             const GenerateResult& made, const Style& style) {
  const Problem& problem = package.problem;
  std::string details;
  if (!made.cases.empty()) {
    details = coverage_lines(made.covered, style) + answers_line(problem, made.cases, style);
    if (!made.covered.has_largest)
      details += style.yellow("The cases are all small, beside what the constraints allow.") + "\n";
  }
  if (made.added < made.cases.size()) {
    details +=
        fmt::format("It had {} of them already.\n", with_commas(made.cases.size() - made.added));
  }
  details += shortfall_lines(problem, request, made) + set_aside_line(problem, made.summary);
  if (lacks_checker(problem))
    details +=
        "A right solution may be UNSURE on them, as several answers may be right and the problem "
        "has no checker.\n";
  if (made.inputs_are_guessed)
    details += guess_lines(problem, "The cases are unconfirmed, and a failure on one is UNSURE");
  return fmt::format("Made {} for the set {} of {}\n{}", counted(made.cases.size(), "case"),
                     one_line(request.set), one_line(display_path(made.folder)),
                     indent(details, "  "));
}

}  // namespace judge
