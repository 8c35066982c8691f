#include <fmt/format.h>

#include "base/text.h"
#include "commands/scoreboard/scoreboard_view.h"
#include "report/html_page.h"

namespace judge {
namespace {

std::string points_out_of(double points, double worth) {
  return fmt::format("{} of {} points", points_text(points), points_text(worth));
}

std::string explanation(const Score& score) {
  if (score.verdict == Verdict::CompileError) return text_block(score.compile_error);
  std::string markup = score.is_open() ? "<p>It has no final mark yet.</p>\n" : "";
  if (!partial_count(score).empty() || score.verdict == Verdict::Accepted) {
    markup += fmt::format("<p>It passes {} of {}.{}</p>\n", with_commas(score.passed),
                          counted(score.cases, "case"),
                          score.verdict == Verdict::Accepted || !score.failing_examples.empty()
                              ? ""
                              : " The others are hidden.");
  }
  for (const std::string& example : score.failing_examples) markup += text_block(example);
  return markup;
}

std::string problem_feedback(const Scoreboard& board, const Contestant& contestant,
                             const std::string& problem) {
  const Score* score = contestant.score_on(problem);
  const auto worth = board.worth.find(problem);
  const std::string points =
      worth == board.worth.end()
          ? ""
          : points_out_of(score == nullptr ? 0 : score->points, worth->second);
  return fmt::format(
      "<section><h2>{} <small>{}</small></h2>\n{}</section>\n", escape_markup(problem), points,
      score == nullptr ? "<p>No solution was found among your files.</p>\n"
                       : fmt::format("<p>{} <code>{}</code></p>\n{}", badge(score->verdict),
                                     escape_markup(score->file), explanation(*score)));
}

}  // namespace

std::string feedback_page(const Scoreboard& board, const Contestant& contestant) {
  double worth = 0;
  for (const auto& [problem, points] : board.worth) worth += points;
  std::string body =
      fmt::format("<h1>{} <small>{} solved{}</small></h1>\n", escape_markup(contestant.name),
                  contestant.solved(),
                  board.worth.empty() ? "" : ", " + points_out_of(contestant.points(), worth));
  for (const std::string& problem : board.problems_worth_showing())
    body += problem_feedback(board, contestant, problem);
  const std::string own = contestant.name + "/";
  std::string unused;
  for (const auto& [path, reason] : board.unused_files) {
    if (path.starts_with(own))
      unused += fmt::format("<li><code>{}</code>: {}</li>\n",
                            escape_markup(path.substr(own.size())), escape_markup(reason));
  }
  if (!unused.empty()) body += "<h2>Files that do not count</h2>\n<ul>" + unused + "</ul>\n";
  return html_page("Feedback for " + contestant.name, body,
                   "section { margin-bottom: 1.5rem; } pre { margin-bottom: 0.5rem; }\n");
}

}  // namespace judge
