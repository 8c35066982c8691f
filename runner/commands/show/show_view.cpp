#include "commands/show/show_view.h"

#include <fmt/format.h>
#include "base/encoding.h"
#include "base/text.h"
#include "formats/json/constraint_fields.h"
#include "formats/json/program_fields.h"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

// The label stands before the first line only.
std::string labelled(std::string_view label, const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty())
      text += fmt::format("  {:<13}{}\n", text.empty() ? label : "", one_line(line));
  }
  return text;
}

// In the words of problem.json, where one would change them.
Lines constraint_lines(const Problem& problem) {
  Lines lines;
  for (const std::string& name : qualified_names(problem.signature)) {
    const Keys& keys = problem.constraints.keys_of(name);
    if (!keys.empty()) lines.push_back(name + ": {" + format_members(keys) + "}");
  }
  for (const Keys& rule : problem.constraints.rules) {
    const Formula* condition = find_value(rule, rule_key::condition);
    lines.push_back(condition != nullptr ? to_string(*condition) : format_rule(rule));
  }
  if (const Keys& keys = problem.constraints.answer; !keys.empty())
    lines.push_back("the answer: {" + format_members(keys) + "}");
  return lines.empty() ? Lines{"none stated"} : lines;
}

Lines limit_lines(const Problem& problem) {
  const double seconds = problem.limits.time.count();
  Lines lines = {fmt::format("{} s, {} MB", seconds, problem.limits.memory_mb)};
  for (const auto& [language, factor] : problem.time_factors)
    lines.push_back(
        fmt::format("{:g} s in {}", seconds * factor, language_named(language)->syntax().title));
  if (problem.mimics_site)
    lines.emplace_back("as on the site: C++ is sanitized, and globals last between cases");
  return lines;
}

Lines checker_lines(const Problem& problem) {
  const Checker& checker = problem.checker;
  if (!checker.file.empty()) return {checker.file + " decides"};
  if (!checker.output_validator.empty()) return {checker.output_validator + " decides"};
  if (checker.tokens != TokenRules()) return {format_token_rules(checker.tokens)};
  Lines lines;
  if (const Tolerance tolerance = checker.tolerance; tolerance != Tolerance{}) {
    lines.push_back(fmt::format("within {}, {}", tolerance.error,
                                tolerance.is_absolute ? "absolute" : "absolute or relative"));
  }
  if (checker.order == OrderRule::Any) lines.emplace_back("in any order");
  if (checker.order == OrderRule::Unknown) lines.emplace_back("another order is UNSURE");
  if (checker.inner_order == OrderRule::Any) lines.emplace_back("each element in any order");
  if (checker.inner_order == OrderRule::Unknown)
    lines.emplace_back("another order within an element is UNSURE");
  if (problem.needs_checker)
    lines.emplace_back("several may be right, and there is no checker yet");
  return lines;
}

}  // namespace

std::string format_sheet(const ProblemSheet& sheet, const Style& style) {
  const Problem& problem = sheet.package.problem;
  Lines sets;
  for (const auto& [name, count] : sheet.sets) sets.push_back(name + ": " + counted(count, "case"));
  for (const SeededSet& set : problem.seeded_sets)
    sets.push_back(fmt::format("{}: up to {}, from a seed", set.name, counted(set.count, "case")));
  Lines solutions;
  for (const fs::path& file : sheet.solutions)
    solutions.push_back(display_path(file) +
                        (file.filename() == problem.reference ? " (the reference)" : ""));

  std::string text;
  for (const std::string_view line : split_lines(trim(sheet.statement)))
    text += printable(line) + "\n";
  if (!text.empty()) text += "\n";
  text += style.bold(one_line(sheet.package.name)) + "\n";
  text += labelled("origin", {to_string(problem.origin)});
  text += labelled("tags", {join(problem.tags, ", ")});
  text += labelled("source", {problem.origin.url});
  const Signature& signature = problem.signature;
  text += labelled("signature",
                   {signature.site->runs_programs
                        ? "a program that reads standard input"
                        : "class " + signature.class_name + ": " + declaration(signature)});
  if (signature.layout)
    text += labelled("input", {layout_json(*signature.layout, signature.parameters())});
  text += labelled("limits", limit_lines(problem));
  text += labelled("constraints", constraint_lines(problem));
  text += labelled("not checked", problem.constraints.unread);
  text += labelled("validator", {problem.validator});
  text += labelled("generator", {problem.generator});
  Lines points;
  for (const auto& [set, worth] : problem.points)
    points.push_back(fmt::format("{}: {}", set, worth));
  text += labelled("points", {join(points, ", ")});
  text += labelled("answers", checker_lines(problem));
  text += labelled("sets", sets.empty() ? Lines{"none"} : sets);
  return text + labelled("solutions", solutions.empty() ? Lines{"none"} : solutions);
}

}  // namespace judge
