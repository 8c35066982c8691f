#include "commands/scoreboard/scoreboard_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/text.h"
#include "json/writer.h"
#include "report/table.h"

namespace judge {
namespace {

constexpr size_t max_unused_files_shown = 20;

// Without it, Excel reads a CSV file in the system's legacy code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

Cell score_cell(const Score* score, bool has_points) {
  if (score == nullptr) return "-";
  return {score_text(*score) + (has_points ? " (" + points_text(score->points) + ")" : ""),
          score->verdict};
}

std::string format_lookalikes(const std::vector<Lookalikes>& groups) {
  std::string text = groups.empty() ? "" : fmt::format("\n{}:\n", lookalikes_heading);
  for (const auto& [problem, files] : groups)
    text += fmt::format("  {}: {}\n", one_line(problem), one_line(join(files, ", ")));
  return text;
}

std::string format_unused_files(const std::vector<UnusedFile>& files) {
  if (files.empty()) return "";
  std::string text = fmt::format("\n{} not counted:\n", counted(files.size(), "file"));
  for (size_t i = 0; i < files.size() && i < max_unused_files_shown; ++i)
    text += fmt::format("  {}: {}\n", one_line(files[i].path), one_line(files[i].reason));
  if (files.size() <= max_unused_files_shown) return text;
  return fmt::format("{}  and {} more, which --html and --json list\n", text,
                     with_commas(files.size() - max_unused_files_shown));
}

// A spreadsheet runs a cell that opens like a formula, even in quotes, unless an apostrophe leads.
std::string csv_text(std::string_view name) {
  std::string text = one_line(name);
  if (contains("=+-@", trim(text).substr(0, 1))) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string score_json(const Score* score) {
  if (score == nullptr) return "null";
  JsonObject object;
  object.add("verdict", std::string(to_string(score->verdict)));
  object.add("passed", static_cast<int64_t>(score->passed));
  object.add("cases", static_cast<int64_t>(score->cases));
  object.add_json("points", points_text(score->points));
  if (score->open_cases > 0) object.add("open_cases", static_cast<int64_t>(score->open_cases));
  if (score->is_open()) object.add("to_settle", score->to_settle);
  return object.add("file", score->file).text();
}

std::string json_lines(const std::vector<std::string>& elements) {
  return elements.empty() ? "[]" : "[\n  " + join(elements, ",\n  ") + "\n]";
}

}  // namespace

std::string format_scoreboard(const Scoreboard& board, const Style& style) {
  const std::vector<std::string> problems = board.problems_worth_showing();
  std::vector<Row> rows = {{"#", "contestant", "solved"}};
  if (!board.worth.empty()) rows[0].emplace_back("points");
  const bool has_open = board.open_cells() > 0;
  if (has_open) rows[0].emplace_back("open");
  const std::string alignment = "rl" + std::string(rows[0].size() - 2, 'r');
  for (const std::string& problem : problems) rows[0].emplace_back(one_line(problem));
  for (const Contestant& contestant : board.contestants) {
    Row row = {std::to_string(contestant.rank), one_line(contestant.name),
               std::to_string(contestant.solved())};
    if (!board.worth.empty()) row.emplace_back(points_text(contestant.points()));
    if (has_open) row.emplace_back(std::to_string(contestant.open_cells()));
    for (const std::string& problem : problems)
      row.push_back(score_cell(contestant.score_on(problem), board.worth.contains(problem)));
    rows.push_back(std::move(row));
  }
  return format_table(rows, alignment, style, 2) +
         style.fold(indent(describe_unshown_problems(board, problems.size()), "") +
                    (has_open ? "\n" : "") + describe_open_cells(board) +
                    format_lookalikes(board.lookalikes()) +
                    format_unused_files(board.unused_files));
}

std::string scoreboard_csv(const Scoreboard& board) {
  std::string csv = "contestant,solved";
  for (const std::string& problem : board.problems) csv += "," + csv_text(problem);
  if (!board.worth.empty()) csv += ",points";
  for (const auto& [problem, worth] : board.worth) csv += "," + csv_text(problem + " points");
  for (const std::string& problem : board.problems) csv += "," + csv_text(problem + " passed");
  if (board.open_cells() > 0) csv += ",open";
  for (const Contestant& contestant : board.contestants) {
    csv += fmt::format("\n{},{}", csv_text(contestant.name), contestant.solved());
    for (const std::string& problem : board.problems) {
      const Score* score = contestant.score_on(problem);
      csv.append(",").append(score == nullptr ? "" : to_string(score->verdict));
    }
    if (!board.worth.empty()) csv += "," + points_text(contestant.points());
    for (const auto& [problem, worth] : board.worth) {
      const Score* score = contestant.score_on(problem);
      csv += "," + points_text(score == nullptr ? 0 : score->points);
    }
    for (const std::string& problem : board.problems) {
      const Score* score = contestant.score_on(problem);
      csv += "," + (score == nullptr ? "" : std::to_string(score->passed));
    }
    if (board.open_cells() > 0) csv += fmt::format(",{}", contestant.open_cells());
  }
  const bool is_ascii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
  return fmt::format("{}{}\n", is_ascii ? "" : byte_order_mark, csv);
}

std::string scoreboard_json(const Scoreboard& board) {
  std::vector<std::string> contestants;
  for (const Contestant& contestant : board.contestants) {
    JsonObject problems;
    for (const std::string& problem : board.problems)
      problems.add_json(problem, score_json(contestant.score_on(problem)));
    JsonObject object;
    object.add("name", contestant.name).add("solved", static_cast<int64_t>(contestant.solved()));
    object.add("open", static_cast<int64_t>(contestant.open_cells()));
    object.add_json("points", points_text(contestant.points()));
    contestants.push_back(object.add_json("problems", problems.text()).text());
  }
  std::vector<std::string> unused;
  unused.reserve(board.unused_files.size());
  for (const UnusedFile& file : board.unused_files)
    unused.push_back(JsonObject().add("file", file.path).add("reason", file.reason).text());
  std::vector<std::string> lookalikes;
  for (const auto& [problem, files] : board.lookalikes()) {
    lookalikes.push_back(JsonObject()
                             .add("problem", problem)
                             .add("files", Value(Values(files.begin(), files.end())))
                             .text());
  }
  JsonObject report;
  report.add("format", 1).add("open", static_cast<int64_t>(board.open_cells()));
  report.add_json("contestants", json_lines(contestants));
  report.add_json("same_code", json_lines(lookalikes));
  return report.add_json("unused_files", json_lines(unused)).text() + "\n";
}

std::string describe_open_cells(const Scoreboard& board) {
  const size_t count = board.open_cells();
  if (count == 0) return "";
  std::string text = fmt::format("{} {} open, neither solved nor failed:\n", counted(count, "cell"),
                                 count == 1 ? "is" : "are");
  std::vector<std::pair<std::string, std::string>> headings;  // each with its cause
  for (const std::string& problem : board.problems) {
    std::map<std::pair<Verdict, std::string>, size_t> causes;
    for (const Contestant& contestant : board.contestants) {
      const Score* score = contestant.score_on(problem);
      if (score != nullptr && score->is_open()) ++causes[{score->verdict, score->to_settle}];
    }
    for (const auto& [cause, cells] : causes) {
      const std::string heading =
          fmt::format("{}, {} {}", one_line(problem), with_commas(cells), to_string(cause.first));
      const auto same =
          std::ranges::find(headings, cause.second, &std::pair<std::string, std::string>::second);
      if (same == headings.end()) {
        headings.emplace_back(heading, cause.second);
      } else {
        same->first += "; " + heading;
      }
    }
  }
  for (const auto& [heading, cause] : headings)
    text += fmt::format("  {}:\n{}", heading, indent(printable(cause), "    "));
  return text;
}

std::string describe_unshown_problems(const Scoreboard& board, size_t shown) {
  const size_t unshown = board.problems.size() - shown;
  return unshown == 0 ? ""
                      : fmt::format("Left out: {} that nobody tried.", counted(unshown, "problem"));
}

}  // namespace judge
