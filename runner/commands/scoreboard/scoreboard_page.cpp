#include <fmt/format.h>

#include "base/text.h"
#include "commands/scoreboard/scoreboard_view.h"
#include "report/html_page.h"

namespace judge {
namespace {

// A cell links to its panel, which shows only while it is the target; so the page needs no script.
constexpr std::string_view board_style = R"(
body { padding-bottom: 50vh; }
.board { width: auto; }
.board th, .board td { text-align: left; padding-right: 1.2rem; }
.board tbody th { position: sticky; left: 0; background: var(--page); }
.board a { color: inherit; text-decoration: none; }
.board a small { text-decoration: underline; }
aside {
  display: none; position: fixed; inset: auto 0 0; max-height: 45vh; overflow: auto;
  padding: 0 1.5rem 1rem; border-top: 2px solid var(--verdict); background: var(--page);
}
aside:target { display: block; }
aside a { float: right; color: var(--faint); }
@media (max-width: 40rem) {
  .board th, .board td { padding-right: 0.4rem; }
  .board tbody th { min-width: 5rem; white-space: normal; }
  aside { padding-inline: 0.6rem; }
}
)";

class BoardPage {
 public:
  explicit BoardPage(const Scoreboard& board)
      : board_(board),
        problems_(board.problems_worth_showing()),
        has_open_(board.open_cells() > 0) {}

  std::string body() {
    std::string head = "<th>#</th><th>contestant</th><th>solved</th>";
    if (!board_.worth.empty()) head += "<th>points</th>";
    if (has_open_) head += "<th>open</th>";
    for (const std::string& problem : problems_) head += "<th>" + escape_markup(problem) + "</th>";
    std::string rows;
    for (const Contestant& contestant : board_.contestants) rows += row(contestant);
    return fmt::format(
        "<h1>Scoreboard <small>{}, {}</small></h1>\n"
        "<div class=\"wide\"><table "
        "class=\"board\"><thead><tr>{}</tr></thead>\n<tbody>{}</tbody></table></div>\n"
        "<p>{}</p>\n{}{}{}",
        counted(board_.contestants.size(), "contestant"), counted(problems_.size(), "problem"),
        head, rows, describe_unshown_problems(board_, problems_.size()),
        has_open_ ? text_block(describe_open_cells(board_)) : "", lookalikes() + unused_files(),
        panels_);
  }

 private:
  std::string row(const Contestant& contestant) {
    std::string cells = fmt::format("<td>{}</td><th>{}</th><td>{}</td>", contestant.rank,
                                    escape_markup(contestant.name), contestant.solved());
    if (!board_.worth.empty()) cells += "<td>" + points_text(contestant.points()) + "</td>";
    if (has_open_) cells += fmt::format("<td>{}</td>", contestant.open_cells());
    for (const std::string& problem : problems_) cells += cell(contestant, problem);
    return "<tr>" + cells + "</tr>\n";
  }

  std::string cell(const Contestant& contestant, const std::string& problem) {
    const Score* score = contestant.score_on(problem);
    if (score == nullptr) return R"(<td title="no submission">&ndash;</td>)";
    const std::string file = escape_markup(score->file);
    const std::string verdict =
        badge(score->verdict) +
        (board_.worth.contains(problem) ? " <b>" + points_text(score->points) + "</b>" : "");
    if (score->verdict == Verdict::Accepted)
      return fmt::format(R"(<td title="{}">{}</td>)", file, verdict);
    panels_ += fmt::format(
        "<aside id=\"failure-{}\" class=\"{}\"><p><a href=\"#closed\">close</a>{} <b>{}</b>, {} "
        "<small>{}</small></p>{}</aside>\n",
        ++panel_count_, to_string(score->verdict), verdict, escape_markup(contestant.name),
        escape_markup(problem), file, text_block(score->first_failure));
    const std::string count = partial_count(*score);
    return fmt::format(R"(<td title="{}"><a href="#failure-{}">{} <small>{}</small></a></td>)",
                       file, panel_count_, verdict, count.empty() ? "why" : count);
  }

  std::string lookalikes() const {
    std::string items;
    for (const auto& [problem, files] : board_.lookalikes())
      items += fmt::format("<li>{}: <code>{}</code></li>\n", escape_markup(problem),
                           escape_markup(join(files, ", ")));
    return items.empty() ? ""
                         : fmt::format("<h2>Alike</h2>\n<p>{}:</p>\n<ul>{}</ul>\n",
                                       lookalikes_heading, items);
  }

  std::string unused_files() const {
    std::string items;
    for (const UnusedFile& file : board_.unused_files) {
      items += fmt::format("<li><code>{}</code>: {}</li>\n", escape_markup(file.path),
                           escape_markup(file.reason));
    }
    return items.empty() ? "" : "<h2>Files that do not count</h2>\n<ul>" + items + "</ul>\n";
  }

  const Scoreboard& board_;
  std::vector<std::string> problems_;
  bool has_open_;
  std::string panels_;
  size_t panel_count_ = 0;
};

}  // namespace

std::string scoreboard_page(const Scoreboard& board) {
  return html_page("judge scoreboard", BoardPage(board).body(), board_style);
}

}  // namespace judge
