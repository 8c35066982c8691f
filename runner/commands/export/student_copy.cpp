#include "commands/export/student_copy.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "formats/json/case_file.h"
#include "formats/json/problem_file.h"
#include "source/reserved_names.h"

namespace judge {
namespace {

constexpr size_t max_copied_bytes = 16 * megabyte;

bool is_secret(const Package& package, const fs::path& file) {
  const fs::path place = fs::weakly_canonical(file);
  const auto is = [&](const fs::path& other) { return place == fs::weakly_canonical(other); };
  const Problem& problem = package.problem;
  const Language* language = language_of(file);
  return !lies_within(file.lexically_normal(), package.folder) ||
         (package.solution_folder != package.folder &&
          lies_within(place, fs::weakly_canonical(package.solution_folder))) ||
         is(package.folder / problem.generator) || is(package.folder / problem.validator) ||
         is(package.solution_folder / problem.reference) ||
         std::ranges::any_of(
             problem.seeded_sets,
             [&](const SeededSet& set) { return is(package.folder / set.generator); }) ||
         language == nullptr ||
         language->defines_class(read_file(file, max_copied_bytes), problem.signature.class_name);
}

// The class with the files that it includes or imports.
std::vector<fs::path> files_of_class(const Package& package, const std::string& name) {
  if (name.empty()) return {};
  const Solution own = Solution::read_undeclared(package.folder / name);
  std::vector<fs::path> files = own.language->companions(own.source);
  std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
  files.push_back(own.source.path);
  return files;
}

}  // namespace

ExportedFiles student_copy(const Package& package) {
  const fs::path folder = Workspace().problem_folder(package.name);
  ExportedFiles files;
  const auto copy = [&](const fs::path& file) {
    files[folder / file.lexically_normal().lexically_relative(package.folder)] =
        read_file(file, max_copied_bytes);
  };
  if (const std::optional<fs::path> statement = statement_file(package.folder)) copy(*statement);
  const std::string story = read_statement(package.folder);
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(package.folder)) {
    const std::string name = file.path().lexically_relative(package.folder);
    const bool is_shown = has_word(story, name) || has_word(story, replace_all(name, " ", "%20"));
    if (name == "statement.pdf" ||
        (is_shown && is_listed(lowercase(file.path().extension().native()),
                               ".png .jpg .jpeg .gif .svg .webp .pdf")))
      copy(file);
  }

  Problem problem = package.problem;
  for (const fs::path& file :
       files_of_class(package, problem.checker.file + problem.checker.output_validator)) {
    if (is_secret(package, file)) {
      throw InputError(
          "{}: students would get it with the checker, but it is a solution, a generator or the "
          "validator, or is "
          "no source beside problem.json",
          display_path(file));
    }
    copy(file);
  }
  // The examples are valid without it, and it may well solve the problem to check an input.
  if (!std::exchange(problem.validator, "").empty() || !problem.generator.empty())
    problem.constraints.unread.emplace_back("The statement may promise more about the input.");
  problem.reference.clear();
  problem.generator.clear();
  problem.seeded_sets.clear();
  problem.points.clear();
  files[folder / "problem.json"] = format_problem(problem);

  std::vector<Case> examples = load_cases(package.folder, problem.signature, "examples/");
  for (Case& example : examples) example.is_generated = false;
  if (examples.empty())
    throw InputError("{}: it has no set \"examples\" to hand out", display_path(package.folder));
  if (std::ranges::none_of(examples, &Case::is_streamed)) {
    files[folder / "examples.json"] = format_cases(examples);
  } else {
    for (const fs::path& file : list_folder(package.folder / "examples")) {
      if (file.extension() == ".in" || file.extension() == ".ans" || file.extension() == ".out")
        files[folder / "examples" / file.filename()] =
            Document::read(file, fs::file_size(file)).text;
    }
  }

  for (const Language* language : all_languages()) {
    try {
      refuse_reserved_class(problem.signature, language->syntax());
    } catch (const InputError&) {
      continue;  // no solution can be written in it
    }
    const fs::path starter =
        Workspace().solution_folder(package.name) / problem.signature.class_name;
    files[fs::path(starter) += language->extensions().front()] =
        language->starter(problem.signature);
  }
  return files;
}

}  // namespace judge
