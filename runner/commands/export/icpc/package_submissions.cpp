#include "commands/export/icpc/package_submissions.h"

#include <algorithm>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/pattern.h"
#include "commands/export/icpc/package_names.h"
#include "commands/export/icpc/with_main.h"
#include "language/all_languages.h"
#include "source/declarations.h"
#include "source/method_names.h"
#include "workspace/solution_files.h"

namespace judge {
namespace {

struct ExportedProgram {
  fs::path file;  // within the folder of its verdict
  std::string text;
};

// Other judges know no package, and want a public class in a file of its own name.
std::string without_java_placement(std::string text) {
  const std::string original = text;
  const std::vector<CodeToken> tokens = code_tokens(original, java_syntax);
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "public") blank_out(text, tokens[i], tokens[i]);
    const size_t end = tokens[i] == "package" ? find_outside_brackets(tokens, i, {";"}) : i;
    if (end != i && end < tokens.size()) blank_out(text, tokens[i], tokens[end]);
    i = closing_bracket(tokens, i);
  }
  return text;
}

// The one that is run here.
std::string java_main_class(const std::string& text, const fs::path& file) {
  static const LazyRE2 public_ending = {R"(\bpublic\s+(?:\w+\s+)*$)"};
  const std::string code = only_code(text, java_syntax);
  std::pair<int, std::string> best(0, "Main");
  for (const DeclaredClass& declared : java_syntax.read_classes(text)) {
    if (std::ranges::count(declared.methods, "main", &DeclaredMethod::name) == 0) continue;
    const int rank = declared.name == file.stem()                                ? 4
                     : declared.name == "Main"                                   ? 3
                     : has_match(code.substr(0, declared.offset), public_ending) ? 2
                                                                                 : 1;
    best = std::max(best, {rank, declared.name});
  }
  return best.second;
}

// Not every judge says ONLINE_JUDGE, and without it many programs read a file.
std::string with_online_judge(std::string text, const Syntax& syntax) {
  constexpr std::string_view macro = "#undef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n";
  static const LazyRE2 property = {R"(getProperty\(\s*"ONLINE_JUDGE"\s*\))"};
  static const LazyRE2 flag = {R"(\bBoolean\.getBoolean\(\s*"ONLINE_JUDGE"\s*\))"};
  if (&syntax == &java_syntax)
    return replace_matches(
        replace_matches(text, property, R"(getProperty("ONLINE_JUDGE", "true"))"), flag,
        "Boolean.TRUE");
  if (has_word(text, "ONLINE_JUDGE") && !text.starts_with(macro)) text.insert(0, macro);
  return text;
}

ExportedProgram as_program(const Solution& solution, const Signature& signature,
                           std::set<std::string>& taken) {
  const Syntax& syntax = solution.language->syntax();
  std::string text = submitted_text(solution.source.text, syntax);
  if (!text.ends_with('\n')) text += '\n';
  if (!signature.site->runs_programs) {
    const auto with_main = &syntax == &cpp_syntax    ? cpp_with_main
                           : &syntax == &java_syntax ? java_with_main
                                                     : python_with_main;
    text = with_main(text, named_as_in(signature, text, syntax));
  } else if (&syntax == &python_syntax) {
    text = python_with_deep_recursion(std::move(text));
  } else {
    text = with_online_judge(std::move(text), syntax);
  }
  const std::string name = allowed_name(solution.source.path.stem().native(), taken);
  if (&syntax == &java_syntax) {
    const std::string main =
        signature.site->runs_programs ? java_main_class(text, solution.source.path) : "Main";
    return {fs::path(name) / (main + ".java"), without_java_placement(text)};
  }
  if (&syntax == &python_syntax && !text.starts_with("#!/usr/bin/env python3"))
    text.insert(0, "#!/usr/bin/env python3\n");
  return {name + std::string(syntax.main_extension()), text};
}

bool passes_a_group(const SolutionResult& result) {
  std::map<std::string, bool> passed;
  for (size_t i = 0; i < result.cases.size(); ++i) {
    bool& is_passed = passed.emplace(result.package().cases[i].set, true).first->second;
    is_passed = is_passed && result.cases[i].verdict == Verdict::Accepted;
  }
  passed.erase("sample");
  return std::ranges::any_of(passed, [](const auto& group) { return group.second; });
}

// Empty if the format has none.
std::string_view verdict_folder(const SolutionResult& result) {
  if (result.verdict == Verdict::Accepted) return "accepted";
  if (!result.package().problem.points.empty() && passes_a_group(result))
    return "partially_accepted";
  if (result.verdict == Verdict::WrongAnswer) return "wrong_answer";
  if (result.verdict == Verdict::TimeLimit) return "time_limit_exceeded";
  const bool crashes =
      result.verdict == Verdict::RuntimeError || result.verdict == Verdict::MemoryLimit;
  return crashes ? "run_time_error" : "";
}

std::string why_left_out(const SolutionResult& result) {
  if (result.verdict == Verdict::Skipped) return result.detail;
  if (result.verdict == Verdict::CompileError && !result.is_as_expected())
    return "as a program it does not compile: " +
           abbreviate(result.detail.substr(0, result.detail.find('\n')), 300);
  if (!result.is_as_expected()) {
    return fmt::format("as a program in the package it gets {}, and not {}",
                       to_string(result.verdict), to_string(result.submission.solution.declared));
  }
  if (!result.note.empty() && result.submission.solution.language == &cpp_language())
    return "other judges would not build it so: " + result.note;
  if (verdict_folder(result).empty())
    return fmt::format("the format has no folder for {}", to_string(result.verdict));
  return "";
}

bool is_exported_solution(const Solution& solution, const Package& package) {
  const Signature& signature = package.problem.signature;
  const Source& source = solution.source;
  if (serves_problem(package, source.path) || solution.language->is_starter(source.text, signature))
    return false;
  if (signature.site->runs_programs) return !solution.language->may_be_helper(source.path);
  return solution.language->defines_class(source.text, signature.class_name);
}

}  // namespace

size_t write_package_submissions(Judge& judge, const Package& original,
                                 const std::shared_ptr<const Package>& exported, const Notify& warn,
                                 const Progress& progress) {
  const TemporaryFolder stage;
  std::set<std::string> taken;
  std::vector<Submission> submissions;
  for (const fs::path& file : list_sources(original.solution_folder)) {
    Solution solution = Solution::read(file);
    if (!is_exported_solution(solution, original)) continue;
    if (std::ranges::any_of(solution.language->companions(solution.source),
                            [](const fs::path& other) { return fs::exists(other); })) {
      warn(fmt::format("{} is left out: it needs other files", display_path(file)));
      continue;
    }
    const ExportedProgram program = as_program(solution, original.problem.signature, taken);
    write_scratch_file(stage.path() / program.file, program.text);
    solution.source = Source::read(stage.path() / program.file);
    submissions.push_back({exported, std::move(solution), display_path(file)});
  }

  size_t count = 0;
  const std::vector<SolutionResult> results =
      run_suite(judge, submissions, progress,
                {.runs_all = !exported->problem.points.empty(), .keeps_every_answer = false});
  throw_if_interrupted();
  for (const SolutionResult& result : results) {
    if (result.verdict == Verdict::JudgeError)
      throw JudgeError("{} could not be judged: {}", result.submission.name, result.detail);
    if (const std::string cause = why_left_out(result); !cause.empty()) {
      warn(fmt::format("{} is left out: {}", result.submission.name, cause));
      continue;
    }
    const Source& source = result.submission.solution.source;
    write_scratch_file(exported->folder / "submissions" / verdict_folder(result) /
                           source.path.lexically_relative(stage.path()),
                       source.text);
    ++count;
  }
  if (!fs::exists(exported->folder / "submissions/accepted")) {
    throw InputError("{}: a package needs an accepted solution, and there is none",
                     display_path(original.solution_folder));
  }
  return count;
}

}  // namespace judge
