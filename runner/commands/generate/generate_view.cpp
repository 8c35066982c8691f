#include "commands/generate/generate_view.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/text.h"
#include "report/search_caveats.h"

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

}  // namespace

std::string format_generated(const Package& package, const GenerateRequest& request,
                             const GenerateResult& made, const Style& style) {
  const Problem& problem = package.problem;
  std::string details;
  if (!made.cases.empty()) {
    details = coverage_lines(made.covered, style);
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
