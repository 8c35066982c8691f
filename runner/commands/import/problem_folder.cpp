#include "commands/import/problem_folder.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"
#include "commands/import/inputs.h"
#include "commands/import/library_facts.h"
#include "commands/import/result_width.h"
#include "formats/json/case_file.h"
#include "formats/json/problem_file.h"
#include "formats/topcoder/origin.h"
#include "json/reader.h"
#include "judge/referee.h"
#include "source/source.h"

namespace judge {
namespace {

// Never write what cannot be read back.
std::string checked_json(const Problem& problem, const fs::path& source) {
  std::string json = format_problem(problem);
  parse_problem({display_path(source) + ", as problem.json", json});
  return json;
}

// Only a limit that is not the default can have come from the statement.
void warn_of_other_limits(const Limits& stated, const Limits& kept, ImportItem& item) {
  if ((stated.time != Limits().time && stated.time != kept.time) ||
      (stated.memory_mb != Limits().memory_mb && stated.memory_mb != kept.memory_mb)) {
    item.warnings.push_back(
        fmt::format("problem.json keeps its limits; this statement gives {} s and {} MB",
                    stated.time.count(), stated.memory_mb));
  }
}

// Writing the file anew would lose these.
bool has_comments(std::string_view json) {
  return !trim(only_comments(json, c_like_syntax)).empty() || contains(json, "\"$schema\"");
}

}  // namespace

bool takes_same_cases(const Signature& a, const Signature& b) {
  const auto are_alike = [&](Type x, Type y) {
    return x == y || (!a.site->defines_signature && widened(x) == widened(y));
  };
  return a.class_name == b.class_name && a.method().name == b.method().name &&
         are_alike(a.answer_type(), b.answer_type()) &&
         std::ranges::equal(a.parameters(), b.parameters(), are_alike, &Parameter::type,
                            &Parameter::type);
}

ProblemFolder::ProblemFolder(const ImportedProblem& imported, fs::path folder, bool refreshes,
                             ImportRecord& record, ImportItem& item)
    : imported_(imported),
      folder_(std::move(folder)),
      refreshes_(refreshes),
      record_(record),
      item_(item) {
  const Problem& incoming = imported.statement.problem;
  const bool is_new = !is_taken(folder_ / "problem.json");
  problem_ = is_new ? incoming : load_problem(folder_);
  formatted_ = is_new ? checked_json(problem_, imported.source) : format_problem(problem_);
  if (!takes_same_cases(problem_.signature, incoming.signature)) {
    throw InputError("{}: it has {}, but {} has {}; rename that folder to keep both",
                     display_path(imported.source), declaration(incoming.signature),
                     display_path(folder_), declaration(problem_.signature));
  }
  item.is_new_problem = is_new;
  needed_checker_ = !is_new && problem_.needs_checker;
  takes_reading_ = is_new && imported.has_statement;
  if (is_new) record.add(whole_history);
  fit_to_cases(problem_.signature, incoming.signature, imported.statement.examples);
  fit_to_cases(problem_.signature, incoming.signature, imported.tests);
  if (!is_taken(folder_)) {
    make();
  } else if (imported.has_statement) {
    add_statement();
  }
  if (!is_taken(folder_ / "problem.json")) {
    write_scratch_file(folder_ / "problem.json", formatted_);
    item.written.push_back(folder_ / "problem.json");
  }
  add_tests();
}

void ProblemFolder::add_tests() {
  // A problem from an older judge has no record, but the solution that holds the tests came then
  // too.
  const auto came_before = [&](const ImportedSolution& solution) {
    const fs::path stored =
        folder_.parent_path().parent_path() / "solution" / folder_.filename() / solution.name;
    return solution.source == imported_.source && try_read_file(stored) == solution.text;
  };
  if (!record_.has(whole_history) && has_set(folder_, imported_.test_set) &&
      std::ranges::any_of(imported_.solutions, came_before) && !imported_.test_lines.empty())
    return sets_.record(imported_.tests, imported_.test_set);
  sets_.add_valid_tests(imported_, problem_, notes_);
}

// The source is still there to import again, so nothing waits for the disk.
void ProblemFolder::make() {
  std::vector<std::pair<std::string, std::string>> files;
  if (imported_.has_statement) {
    files = {{"examples.json", format_cases(imported_.statement.examples)},
             {"statement.txt", format_statement(imported_.statement)}};
  }
  files.emplace_back("problem.json", formatted_);
  const fs::path draft = folder_.parent_path() / ".judge.import";
  std::error_code error;
  fs::remove_all(draft, error);  // of an import that was killed
  try {
    for (const auto& [name, text] : files) write_scratch_file(draft / name, text);
    fs::rename(draft, folder_, error);
    if (error) throw JudgeError("{}: cannot make it: {}", display_path(folder_), error.message());
  } catch (const JudgeError&) {
    fs::remove_all(draft, error);
    throw;
  }
  for (const auto& file : files) item_.written.push_back(folder_ / file.first);
  item_.cases_added += imported_.statement.examples.size();
  sets_.record(imported_.statement.examples, "examples");
}

void ProblemFolder::add_statement() {
  const Statement& statement = imported_.statement;
  const fs::path file = folder_ / "statement.txt";
  const std::string text = format_statement(statement);
  // What this very statement has and the folder lacks, the user took out.
  const bool is_other_copy = try_read_file(file) != text;
  // LeetCode's code makes a problem even without a case.
  const bool may_be_from_code = !problem_.signature.site->defines_signature ||
                                has_set(folder_, "imported") || has_set(folder_, "system");
  if (!is_other_copy) {
    sets_.record(statement.examples, "examples");
  } else if (is_taken(file) || has_set(folder_, "examples")) {
    sets_.warn_of_other_answers(statement.examples, problem_);
    sets_.add_missing(statement.examples);
  } else if (may_be_from_code) {
    problem_ = completed(problem_, statement.problem);
    takes_reading_ = true;
    sets_.add_late_examples(statement.examples, problem_, notes_);
  } else {
    sets_.add(statement.examples, "examples");
  }
  if (is_other_copy || refreshes_)
    warn_of_other_limits(statement.problem.limits, problem_.limits, item_);
  if (is_taken(file)) return;
  write_scratch_file(file, text);
  item_.written.push_back(file);
  // No statement was read before, so the problem's settings are the user's.
  if (!takes_reading_) record_reading(problem_, statement.problem, record_);
}

bool ProblemFolder::has_narrower_result() const {
  Signature widest = problem_.signature;
  return take_wider_results(widest, imported_.statement.problem.signature);
}

void ProblemFolder::widen_result() {
  take_wider_results(problem_.signature, imported_.statement.problem.signature);
  if (!refreshes_) return;
  item_.changes.emplace_back("returns: an int is now a long");
  replaces_setting_ = true;
}

void ProblemFolder::compare_reading() {
  if (takes_reading_) return;
  const Statement& statement = imported_.statement;
  const std::string text = format_statement(statement);
  const std::string json = try_read_file(folder_ / "problem.json").value_or("");
  record_switched_off(json, record_);
  Renewal renewal = renew(problem_, statement.problem, record_,
                          try_read_file(folder_ / "statement.txt").value_or(text));
  item_.is_outdated = !refreshes_ && renewal.changes_answers;
  if (!refreshes_) return;
  try {
    checked_json(renewal.problem, imported_.source);
  } catch (const InputError& error) {
    throw InputError(
        "{}: your constraints and the statement's do not go together, so it stays as it is:\n{}",
        display_path(folder_ / "problem.json"), error.what());
  }
  problem_ = std::move(renewal.problem);
  item_.changes.insert(item_.changes.end(), renewal.changes.begin(), renewal.changes.end());
  item_.kept = std::move(renewal.kept);
  // A file that was edited by hand may hold more than its settings.
  replaces_setting_ |= !renewal.replaced.empty() || json != formatted_;
  replaced_ = std::move(renewal.replaced);
  takes_reading_ = true;
  if (try_read_file(folder_ / "statement.txt") != text) replace("statement.txt", text);
}

// Keeps the old file under a name that is free.
void ProblemFolder::replace(const std::string& name, const std::string& text) {
  fs::path old = folder_ / (name + ".old");
  for (int number = 2; is_taken(old); ++number)
    old = folder_ / fmt::format("{}.old{}", name, number);
  write_file(old, read_file(folder_ / name, max_json_bytes));
  write_file(folder_ / name, text);
  item_.written.insert(item_.written.end(), {folder_ / name, old});
}

void ProblemFolder::set_reference(const fs::path& solution) {
  if (!problem_.reference.empty()) return;
  problem_.reference = solution.filename();
  ++item_.references_added;
}

void ProblemFolder::add_checker_starter(const Language& language) {
  if (!problem_.needs_checker || needed_checker_) return;
  const std::vector<fs::path> files = list_folder(folder_);
  const auto is_checker = [](const fs::path& file) { return file.stem() == "checker"; };
  if (std::ranges::any_of(files, is_checker)) return;
  const std::string name = fmt::format("checker{}", language.extensions().front());
  std::string text = replace_all(
      language.starter(checker_signature(problem_.signature)), starter_remark,
      fmt::format(
          R"(Return "" if `received` is right, or else why not. Then set "checker": "{}" in )"
          "problem.json.",
          name));
  // A starter returns "", which would accept every answer.
  const size_t start = text.rfind("return ");
  text.replace(start, text.find_first_of(";\n", start) - start,
               R"(return "the checker is not written yet")");
  write_scratch_file(folder_ / name, text);
  item_.written.push_back(folder_ / name);
}

void ProblemFolder::finish() {
  if (takes_reading_) item_.decisions = imported_.statement.decisions;
  // An import that brings nothing new was here before, and must not undo what the user did since.
  if (takes_reading_ || !item_.written.empty() || !notes_.empty()) {
    if (!item_.written.empty())
      complete_origin(problem_.origin, imported_.statement.problem.origin);
    std::ranges::move(copy_library_classes(problem_, folder_), std::back_inserter(item_.written));
    write_problem();
    write_notes();
  }
  record_.save();
}

void ProblemFolder::write_problem() {
  const fs::path file = folder_ / "problem.json";
  if (format_problem(problem_) != formatted_) {
    const std::string json = checked_json(problem_, imported_.source);
    if (has_comments(try_read_file(file).value_or(""))) {
      write_scratch_file(folder_ / "problem.json.new", json);
      item_.warnings.emplace_back(
          "problem.json stays as it is, for its comments; take the changes from problem.json.new");
      return;
    }
    if (replaces_setting_) {
      replace("problem.json", json);
    } else {
      write_scratch_file(file, json);
      if (!item_.is_new_problem) item_.written.push_back(file);
    }
  }
  // If one of these comes back, the user has put it there.
  for (const auto& [key, value] : replaced_) record_.remove(key, value);
  if (takes_reading_) record_reading(problem_, imported_.statement.problem, record_);
}

void ProblemFolder::write_notes() {
  const std::string source = imported_.source.filename();
  // A decision has no source, so that reading it again from statement.txt adds no line.
  notes_.insert(notes_.end(), item_.decisions.begin(), item_.decisions.end());
  for (const auto* lines : {&item_.changes, &item_.warnings}) {
    for (const std::string& line : *lines) notes_.push_back(fmt::format("{}: {}", source, line));
  }
  static const std::map<Flaw, std::string_view> causes = {
      {Flaw::Computed, "only running the code would tell their values"},
      {Flaw::Damaged, "the file's strings were saved without their escapes"},
      {Flaw::MadeUp, "a comment tells that their answers are made up"}};
  for (const auto& [flaw, count] : imported_.left_out) {
    notes_.push_back(
        fmt::format("{}: {} left out, as {}", source, counted(count, "case"), causes.at(flaw)));
  }
  if (notes_.empty()) return;
  const std::string kept = try_read_file(folder_ / notes_file).value_or("");
  std::string added;
  for (const std::string& note : notes_) {
    if (const std::string line = one_line(note) + "\n"; !contains(kept, line)) added += line;
  }
  if (!added.empty()) write_scratch_file(folder_ / notes_file, kept + added);
}

}  // namespace judge
