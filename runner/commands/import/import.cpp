#include "commands/import/import.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "commands/import/icpc/packages.h"
#include "commands/import/import_format.h"
#include "commands/import/inputs.h"
#include "commands/import/library_facts.h"
#include "commands/import/problem_folder.h"
#include "commands/import/solution_folder.h"
#include "formats/json/problem_file.h"

namespace judge {
namespace {

// Enough to keep the cores busy, and few enough for their cases to fit in memory together.
constexpr size_t files_read_at_once = 32;

std::vector<Contents> read_together(std::span<const Input> inputs) {
  std::vector<Contents> contents(inputs.size());
  for_each_index(inputs.size(), [&](size_t i) { contents[i] = read_contents(inputs[i]); });
  return contents;
}

ImportItem item_for(const ImportedProblem& imported) {
  using Kind = ImportItem::Kind;
  const Statement& statement = imported.statement;
  return {.kind = imported.has_statement   ? Kind::Statement
                  : imported.tests.empty() ? Kind::Solution
                                           : Kind::TestCode,
          .source = imported.source,
          .declaration = declaration(statement.problem.signature),
          .examples = statement.examples.size(),
          .tests = imported.tests.size(),
          .unread_constraints = statement.problem.constraints.unread.size(),
          .left_out = imported.left_out,
          .warnings = statement.warnings};
}

// Reading is parallel. Writing is in order, so the first of two copies always wins.
class Importer {
 public:
  Importer(Inputs inputs, const ImportOptions& options)
      : inputs_(std::move(inputs.found)), options_(options), solutions_(options.workspace) {
    if (inputs.skipped > 0) result_.ignored[Ignored::OtherFile] = inputs.skipped;
    // A statement's constraints and examples are what test code is checked against.
    std::stable_partition(inputs_.begin(), inputs_.end(),
                          [](const Input& input) { return language_of(input.path) == nullptr; });
    for (const Input& input : inputs_) {
      if (language_of(input.path) != nullptr)
        context_.sources.emplace(input.path.stem(), input.path);
    }
  }

  ImportResult run(const Progress& progress) {
    for (size_t done = 0; done < inputs_.size();) {
      const size_t count = std::min(files_read_at_once, inputs_.size() - done);
      for (Contents& contents : read_together(std::span(inputs_).subspan(done, count)))
        add_contents(inputs_[done++], contents);
      progress(done, inputs_.size());
    }
    while (!deferred_.empty()) add_next_deferred();
    for (ImportItem& item : result_.items) add_starter(item);
    return std::move(result_);
  }

 private:
  template <class Step>
  static void attempt(ImportItem& item, const Step& step) {
    throw_if_interrupted();
    try {
      step();
    } catch (const InputError& error) {
      item.error = error.what();
    }
  }

  // Two imports at once take turns, problem by problem.
  FolderLock lock_problems() const {
    const fs::path folder = options_.workspace.root / "testdata";
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw JudgeError("{}: cannot make it: {}", display_path(folder), error.message());
    return FolderLock(folder);
  }

  void ignore(const Input& input, Ignored kind, const std::string& complaint) {
    if (input.is_named) return result_.items.push_back({.source = input.path, .error = complaint});
    ++result_.ignored[kind];
  }

  void add_contents(const Input& input, Contents& contents) {
    for (ImportedProblem& imported : contents.problems) add_problem(std::move(imported), input);
    if (contents.unsupported) {
      result_.unsupported.push_back(*contents.unsupported);
      result_.unsupported.back().is_named = input.is_named;
    }
    if (const auto& later = contents.deferred) deferred_.insert({later->kind, {&input, *later}});
    if (contents.ignored) return ignore(input, *contents.ignored, contents.error);
    ImportItem item{.source = input.path, .error = contents.error};
    if (contents.tests) attempt(item, [&] { add_tests(*contents.tests, item); });
    if (contents.tests || !item.error.empty()) result_.items.push_back(std::move(item));
  }

  void add_next_deferred() {
    throw_if_interrupted();
    const auto [input, later] = deferred_.extract(deferred_.begin()).mapped();
    Contents contents;
    try {
      contents = later.read(*input, context_);
    } catch (const InputError& error) {
      contents.error = error.what();
    }
    if (!contents.ignored || !solutions_.took_header(input->path)) add_contents(*input, contents);
  }

  void add_problem(ImportedProblem imported, const Input& input) {
    take_library_facts(imported);
    ImportItem item = item_for(imported);
    bool is_other_problem = false;
    attempt(item, [&] {
      const FolderLock lock = lock_problems();
      const fs::path path = options_.workspace.problem_folder(imported.folder);
      is_other_problem = holds_other_problem(path, imported);
      ImportRecord& record = record_of(path);
      ProblemFolder folder(imported, path, options_.refresh, record, item);
      item.problem = imported.folder;
      if (folder.has_narrower_result() && takes_wide_result(imported, record))
        folder.widen_result();
      // Of two copies of a statement, the first counts.
      if (imported.has_statement && stated_.insert(imported.folder).second)
        folder.compare_reading();
      for (const ImportedSolution& solution : imported.solutions) {
        const bool is_new = solutions_.add(solution, folder.problem().signature, record, item);
        if (is_new && solution.is_reference) folder.set_reference(item.solution);
      }
      folder.add_checker_starter(*options_.starter_language);
      folder.finish();
    });
    if (item.stay_deleted > 0) pruned_.insert(item.problem);
    if (is_other_problem) return ignore(input, Ignored::OtherTypes, item.error);
    result_.items.push_back(std::move(item));
  }

  ImportRecord& record_of(const fs::path& folder) {
    return records_.try_emplace(folder, folder).first->second;
  }

  // A long that only Python offers is a precaution. Stored C++ or Java knows better, and so does a
  // user who has made it an int since the statement was read.
  bool takes_wide_result(const ImportedProblem& imported, const ImportRecord& record) const {
    const auto is_typed = [](const fs::path& file) {
      return language_of(file)->syntax().has_static_types;
    };
    if (std::ranges::any_of(imported.solutions, is_typed, &ImportedSolution::name)) return true;
    const std::vector<fs::path> stored =
        list_sources(options_.workspace.solution_folder(imported.folder));
    return !record.has(recorded_reading) && !stored.empty() &&
           std::ranges::none_of(stored, is_typed);
  }

  // Code whose method is not the problem's is a wrong solution, and no unreadable file.
  static bool holds_other_problem(const fs::path& folder, const ImportedProblem& imported) {
    return !imported.has_statement && is_taken(folder / "problem.json") &&
           !takes_same_cases(load_problem(folder).signature, imported.statement.problem.signature);
  }

  void add_tests(const ImportedTests& tests, ImportItem& item) const {
    if (tests.cases.empty()) return;
    std::optional<FolderLock> lock;
    if (options_.workspace.exists()) lock.emplace(options_.workspace.root / "testdata");
    item.kind = ImportItem::Kind::Tests;
    item.tests = tests.cases.size();
    item.warnings = tests.warnings;
    const Signature signature = load_problem(tests.folder).signature;
    ImportRecord record(tests.folder);
    CaseSets sets(tests.folder, signature, record, item);
    sets.warn_of_contradictions(tests.cases);
    if (tests.are_examples) {
      sets.add_missing(tests.cases);
    } else {
      sets.add(tests.cases, "system");
    }
    record.save();
    item.problem = tests.folder.filename();
  }

  void add_starter(ImportItem& item) {
    const bool is_stored_statement =
        item.source.parent_path() == options_.workspace.problem_folder(item.problem);
    if (item.problem.empty() || !item.solution.empty() || item.kind == ImportItem::Kind::Tests ||
        pruned_.contains(item.problem) || is_stored_statement)
      return;
    attempt(item, [&] {
      const Problem problem = load_problem(options_.workspace.problem_folder(item.problem));
      solutions_.add_starter(*options_.starter_language, problem.signature, item);
    });
  }

  std::vector<Input> inputs_;
  const ImportOptions& options_;
  SolutionWriter solutions_;
  std::multimap<ImportItem::Kind, std::pair<const Input*, DeferredRead>> deferred_;
  std::map<std::string, ImportRecord> records_;  // by the problem's folder
  std::set<std::string> stated_;                 // the problems whose statement has come
  std::set<std::string> pruned_;                 // those of which the user has deleted something
  ImportResult result_;
  ImportContext context_{options_, result_.items};
};

}  // namespace

ImportResult import_paths(const std::vector<fs::path>& paths, const ImportOptions& options,
                          const Progress& progress) {
  Inputs inputs = find_inputs(paths, options);
  const std::vector<Input> packages = std::exchange(inputs.packages, {});
  ImportResult result = Importer(std::move(inputs), options).run(progress);
  for (size_t done = 0; done < packages.size(); ++done) {
    progress(done, packages.size());
    import_packages(packages[done].path, packages[done].is_named, options, result);
  }
  if (!paths.empty() && result.items.empty() && result.ignored.empty() &&
      result.unsupported.empty())
    throw InputError("{}: there is nothing to import", display_path(paths.at(0)));
  return result;
}

}  // namespace judge
