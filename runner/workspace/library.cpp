#include "workspace/library.h"

#include <algorithm>

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"

namespace judge {
namespace {

// Beside the program in a build folder, and else where `cmake --install` puts it.
Workspace find_library() {
  std::error_code ignored;
  const fs::path programs = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  const Workspace built{fs::weakly_canonical(programs / "library", ignored)};
  return built.exists() ? built : Workspace{normal_folder(programs / JUDGE_LIBRARY_FROM_PROGRAM)};
}

bool shares_its_name(const Signature& signature) {
  const std::vector<std::string> shared =
      split_words(try_read_file(library().root / "shared_names.txt").value_or(""));
  return std::ranges::count(shared, signature.class_name) > 0 ||
         std::ranges::count(shared, signature.method().name) > 0;
}

// As "two-sum", "0001. Two Sum" or "lc1" do. A mere number may count attempts, so it takes the
// problem's own names for the method and its parameters.
bool is_name_of(const fs::path& name, const ProblemMatch& match, const Definitions& defined) {
  const std::string slug = folded_name(match.folder.filename().native());
  const NumberedName numbered = split_number(name);
  if (folded_name(name.native()) == slug) return true;
  // A course numbers its own files, but seldom past 99.
  if (numbered.number() != match.number)
    return numbered.title == slug &&
           (numbered.number().size() < 3 || !shares_its_name(match.signature));
  return numbered.title == slug ||
         (match.has_method &&
          (numbered.digits.size() > 2 || defined.shared_parameters(match.signature) > 0));
}

// A folder such as binary-search/ may hold a whole topic, so it names only a file that has no name
// of its own, unless it has the number or lies in solution/.
bool is_named_by_folder(const fs::path& file, const ProblemMatch& match,
                        const Definitions& defined) {
  static const LazyRE2 nameless{
      "^((solution|sol|submission|attempt|main|mine|code|answer|v)[0-9]{0,2}|[0-9]?)$"};
  const fs::path folder = file.parent_path();
  return match.has_method && is_name_of(folder.filename(), match, defined) &&
         (has_match(folded_name(file.stem().native()), nameless) ||
          split_number(folder.filename()).number() == match.number ||
          folder.parent_path().filename() == "solution");
}

// As in "0213-house-robber-ii/house_robber.py", whose file is named after its technique.
bool lies_in_another_problem(const fs::path& file, const ProblemMatch& match,
                             const std::vector<ProblemMatch>& all) {
  const fs::path folder = file.parent_path();
  const std::string name = match.folder.filename();
  const std::string number = problem_number_in(folder / "unnamed", name);
  static const LazyRE2 numeral{"^(ii|iv|[2-4]$)"};
  const std::string title = split_number(folder.filename()).title;
  const std::string slug = folded_name(name);
  const auto begins_title = [&](const ProblemMatch& other) {
    return other.folder != match.folder &&
           title.starts_with(folded_name(other.folder.filename().native()));
  };
  const bool is_longer_title =
      (std::ranges::any_of(all, begins_title) && title.size() > slug.size()) ||
      (title.starts_with(slug) && has_match(title.substr(slug.size()), numeral));
  return is_longer_title || (!number.empty() && number != match.number);
}

void copy_missing(const fs::path& file, const fs::path& folder) {
  if (!fs::exists(fs::symlink_status(folder / file.filename())))
    write_file(folder / file.filename(), read_file(file, 16 * megabyte));
}

}  // namespace

const Workspace& library() {
  static const Workspace found = find_library();
  return found;
}

std::optional<fs::path> library_problem(const std::string& name) {
  const fs::path folder = library().problem_folder(name);
  return is_plain_name(name) && is_problem_folder(folder) ? std::optional(folder) : std::nullopt;
}

LibraryMatches::LibraryMatches(const Solution& solution) {
  const fs::path& file = solution.source.path;
  const Definitions defined(solution);
  std::vector<const ProblemMatch*> by_file;
  std::vector<const ProblemMatch*> by_folder;
  std::vector<const ProblemMatch*> by_method;
  std::vector<ProblemMatch> found = ProblemFinder(library()).find_by_class(solution, defined);
  const auto solves = [&](const ProblemMatch& match) {
    return match.has_method && !defined.is_helper(match.signature.method());
  };
  // Its method may have another name, while a helper has that of another problem's.
  if (const std::optional<fs::path> namesake = library_problem(file.stem());
      namesake && std::ranges::none_of(found, solves))
    found = ProblemFinder(library(), {{*namesake}}).matches(solution);
  for (const ProblemMatch& match : found) {
    // As with twoSum.py, whose parameters are those of another twoSum.
    const auto fits_better = [&](const ProblemMatch& other) {
      return other.signature.method().name == file.stem() &&
             defined.shared_parameters(other.signature) >
                 defined.shared_parameters(match.signature);
    };
    if (is_name_of(file.stem(), match, defined) && !lies_in_another_problem(file, match, found) &&
        std::ranges::none_of(found, fits_better))
      by_file.push_back(&match);
    const std::string number = problem_number_in(file, match.folder.filename().native());
    if (is_named_by_folder(file, match, defined)) by_folder.push_back(&match);
    if (solves(match)) possible.push_back(match.folder);
    if (solves(match) && !shares_its_name(match.signature) &&
        (number.empty() || number == match.number))
      by_method.push_back(&match);
  }
  is_named_by_file = !by_file.empty();
  const auto& best = is_named_by_file ? by_file : by_folder.empty() ? by_method : by_folder;
  if (best.size() == 1) certain = *best[0];
}

fs::path folder_to_save_in(const Package& package, const Notify& notify) {
  const Workspace workspace = Workspace::around(".");
  if (!lies_within(package.folder, library().root)) return package.folder;
  const fs::path folder = workspace.problem_folder(package.name);
  if (is_problem_folder(folder)) return folder;

  const fs::path reference = package.solution_folder / package.problem.reference;
  const fs::path taken = workspace.solution_folder(package.name) / package.problem.reference;
  if (fs::exists(taken) && try_read_file(taken) != try_read_file(reference)) {
    throw InputError("{}: saving copies the library's reference to this name; rename your file",
                     display_path(taken));
  }
  copy_missing(reference, taken.parent_path());
  // It becomes a problem with its last file, so a copy that is cut short counts for nothing.
  const fs::path last = package.folder / "problem.json";
  for (const fs::path& file : list_folder(package.folder)) {
    if (file != last) copy_missing(file, folder);
  }
  copy_missing(last, folder);
  notify(fmt::format("copied the library's problem to {}, to save there", display_path(folder)));
  return folder;
}

}  // namespace judge
