#include "report/html_section.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/failure.h"
#include "report/html_charts.h"
#include "report/html_page.h"
#include "report/submission_name.h"
#include "report/units.h"

namespace judge {
namespace {

constexpr size_t max_failures_on_page = 10;
constexpr size_t max_message_characters = 4000;

std::string grid_row(const SolutionResult& result) {
  const bool has_run = !result.cases.empty();
  const std::set<Verdict>& declared = result.submission.solution.declared;
  const bool survives = result.verdict == Verdict::Accepted && !result.is_as_expected();
  return fmt::format(
      "<tr{}><th>{}{}</th><td>{}</td><td>{}</td><td>{}</td><td>{}</td>"
      "<td class=\"cases\">{}</td></tr>\n",
      survives ? " class=\"survivor\"" : "", escape_markup(short_name(result.submission)),
      survives ? fmt::format(" <strong>should get {}</strong>", to_string(declared)) : "",
      badge(result.verdict), has_run ? with_commas(result.count(Verdict::Accepted)) : "",
      has_run ? format_time(result.max_cpu_time()) : "",
      has_run ? format_memory(result.peak_memory_kb()) : "", verdict_strip(result));
}

std::string failure_list(const SolutionResult& result) {
  std::string body = text_block(describe_surprise(result)) + text_block(unsure_advice(result));
  if (result.cases.empty()) body += text_block(abbreviate(result.detail, max_message_characters));
  const std::vector<size_t> failing = result.failures();
  for (size_t i = 0; i < failing.size() && i < max_failures_on_page; ++i)
    body += text_block(describe_failure(result, failing[i], {}));
  if (body.empty()) return "";
  if (failing.size() > max_failures_on_page)
    body += text_block("and " + with_commas(failing.size() - max_failures_on_page) + " more");
  return fmt::format(
      "<details class=\"failures\"{}><summary>{} {} <small>{}{}</small></summary>"
      "<div>\n{}</div></details>\n",
      result.is_as_expected() ? "" : " open", badge(result.verdict),
      escape_markup(short_name(result.submission)),
      failing.empty() ? ""
                      : counted(failing.size(),
                                result.verdict == Verdict::Unsure ? "open case" : "failing case"),
      is_failure(result.verdict) && result.is_as_expected() ? " (as declared)" : "", body);
}

}  // namespace

std::string problem_section(std::span<const SolutionResult> results, double time_scale) {
  const ProblemHeading heading(results[0].package(), time_scale);
  std::vector<SolutionMarkup> solutions;
  for (const SolutionResult& result : results)
    solutions.push_back(solution_markup(result, heading));
  return open_section(heading, solutions);
}

ProblemHeading::ProblemHeading(const Package& package, double time_scale)
    : name(package.name),
      signature(declaration(package.problem.signature)),
      origin(to_string(package.problem.origin)),
      cases(package.cases.size()),
      limits{package.problem.limits.time * time_scale, package.problem.limits.memory_mb} {}

SolutionMarkup solution_markup(const SolutionResult& result, const ProblemHeading& heading) {
  return {grid_row(result), CasePlot::of_time(heading.limits).row(result),
          CasePlot::of_memory(heading.limits).row(result), failure_list(result)};
}

std::string open_section(const ProblemHeading& heading, std::span<const SolutionMarkup> solutions) {
  return fmt::format("<section><h2>{} <small>{}</small></h2>\n{}</section>\n",
                     escape_markup(heading.name), escape_markup(heading.signature),
                     section_body(heading, solutions, /*has_plots=*/true));
}

std::string section_body(const ProblemHeading& heading, std::span<const SolutionMarkup> solutions,
                         bool has_plots) {
  std::string grid;
  std::vector<std::string> times;
  std::vector<std::string> memories;
  std::string failures;
  for (const auto& [grid_part, time_part, memory_part, failures_part] : solutions) {
    grid += grid_part;
    times.push_back(time_part);
    memories.push_back(memory_part);
    failures += failures_part;
  }
  const std::string plots = !has_plots
                                ? ""
                                : fmt::format("<div class=\"plots\">{}{}</div>\n",
                                              CasePlot::of_time(heading.limits).figure(times),
                                              CasePlot::of_memory(heading.limits).figure(memories));
  return fmt::format(
      "<div class=\"wide\"><table "
      "class=\"grid\"><thead><tr><th>solution</th><th>verdict</th><th>passed</th>"
      "<th title=\"of a whole case, with starting it and passing its values\">max CPU</th>"
      "<th>memory</th><th class=\"cases\">{}, in order</th></tr></thead>\n"
      "<tbody>{}</tbody></table></div>\n{}{}",
      counted(heading.cases, "case"), grid, plots, failures);
}

}  // namespace judge
