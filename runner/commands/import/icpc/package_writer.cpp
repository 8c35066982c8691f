#include "commands/import/icpc/package_writer.h"

#include <algorithm>
#include <set>

#include "base/encoding.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "commands/import/icpc/package_timing.h"
#include "commands/import/inputs.h"
#include "formats/json/problem_file.h"

namespace judge {
namespace {

void require_made(const fs::path& path, const std::error_code& error) {
  if (error) throw JudgeError("{}: cannot make it: {}", display_path(path), error.message());
}

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  require_made(folder, error);
}

// A hidden folder, which is gone afterwards unless it was published.
class DraftFolder {
 public:
  explicit DraftFolder(fs::path target)
      : target_(std::move(target)), path_(target_.parent_path() / ".judge.import") {
    discard();  // of an import that was killed
    make_folders(path_);
  }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() { discard(); }

  const fs::path& path() const { return path_; }

  // A target that exists gets only the files that it lacks.
  void publish() const {
    if (!is_taken(target_)) return move(path_, target_);
    for (const fs::path& file : list_folder(path_)) {
      if (!is_taken(target_ / file.filename())) move(file, target_ / file.filename());
    }
  }

 private:
  static void move(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    require_made(to, error);
  }

  void discard() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path target_;
  fs::path path_;
};

// Each .in and .ans: where it is, and its place in the problem's folder.
std::vector<std::pair<fs::path, fs::path>> package_case_files(
    const PackageFiles& files, const std::vector<PackageCase>& cases) {
  std::vector<std::pair<fs::path, fs::path>> pairs;
  pairs.reserve(2 * cases.size());
  for (const PackageCase& test : cases) {
    for (const char* ending : {".in", ".ans"}) {
      pairs.emplace_back(files.real(fs::path(test.input).replace_extension(ending)),
                         fs::path(test.set) / (test.name + ending));
    }
  }
  return pairs;
}

void copy_package_cases(const PackageFiles& files, const std::vector<PackageCase>& cases,
                        const fs::path& folder) {
  for (const auto& [source, name] : package_case_files(files, cases)) {
    throw_if_interrupted();
    make_folders((folder / name).parent_path());
    std::error_code error;
    fs::copy_file(source, folder / name, error);
    if (error) throw InputError("{}: cannot copy it: {}", display_path(source), error.message());
    fs::permissions(folder / name, fs::perms::owner_write, fs::perm_options::add, error);
  }
}

void compare_with_stored(const PackageFiles& files, const PackageContents& contents,
                         const fs::path& folder, ImportItem& item) {
  const Problem stored = is_problem_folder(folder) ? load_problem(folder) : Problem();
  const Origin& origin = contents.problem.origin;
  if (!stored.signature.site->runs_programs || stored.origin.title != origin.title ||
      stored.origin.round != origin.round) {
    throw InputError("{}: {} has another problem; rename one of them to keep both", files.shown(),
                     display_path(folder));
  }
  std::vector<std::string> others;
  for (const auto& [source, name] : package_case_files(files, contents.cases)) {
    std::error_code ignored;
    if (fs::file_size(source, ignored) != fs::file_size(folder / name, ignored))
      others.push_back(name);
  }
  if (others.empty()) return;
  item.warnings.push_back(
      fmt::format("{} stays as it is, though the package differs in {}; delete it to import anew",
                  display_path(folder), first_few(others)));
}

// A file of `folder` with the same text came from an import that was cut short.
void give_free_names(std::vector<PackageSubmission>& submissions, const fs::path& folder) {
  std::set<fs::path> taken;
  for (PackageSubmission& submission : submissions) {
    PackageText& file = submission.file;
    const fs::path wanted = file.name;
    const auto is_free = [&] {
      return (!is_taken(folder / file.name) || try_read_file(folder / file.name) == file.text) &&
             taken.insert(file.name).second;
    };
    for (int number = 1; !is_free(); ++number) {
      file.name =
          fmt::format("{}_{}{}{}", wanted.stem().native(), submission.folder,
                      number == 1 ? "" : std::to_string(number), wanted.extension().native());
    }
  }
}

// Going by its language, as none has been run.
std::string likely_fastest(const std::vector<PackageSubmission>& submissions) {
  for (const Language* language : all_languages()) {
    for (const PackageSubmission& submission : submissions) {
      if (submission.is_accepted && language_of(submission.file.name) == language)
        return submission.file.name;
    }
  }
  return "";
}

void write_package_notes(const fs::path& folder, const ImportItem& item) {
  std::string text;
  for (const auto* lines : {&item.remarks, &item.warnings}) {
    for (const std::string& line : *lines) text += one_line(line) + "\n";
  }
  if (!text.empty()) write_scratch_file(folder / notes_file, text);
}

}  // namespace

void write_package(const PackageFiles& files, PackageContents contents, const std::string& name,
                   const ImportOptions& options, ImportItem& item) {
  const fs::path folder = options.workspace.problem_folder(name);
  const fs::path solution_folder = options.workspace.solution_folder(name);
  make_folders(folder.parent_path());
  const FolderLock lock(folder.parent_path());
  if (is_taken(folder)) return compare_with_stored(files, contents, folder, item);

  std::vector<PackageSubmission>& submissions = contents.submissions;
  give_free_names(submissions, solution_folder);
  contents.problem.reference = likely_fastest(submissions);
  // Never write what cannot be read back.
  parse_problem({files.shown() + ", as problem.json", format_problem(contents.problem)});
  const DraftFolder draft(folder);
  const DraftFolder solutions(solution_folder);
  copy_package_cases(files, contents.cases, draft.path());
  for (const PackageText& file : contents.texts)
    write_scratch_file(draft.path() / file.name, file.text);
  for (const PackageSubmission& submission : submissions)
    write_scratch_file(solutions.path() / submission.file.name, submission.file.text);

  item.warnings = files.warnings();
  Package package{name, draft.path(), solutions.path(), std::move(contents.problem)};
  if (!contents.settings.time_limit)
    derive_time_limit(package, submissions, contents.settings, options.judge(), item);
  const Problem& problem = package.problem;
  write_scratch_file(draft.path() / "problem.json", format_problem(problem));
  write_package_notes(draft.path(), item);
  solutions.publish();
  draft.publish();

  item.declaration =
      fmt::format("a program, {} s, {} MB", problem.limits.time.count(), problem.limits.memory_mb);
  item.written = {folder, solution_folder};
  item.is_new_problem = true;
  item.cases_added = contents.cases.size();
  item.solutions_added = submissions.size();
  item.references_added = problem.reference.empty() ? 0 : 1;
  if (!submissions.empty()) item.solution = solution_folder;
}

}  // namespace judge
