#include "report/search_caveats.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/text.h"
#include "report/failure.h"
#include "report/table.h"
#include "search/input_source.h"

namespace judge {

std::string guess_lines(const Problem& problem, std::string_view heading) {
  const auto list = [](const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += fmt::format("  - {}\n", one_line(item));
    return text;
  };
  if (!problem.constraints.unread.empty()) {
    return fmt::format("{}, as nothing checks these constraints:\n{}", heading,
                       list(problem.constraints.unread));
  }
  const std::vector<MissingKeys> missing = find_missing_keys(RuleBook(problem));
  if (missing.empty())
    return fmt::format("{}, as the right answer may break the bounds under \"answer\".\n", heading);
  return fmt::format(
      "{}, as bounds were guessed from the stored cases. problem.json lacks keys like these:\n{}",
      heading, list(missing_lines(missing)));
}

std::string coverage_lines(const Covered& covered, const Style& style) {
  if (covered.rows.empty()) return "";
  std::vector<Row> rows = {{"covered", "reached", "allowed"}};
  for (const CoverageRow& row : covered.rows)
    rows.push_back({one_line(row.subject), one_line(row.reached),
                    row.allowed.empty() ? "not stated" : one_line(row.allowed)});
  return format_table(rows, "", {style.has_colour, style.width - std::min<size_t>(style.width, 2)});
}

std::string slow_reference_line(const Problem& problem, const SearchSummary& summary) {
  if (!summary.first_unanswered) return "";
  const InputResult& first = *summary.first_unanswered;
  return fmt::format("The reference ran out of {} on {}\n",
                     first.references[0].result.verdict == Verdict::TimeLimit ? "time" : "memory",
                     brief_call(problem.signature, first.input));
}

std::string set_aside_line(const Problem& problem, const SearchSummary& summary) {
  if (!summary.first_set_aside) return "";
  const InputResult& first = *summary.first_set_aside;
  return fmt::format("{} {} set aside as probably invalid. The first: {}\n  {}\n",
                     counted(summary.set_aside, "input"), summary.set_aside == 1 ? "was" : "were",
                     brief_call(problem.signature, first.input), one_line(first.objection));
}

std::string describe_untrusted(const UntrustedReference& error) {
  const Case& test = error.test;
  const std::string failure =
      describe_failure(error.problem, test.input(), &test.expected, error.result, {});
  std::string text =
      fmt::format("{}\n  {}\n{}", error.what(), brief_call(error.problem.signature, test.input()),
                  indent(failure, "    "));
  text.pop_back();
  return text;
}

}  // namespace judge
