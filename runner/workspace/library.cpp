#include "workspace/library.h"

#include <algorithm>

#include "base/error.h"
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

// A method that the problem does not have takes the very name, as the file's or its folder's.
bool path_names(const fs::path& file, const ProblemMatch& match) {
  const std::string name = folded_name(match.folder.filename().native());
  const fs::path end = file.parent_path().filename() / file.stem();
  const bool is_exact = std::ranges::any_of(
      end, [&](const fs::path& part) { return folded_name(part.native()) == name; });
  return is_exact || (match.has_method &&
                      (has_as_words(end, name) ||
                       problem_number_in(file, match.folder.filename().native()) == match.number));
}

bool path_names_another(const fs::path& file, const ProblemMatch& match) {
  const std::string name = match.folder.filename();
  const std::string number = problem_number_in(file, name);
  return (!number.empty() && number != match.number) || names_a_sequel(file, name, match.number);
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
  std::vector<ProblemMatch> found;
  // One problem's method may be a mere helper in a solution to another.
  if (const std::optional<fs::path> namesake = library_problem(file.stem()))
    found = ProblemFinder(library(), {{*namesake}}).matches(solution);
  if (found.empty()) found = ProblemFinder(library()).matches(solution);
  std::erase_if(found, [&](const ProblemMatch& match) {
    return !path_names(file, match) &&
           (!match.has_method || defined.is_helper(match.signature.method()));
  });
  for (const ProblemMatch& match : found) possible.push_back(match.folder);

  const auto named = [&](const ProblemMatch& match) { return path_names(file, match); };
  is_named = std::ranges::any_of(found, named);
  if (is_named) std::erase_if(found, std::not_fn(named));
  if (found.size() == 1 && !path_names_another(file, found[0]) &&
      (is_named || !shares_its_name(found[0].signature)))
    certain = found[0];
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
