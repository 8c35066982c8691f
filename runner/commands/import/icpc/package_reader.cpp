#include "commands/import/icpc/package_reader.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/error.h"
#include "formats/icpc/tex_statement.h"

namespace judge {
namespace {

PackageSettings gather_package_settings(PackageFiles& files) {
  PackageSettings settings = read_package_settings(files.read("problem.yaml").value_or(Document()));
  if (const auto limit = files.read(".timelimit"); limit && !settings.time_limit)
    settings.time_limit = read_time_limit_file(*limit);
  if (const auto ini = files.read("domjudge-problem.ini")) read_domjudge_settings(*ini, settings);
  if (!files.list_deeply("include").empty())
    throw UnsupportedPackage{"with included code", "it adds the code in include/ to solutions"};
  if (!files.list("static_validator").empty())
    throw UnsupportedPackage{"with a static validator", "it has a static validator"};
  return settings;
}

// In English if there is a choice.
void add_package_statement(PackageFiles& files, PackageContents& contents) {
  std::vector<fs::path> found = files.list("statement");
  if (found.empty()) found = files.list("problem_statement");
  std::erase_if(found, [&](const fs::path& file) {
    return file.stem().stem() != "problem" || !files.has_file(file) ||
           (file.extension() != ".md" && file.extension() != ".tex");
  });
  if (found.empty()) return files.warn("it has no statement in Markdown or LaTeX");
  std::stable_partition(found.begin(), found.end(), [](const fs::path& file) {
    return file.stem() == "problem" || file.stem() == "problem.en";
  });
  const std::string text = valid_utf8(files.read(found.front())->text);
  const PackageConstants& constants = contents.settings.constants;
  if (found.front().extension() == ".md")
    return contents.texts.push_back({"statement.md", with_constants(text, constants)});
  contents.texts.push_back({"statement.txt", tex_as_text(text, constants)});
  std::string& title = contents.problem.origin.title;
  if (title.empty()) title = tex_title(text);
}

}  // namespace

PackageContents read_package(PackageFiles& files) {
  PackageContents contents{gather_package_settings(files)};
  const PackageSettings& settings = contents.settings;
  PackageTests tests = read_package_tests(files, settings);
  contents.cases = std::move(tests.cases);
  contents.texts = read_package_validator(files, settings);
  contents.submissions = read_package_submissions(files, settings);

  Problem& problem = contents.problem;
  problem.signature = program_signature();
  problem.limits = {settings.time_limit.value_or(Limits().time), settings.memory_mb};
  problem.origin = settings.origin;
  problem.tags = settings.keywords;
  problem.points = std::move(tests.points);
  if (contents.texts.empty()) {
    try {
      problem.checker.tokens = default_validator_rules(tests.validator_flags);
    } catch (const InputError& error) {
      throw InputError("{}: {}", files.shown(), error.what());
    }
  } else {
    problem.checker.output_validator = contents.texts.front().name;
    problem.checker.validator_flags = std::move(tests.validator_flags);
  }
  add_package_statement(files, contents);
  return contents;
}

}  // namespace judge
