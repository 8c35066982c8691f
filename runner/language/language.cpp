#include "language/language.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "language/all_languages.h"
#include "source/empty_method.h"

namespace judge {
namespace {

// People solve these problems in them, and the judge does not run them.
constexpr std::pair<std::string_view, std::string_view> unsupported_languages[] = {
    {".c", "C"},           {".cs", "C#"},           {".dart", "Dart"},
    {".erl", "Erlang"},    {".ex", "Elixir"},       {".go", "Go"},
    {".hs", "Haskell"},    {".js", "JavaScript"},   {".kt", "Kotlin"},
    {".php", "PHP"},       {".rb", "Ruby"},         {".rkt", "Racket"},
    {".rs", "Rust"},       {".scala", "Scala"},     {".swift", "Swift"},
    {".ts", "TypeScript"}, {".vb", "Visual Basic"},
};

// The line on which `name` first stands in code, or 0.
size_t line_of_name(const Source& source, std::string_view name) {
  for (const CodeToken& token : code_tokens(source.text, language_of(source.path)->syntax())) {
    if (token == name) return 1 + std::count(source.text.data(), token.text.data(), '\n');
  }
  return 0;
}

}  // namespace

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::optional<fs::path> BuildOptions::authors_folder(const Source& source) const {
  if (untrusted_folders.empty()) return std::nullopt;
  // From the top, so that no link inside the author's folder can move it.
  fs::path folder;
  for (const fs::path& part : source.path) {
    const bool is_at_root = std::ranges::any_of(untrusted_folders, [&](const fs::path& root) {
      std::error_code missing;
      return fs::equivalent(folder, root, missing);
    });
    folder /= part;
    if (is_at_root) return folder;
  }
  return source.path.parent_path();
}

ToolResult BuildContext::ask(const std::vector<std::string>& command) const {
  return answers->obtain(command, [&] {
    const Cache::Entry scratch = cache.obtain(CacheKey("scratch"), [](CacheEntry& /*entry*/) {});
    return run({command, scratch->folder(), /*limits_address_space=*/false});
  });
}

const std::vector<const Language*>& all_languages() {
#define JUDGE_POINT_AT_LANGUAGE(name) &name##_language(),
  static const std::vector<const Language*> languages = {JUDGE_LANGUAGES(JUDGE_POINT_AT_LANGUAGE)};
  return languages;
}

std::string language_titles(std::string_view conjunction) {
  std::vector<std::string> titles;
  for (const Language* language : all_languages()) titles.emplace_back(language->syntax().title);
  const std::string last = titles.back();
  titles.pop_back();
  return fmt::format("{} {} {}", join(titles, ", "), conjunction, last);
}

const Language* language_of(const fs::path& file) {
  const std::string extension = lowercase(file.extension().native());
  for (const Language* language : all_languages()) {
    if (is_listed(extension, language->syntax().extensions)) return language;
  }
  return nullptr;
}

const Language* language_named(std::string_view name) {
  for (const Language* language : all_languages()) {
    if (language->name() == name) return language;
  }
  return nullptr;
}

std::optional<std::string> why_unsupported(const fs::path& file) {
  const std::string ending = lowercase(file.extension().native());
  for (const auto& [extension, language] : unsupported_languages) {
    if (extension != ending) continue;
    return fmt::format("{} is not supported; the judge runs {}", language, language_titles("and"));
  }
  return std::nullopt;
}

bool Language::defines_class(std::string_view text, std::string_view class_name) const {
  return contains(text, class_name) && defined_classes(text, syntax()).contains(class_name);
}

bool Language::is_starter(std::string_view text, const Signature& signature) const {
  const bool is_class = !signature.site->runs_programs;
  if (is_class && is_plugins_starter(text, syntax(), signature)) return true;
  if (!contains(text, starter_remark)) return false;
  // A later statement may have renamed the parameters.
  if (is_class && has_empty_method(text, syntax(), signature)) return true;
  const std::string ours = without_comments(starter(signature), syntax());
  const std::string theirs = without_comments(text, syntax());
  return tokens_of(ours) == tokens_of(theirs);
}

uint64_t max_steps(const Limits& limits) {
  constexpr double steps_per_second = 2e7;
  return static_cast<uint64_t>(limits.time.count() * steps_per_second);
}

void ask_for_traces(HostCommand& host, const Limits& limits) {
  host.command.environment.push_back(fmt::format("JUDGE_STEPS={}", max_steps(limits)));
  host.sends_traces = true;
}

std::map<uint64_t, size_t> listed_place_lines(const CacheEntry& build) {
  std::map<uint64_t, size_t> lines;
  const std::vector<std::string> listed = split_words(build.read("lines"));
  for (size_t place = 0; place < listed.size(); ++place) {
    if (listed[place] != "0") lines[place] = std::stoul(listed[place]);
  }
  return lines;
}

void refuse_if_over_limit(const Source& source, const ToolResult& result) {
  if (result.broken_limit.empty()) return;
  throw CompileError(
      fmt::format("{}: the compiler {}", display_path(source.path), result.broken_limit));
}

void refuse_if_not_utf8(const Source& source, const std::string& code) {
  if (const std::optional<Fault> fault = find_non_utf8(code))
    throw CompileError(
        Document{display_path(source.path), code}.point_at(fault->offset, fault->cause));
}

std::string signature_advice(const Source& source, const Signature& signature,
                             std::string_view fault, std::string_view wanted) {
  if (signature.site->runs_programs)
    return fmt::format("{}:1: there is no main, and this problem wants a whole program",
                       display_path(source.path));
  size_t line = line_of_name(source, signature.method().name);
  if (line == 0) line = line_of_name(source, signature.class_name);
  return fmt::format("{}:{}: {}\nThe problem wants class {} with the public method{}\n    {}",
                     display_path(source.path), std::max<size_t>(line, 1), fault,
                     signature.class_name, signature.methods.size() > 1 ? "s" : "", wanted);
}

}  // namespace judge
