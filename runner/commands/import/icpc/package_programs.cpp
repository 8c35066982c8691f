#include "commands/import/icpc/package_programs.h"

#include <algorithm>

#include "base/error.h"
#include "base/pattern.h"
#include "commands/import/inputs.h"
#include "formats/icpc/submission_rules.h"
#include "language/language.h"
#include "source/tokens.h"

namespace judge {
namespace {

// The ending that a source of the package has here; "" for another language, or a header.
std::string own_ending(const fs::path& file) {
  std::string ending = file.extension();
  if (ending == ".C" || ending == ".c++") return ".cpp";
  if (ending == ".py3" || ending == ".py2") return ".py";
  const Language* language = language_of(file);
  return language == nullptr || language->may_be_helper(file) ? "" : ending;
}

bool is_python_2(const fs::path& file, const std::string& text) {
  static const LazyRE2 version = {R"(^#!.*(?:python|pypy)([23]))"};
  static const LazyRE2 print_statement = {R"((?m)(?:^|:)[ \t]*print[ \t]+[\w"'\[])"};
  static const LazyRE2 old_call = {R"(\b(?:raw_input|xrange)\()"};
  static const LazyRE2 stand_in = {R"(\b(?:raw_input|xrange)\s*=|\bdef (?:raw_input|xrange)\b)"};
  if (file.extension() != ".py") return file.extension() == ".py2";
  if (const Match match = find_match(text, version)) return match[1] == "2";
  const Syntax& syntax = language_of(file)->syntax();
  const std::string code = only_code(text, syntax);
  // Without its literals, `print "a"` would pass for the name alone.
  const std::string bare = without_comments(text, syntax);
  const auto is_code = [&](const Match& match) {
    return contains(code.substr(match[0].data() - bare.data(), match[0].size()), "print");
  };
  return std::ranges::any_of(find_matches(bare, print_statement), is_code) ||
         (has_match(code, old_call) && !has_match(code, stand_in));
}

// At the end, so that the lines keep their numbers.
std::string with_declared_verdicts(std::string text, const fs::path& name,
                                   const std::string& verdicts) {
  static const LazyRE2 declaration = {R"((?i)\bjudge\s*:\s*expect\b)"};
  const Language& language = *language_of(name);
  if (verdicts == "AC" || has_match(only_comments(text, language.syntax()), declaration))
    return text;
  if (!text.ends_with('\n')) text += '\n';
  return fmt::format("{}{} judge: expect {}\n", text, name.extension() == ".py" ? "#" : "//",
                     verdicts);
}

// As one source, with the imports first. Nothing unless all are Java, and in no package.
std::optional<std::string> joined_java(const PackageFiles& files,
                                       const std::vector<fs::path>& parts) {
  std::string imports;
  std::string classes;
  for (const fs::path& part : parts) {
    if (part.extension() != ".java") return std::nullopt;
    const std::string text = files.read(part)->text;
    const std::vector<CodeToken> tokens = code_tokens(text, language_of(part)->syntax());
    size_t end = 0;
    for (size_t i = 0; i < tokens.size() && tokens[i].is_among({"package", "import", ";"}); ++i) {
      if (tokens[i] == "package") return std::nullopt;
      i = find_outside_brackets(tokens, i, {";"});
      if (i < tokens.size()) end = tokens[i].end();
    }
    imports += text.substr(0, end) + "\n";
    classes += text.substr(end) + "\n";
  }
  return imports + classes;
}

// Gives the reason to leave it out, or "".
std::string add_package_submission(PackageFiles& files, const fs::path& path,
                                   const PackageSettings& settings,
                                   const SubmissionDemands& demands,
                                   std::vector<PackageSubmission>& submissions) {
  std::vector<fs::path> parts = files.has_file(path) ? std::vector{path} : files.list_deeply(path);
  std::erase_if(parts,
                [](const fs::path& part) { return has_extension(part, ".class .md .o .pyc"); });
  const auto is_ours = [](const fs::path& part) { return !own_ending(part).empty(); };
  if (demands.language == "python2") return "in Python 2";
  if (std::ranges::none_of(parts, is_ours) ||
      (!demands.language.empty() && !has_word("cpp java python3", demands.language)))
    return "in other languages";
  if (demands.verdicts.empty()) return "with no verdict to expect";
  const fs::path& source = parts.front();
  const std::optional<std::string> whole =
      parts.size() == 1 ? files.read(source)->text : joined_java(files, parts);
  if (!whole) return "in several files";
  const std::string text = with_constants(*whole, settings.constants);
  if (demands.language.empty() && is_python_2(source, text)) return "in Python 2";
  const fs::path name = (source == path ? path.stem() : path.filename()) += own_ending(source);
  const bool is_accepted = demands.verdicts == "AC";
  submissions.push_back({{name, with_declared_verdicts(text, name, demands.verdicts)},
                         path.parent_path().filename(),
                         is_accepted,
                         settings.is_legacy ? is_accepted : demands.bounds_time_limit});
  return "";
}

[[noreturn]] void refuse_package_validator(const std::string& cause) {
  throw UnsupportedPackage{"with such a validator", "its output validator " + cause};
}

// A file or a folder; empty for the default validator.
fs::path find_package_validator(PackageFiles& files, const PackageSettings& settings) {
  if (settings.is_legacy && !settings.asks_for_validator) return {};
  for (const char* folder : {"output_validator", "output_validators"}) {
    const size_t warnings = files.warnings().size();
    const std::vector<fs::path> entries = files.list(folder);
    if (entries.empty() && files.warnings().size() > warnings)
      throw InputError("{}: its output validator is not within the package", files.shown());
    if (entries.empty()) continue;
    if (entries.size() == 1) return entries.front();
    const auto is_program = [&](const fs::path& entry) {
      return files.has_folder(entry) || !own_ending(entry).empty();
    };
    if (std::string_view(folder).ends_with('s') && std::ranges::count_if(entries, is_program) > 1)
      throw UnsupportedPackage{"with several validators", "it has several output validators"};
    return folder;
  }
  if (!settings.asks_for_validator) return {};
  throw InputError("{}: it asks for an output validator, and has none", files.shown());
}

fs::path validator_source(const std::vector<fs::path>& parts) {
  std::vector<fs::path> sources;
  for (const fs::path& part : parts) {
    if (part.filename() == "build" || part.filename() == "run")
      refuse_package_validator("has a build or run script");
    if (!own_ending(part).empty() || part.extension() == ".c") sources.push_back(part);
  }
  for (const fs::path& source : sources) {
    if (own_ending(source).empty() || source.extension() == ".java")
      refuse_package_validator("is not in C++ or Python");
  }
  if (sources.empty()) refuse_package_validator("is not in C++ or Python");
  if (sources.size() == 1) return sources.front();
  for (const char* name : {"__main__.py", "main.py"}) {
    const auto main = std::ranges::find(sources, fs::path(name), &fs::path::filename);
    if (main != sources.end()) return *main;
  }
  refuse_package_validator("has several sources");
}

}  // namespace

std::vector<PackageSubmission> read_package_submissions(PackageFiles& files,
                                                        const PackageSettings& settings) {
  const std::vector<fs::path> folders = files.list("submissions");
  if (folders.empty()) return {};
  const std::vector<SubmissionRule> rules =
      read_submission_rules(files.read("submissions/submissions.yaml").value_or(Document()));
  std::vector<PackageSubmission> submissions;
  std::map<std::string, std::vector<std::string>> left_out;
  for (const fs::path& folder : folders) {
    for (const fs::path& path : files.list(folder)) {
      const std::string name = folder.filename() / path.filename();
      const std::string reason =
          add_package_submission(files, path, settings, demands_on(name, rules), submissions);
      if (!reason.empty()) left_out[reason].push_back(name);
    }
  }
  for (const auto& [reason, names] : left_out)
    files.warn(fmt::format("left out submissions {}: {}", reason, join(names, ", ")));
  std::ranges::stable_sort(submissions, std::greater(), &PackageSubmission::is_accepted);
  return submissions;
}

std::vector<PackageText> read_package_validator(PackageFiles& files,
                                                const PackageSettings& settings) {
  static const LazyRE2 scoring = {R"(score(?:_multiplier)?\.txt|accept_with_score)"};
  const fs::path place = find_package_validator(files, settings);
  if (place.empty()) return {};
  const bool is_one_file = files.has_file(place);
  const std::vector<fs::path> parts = is_one_file ? std::vector{place} : files.list_deeply(place);
  const fs::path source = validator_source(parts);
  std::vector<PackageText> texts;
  for (const fs::path& part : parts) {
    if (part != source && !has_extension(part, ".h .hh .hpp .hxx .inc .py")) {
      files.warn("left out the output validator's file " + part.native());
      continue;
    }
    PackageText file{
        "output_validator" / part.lexically_relative(is_one_file ? place.parent_path() : place),
        with_constants(files.read(part)->text, settings.constants)};
    if (part == source) file.name.replace_extension(own_ending(part));
    texts.insert(part == source ? texts.begin() : texts.end(), std::move(file));
  }
  if (is_python_2(source, texts.front().text)) refuse_package_validator("is in Python 2");
  if (settings.is_scoring && !settings.is_legacy && has_match(texts.front().text, scoring))
    throw UnsupportedPackage{"scored by a validator", "its output validator gives scores"};
  return texts;
}

}  // namespace judge
