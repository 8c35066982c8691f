#include "commands/import/import_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/encoding.h"
#include "base/text.h"
#include "commands/import/import_record.h"

namespace judge {
namespace {

// More than these would not fit a screen with their files and warnings.
constexpr size_t max_shown_one_by_one = 5;

std::string_view flaw_text(Flaw flaw) {
  constexpr std::array texts = {"computed by the code", "damaged when saved",
                                "with a made-up answer", "against the constraints",
                                "at odds with a stored case"};
  return texts.at(static_cast<size_t>(flaw));
}

std::string left_out_text(const std::map<Flaw, size_t>& left_out) {
  std::vector<std::string> parts;
  parts.reserve(left_out.size());
  for (const auto& [flaw, count] : left_out)
    parts.push_back(fmt::format("{} {}", counted(count, "case"), flaw_text(flaw)));
  return join(parts, ", ");
}

std::string imported_content(const ImportItem& item) {
  const std::string source = one_line(display_path(item.source));
  if (item.kind == ImportItem::Kind::Solution)
    return (item.is_starter ? "a starter from " : "a solution from ") + source;
  if (item.kind == ImportItem::Kind::Tests) return counted(item.tests, "test") + " from " + source;
  std::vector<std::string> parts;
  if (item.kind == ImportItem::Kind::Statement || item.kind == ImportItem::Kind::Package)
    parts.push_back(counted(item.examples, "example"));
  if (item.tests > 0) parts.push_back(counted(item.tests, "test") + " from " + source);
  if (item.unread_constraints > 0)
    parts.push_back(counted(item.unread_constraints, "constraint") + " not understood");
  return item.declaration + "  " + join(parts, ", ");
}

std::string labelled_lines(const std::string& label, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("  {}{}\n", label, one_line(line));
  return text;
}

std::string reading_lines(const ImportItem& item, Style style) {
  return labelled_lines("", item.decisions) + labelled_lines("changed ", item.changes) +
         labelled_lines("kept ", item.kept) + labelled_lines("", item.remarks) +
         labelled_lines(style.yellow("warning:") + " ", item.warnings);
}

std::string written_lines(const ImportItem& item, Style style) {
  std::string text;
  for (const fs::path& file : item.written) {
    const bool is_starter = item.is_starter && file == item.solution;
    text += style.dim(fmt::format("  wrote {}{}", one_line(display_path(file)),
                                  is_starter ? ", a starter" : "")) +
            "\n";
  }
  return text;
}

void show_imported(const ImportItem& item, Console& console) {
  const Style style = console.style();
  std::string text =
      fmt::format("{}  {}{}\n", style.bold(one_line(item.problem)), imported_content(item),
                  item.written.empty() ? style.dim("  (there already)") : "");
  text += written_lines(item, style) + reading_lines(item, style);
  if (item.is_outdated) {
    text += fmt::format(
        "  {} problem.json and the statement differ on which answers are right; add --refresh to "
        "renew it\n",
        style.yellow("warning:"));
  }
  if (item.stay_deleted > 0) {
    text +=
        fmt::format("  left out {} of it that you deleted; to undo that, delete testdata/{}/{}\n",
                    counted(item.stay_deleted, "part"), one_line(item.problem), record_file);
  }
  if (!item.left_out.empty()) {
    text += fmt::format("  {} {}; see testdata/{}/{}\n", style.yellow("left out:"),
                        left_out_text(item.left_out), one_line(item.problem), notes_file);
  }
  console.print(text);
}

struct ImportTotals {
  std::set<std::string> problems;
  std::set<std::string> changed;
  std::set<std::string> warned;
  std::set<std::string> outdated;
  std::set<fs::path> failed;
  size_t decisions = 0;
  size_t stay_deleted = 0;
  size_t cases = 0;
  size_t solutions = 0;
  size_t references = 0;
  std::map<Flaw, size_t> left_out;

  explicit ImportTotals(const std::vector<ImportItem>& items) {
    for (const ImportItem& item : items) {
      if (!item.error.empty()) failed.insert(item.source);
      if (item.problem.empty()) continue;
      problems.insert(item.problem);
      if (!item.written.empty()) changed.insert(item.problem);
      if (!item.written.empty() && !item.warnings.empty()) warned.insert(item.problem);
      if (item.is_outdated) outdated.insert(item.problem);
      decisions += item.decisions.size();
      stay_deleted += item.stay_deleted;
      cases += item.cases_added;
      solutions += item.solutions_added;
      references += item.references_added;
      for (const auto& [flaw, count] : item.left_out) left_out[flaw] += count;
    }
  }
};

std::string added_line(const ImportTotals& totals) {
  std::string text = "Imported " + counted(totals.changed.size(), "problem");
  if (!totals.changed.empty()) {
    text += fmt::format(": {} and {}", counted(totals.cases, "case"),
                        counted(totals.solutions, "solution"));
  }
  if (totals.references > 0) text += fmt::format(" ({})", counted(totals.references, "reference"));
  if (const size_t kept = totals.problems.size() - totals.changed.size(); kept > 0)
    text += fmt::format("; {} there already", with_commas(kept));
  return text + ".\n";
}

std::string ignored_text(Ignored kind, size_t count) {
  constexpr std::array<std::pair<const char*, const char*>, 5> texts = {{
      {"source", " of no known problem"},
      {"source", " with another signature than the problem's"},
      {"source", " in another language"},
      {"set", " of tests of no known problem"},
      {"other file", ""},
  }};
  const auto [noun, remark] = texts.at(static_cast<size_t>(kind));
  return counted(count, noun) + remark;
}

std::string import_summary(const ImportResult& result, bool has_details, Style style) {
  const ImportTotals totals(result.items);
  std::string text = added_line(totals);
  const auto add = [&](std::string_view label, const std::string& line) {
    if (!line.empty()) text += style.dim(fmt::format("  {:<15}", label)) + line + "\n";
  };
  if (!totals.failed.empty())
    add("failed", counted(totals.failed.size(), "file") + ", named above");
  if (!has_details) {
    for (const auto& [flaw, count] : totals.left_out)
      add(flaw == totals.left_out.begin()->first ? "left out" : "", left_out_text({{flaw, count}}));
    if (!totals.warned.empty()) add("warnings", "on " + counted(totals.warned.size(), "problem"));
    if (totals.decisions > 0)
      add("decided", counted(totals.decisions, "time") + " which answers are right");
    if (!totals.left_out.empty() || !totals.warned.empty() || totals.decisions > 0)
      add("details", fmt::format("testdata/*/{}", notes_file));
    if (totals.stay_deleted > 0)
      add("still deleted", with_commas(totals.stay_deleted) + " of the cases and solutions");
    if (!totals.outdated.empty())
      add("outdated", counted(totals.outdated.size(), "problem") +
                          ", on which answers are right; add --refresh");
  }
  std::map<std::string, size_t> kinds;
  for (const UnsupportedProblem& problem : result.unsupported) ++kinds[problem.kind];
  std::vector<std::string> unsupported;
  unsupported.reserve(kinds.size());
  for (const auto& [kind, count] : kinds)
    unsupported.push_back(fmt::format("{} {}", with_commas(count), one_line(kind)));
  add("not supported", join(unsupported, ", "));
  for (const auto& [kind, count] : result.ignored)
    add(kind == result.ignored.begin()->first ? "ignored" : "", ignored_text(kind, count));
  return text;
}

std::string step_after_import(const std::vector<ImportItem>& items) {
  const ImportItem* last = nullptr;
  std::set<std::string> problems;
  for (const ImportItem& item : items) {
    if (!item.problem.empty()) problems.insert(item.problem);
    if (!item.solution.empty()) last = &item;
  }
  if (problems.size() > 1) return "Next: judge list, or judge test --brief\n";
  if (last == nullptr) return "";
  return fmt::format("{}: judge test {}\n", last->is_starter ? "Fill in the starter, then" : "Next",
                     one_line(shell_word(display_path(last->solution))));
}

void show_errors(const std::vector<ImportItem>& items, Console& console) {
  const auto errors = static_cast<size_t>(
      std::ranges::count_if(items, [](const ImportItem& item) { return !item.error.empty(); }));
  for (const ImportItem& item : items) {
    const size_t shown = errors <= max_shown_one_by_one ? std::string::npos : item.error.find('\n');
    if (!item.error.empty()) console.error(item.error.substr(0, shown));
  }
}

// One that looks like any other problem is named even among many.
void show_unsupported(const std::vector<UnsupportedProblem>& problems, Console& console) {
  for (const auto& [source, kind, cause, usual_cause, is_named] : problems) {
    if (cause.empty() && !is_named && problems.size() > max_shown_one_by_one) continue;
    console.print(one_line(fmt::format("{}: not supported: {}", display_path(source),
                                       cause.empty() ? usual_cause : cause)) +
                  "\n");
  }
}

}  // namespace

void show_refresh(const ImportResult& result, Console& console) {
  const Style style = console.style();
  size_t read = 0;
  size_t changed = 0;
  for (const ImportItem& item : result.items) {
    if (!item.error.empty()) continue;
    ++read;
    changed += item.changes.empty() ? 0 : 1;
    if (item.changes.empty() && item.warnings.empty() && result.items.size() > max_shown_one_by_one)
      continue;
    console.print(fmt::format("{}{}\n{}{}", style.bold(one_line(item.problem)),
                              item.changes.empty() ? style.dim("  (no change)") : "",
                              written_lines(item, style), reading_lines(item, style)));
  }
  show_errors(result.items, console);
  console.print(fmt::format("Read {} afresh; {} changed.\n", counted(read, "statement"),
                            with_commas(changed)));
}

void show_import(const ImportResult& result, Console& console) {
  const bool has_details = result.items.size() <= max_shown_one_by_one;
  for (const ImportItem& item : result.items) {
    if ((has_details || !item.changes.empty() || item.kind == ImportItem::Kind::Package) &&
        !item.problem.empty())
      show_imported(item, console);
  }
  show_errors(result.items, console);
  show_unsupported(result.unsupported, console);
  if (result.items.size() != 1 || !result.ignored.empty() || !result.unsupported.empty())
    console.print(import_summary(result, has_details, console.style()));
  console.print(step_after_import(result.items));
}

}  // namespace judge
