#include "commands/export/icpc/icpc_package.h"

#include <algorithm>

#include "base/error.h"
#include "commands/export/icpc/answer_text.h"
#include "commands/export/icpc/input_validator.h"
#include "commands/export/icpc/package_data.h"
#include "commands/export/icpc/package_submissions.h"
#include "commands/export/icpc/refusals.h"
#include "commands/export/icpc/statement_tex.h"
#include "json/writer.h"
#include "judge/output_validator.h"
#include "problem/form.h"
#include "workspace/submission_queue.h"

namespace judge {
namespace {

std::string title_of(const Package& package) {
  return package.problem.origin.title.empty() ? package.name : package.problem.origin.title;
}

std::vector<std::string> validator_flags(const Checker& checker) {
  if (!checker.output_validator.empty()) return checker.validator_flags;
  const TokenRules& rules = checker.tokens;
  std::vector<std::string> flags;
  if (!rules.ignores_case) flags.emplace_back("case_sensitive");
  if (rules.has_exact_spacing) flags.emplace_back("space_change_sensitive");
  if (rules.absolute_tolerance)
    flags.push_back(fmt::format("float_absolute_tolerance {}", *rules.absolute_tolerance));
  if (rules.relative_tolerance)
    flags.push_back(fmt::format("float_relative_tolerance {}", *rules.relative_tolerance));
  return flags;
}

// A string of JSON is one of YAML too.
std::string problem_yaml(const Package& exported) {
  constexpr uintmax_t usual_output_mb = 8;
  const Problem& problem = exported.problem;
  std::string yaml = fmt::format("name: {}\n", json_string(title_of(exported)));
  if (!problem.origin.round.empty())
    yaml += fmt::format("source: {}\n", json_string(problem.origin.round));
  if (!problem.points.empty()) yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  if (!problem.checker.output_validator.empty()) yaml += "validation: custom\n";
  if (const std::string flags = join(validator_flags(problem.checker), " "); !flags.empty())
    yaml += fmt::format("validator_flags: {}\n", json_string(flags));
  uintmax_t output_mb = usual_output_mb;
  for (const Case& test : exported.cases)
    output_mb = std::max(output_mb, 2 * fs::file_size(test.answer_file) / megabyte + 1);
  return yaml +
         fmt::format("limits:\n  memory: {}\n  output: {}\n", problem.limits.memory_mb, output_mb);
}

std::vector<StatementPart> statement_parts(const Package& package, const Notify& warn) {
  const Signature& signature = package.problem.signature;
  std::vector<StatementPart> parts = {{"", read_statement(package.folder)}};
  if (parts[0].text.empty()) warn("there is no statement.txt or statement.md to tell the story");
  if (signature.site->runs_programs) return parts;
  std::string input;
  for (const Parameter& parameter : signature.parameters())
    input += fmt::format("{}: {}.\n\n", parameter.name, describe_as_input(parameter.type));
  parts.push_back({"Input", input});
  parts.push_back(
      {"Output", fmt::format("The answer: {}.", describe_as_text(signature.answer_type()))});
  return parts;
}

// With the files that it includes or imports. Returns its path within the package.
std::string copy_output_validator(const Package& package, const fs::path& folder) {
  const Checker& checker = package.problem.checker;
  for (const std::string& flag : checker.validator_flags) {
    if (split_words(flag) != std::vector{flag})
      throw InputError("the format cannot hold the validator's flag {}", json_string(flag));
  }
  const Solution validator = Solution::read_undeclared(package.folder / checker.output_validator);
  const fs::path home = validator.source.path.parent_path().lexically_normal();
  const fs::path target = "output_validators/validator";
  const auto copy = [&](const fs::path& file, const fs::path& name) {
    fs::create_directories((folder / target / name).parent_path());
    fs::copy_file(file, folder / target / name, fs::copy_options::skip_existing);
  };
  // Of several modules, other judges start the one with this name.
  const bool is_python = validator.language->name() == "python";
  const fs::path main = is_python ? "main.py" : validator.source.path.filename();
  copy(validator.source.path, main);
  for (const fs::path& file : validator.language->companions(validator.source)) {
    if (!fs::exists(file)) continue;
    if (!lies_within(file.lexically_normal(), home))
      throw InputError("{}: it must lie beside the output validator", display_path(file));
    copy(file, file.lexically_normal().lexically_relative(home));
  }
  return target / main;
}

Checker write_checker(const Package& package, const fs::path& folder) {
  const Problem& problem = package.problem;
  Checker checker;
  if (problem.signature.site->runs_programs) {
    checker = problem.checker;
    if (!checker.output_validator.empty())
      checker.output_validator = copy_output_validator(package, folder);
  } else if (problem.checker.order == OrderRule::Any ||
             problem.checker.inner_order == OrderRule::Any) {
    checker.output_validator = "output_validators/any_order/main.py";
    write_scratch_file(folder / checker.output_validator, order_validator(problem));
  } else {
    checker.tokens = answer_token_rules(problem);
  }
  return checker;
}

// Streamed ones have met neither the layout nor the constraints. A few others try the validator.
void validate_inputs(Judge& judge, const Package& package, const fs::path& validator,
                     const Notify& warn) {
  constexpr size_t samples = 5;
  const Signature& signature = package.problem.signature;
  if (!signature.layout) return;
  for (size_t i = 0; i < package.cases.size(); ++i) {
    const Case& test = package.cases[i];
    if (!test.is_streamed() && test.spelled.empty() &&
        i % (package.cases.size() / samples + 1) != 0)
      continue;
    const auto program = judge.build_trusted(validator, program_signature(), "input validator");
    const TemporaryFolder scratch;
    MemoryFile input;
    if (test.is_streamed()) {
      input.assign_text_of(test.input_file);
    } else {
      input.assign(signature.form().request(signature, test.input()));
    }
    Tool tool = *program->as_tool();
    tool.folder = scratch.path();
    tool.input = input.number();
    const ToolResult result = judge.build_context().run(tool);
    if (result.exit_code == rejecting_exit_code) {
      warn(fmt::format("the input validator rejects {}: {}", test.name(),
                       abbreviate(trim(result.output), 200)));
    }
  }
}

PackageCounts fill_package(Judge& judge, const Package& package, const fs::path& folder,
                           const Notify& warn, const Progress& progress) {
  const Problem& problem = package.problem;
  const auto exported =
      std::make_shared<Package>(Package{package.name, folder, folder / "submissions"});
  exported->problem = {.signature = program_signature(),
                       .limits = problem.limits,
                       .checker = write_checker(package, folder),
                       .origin = problem.origin,
                       .points = problem.points};
  exported->cases = write_package_data(package, folder / "data", warn);
  write_scratch_file(folder / "problem.yaml", problem_yaml(*exported));
  write_scratch_file(folder / ".timelimit", fmt::format("{}\n", problem.limits.time.count()));
  if (!problem.time_factors.empty()) warn(R"(a package has one time limit, and no "time_factors")");
  write_scratch_file(folder / "problem_statement/problem.en.tex",
                     statement_tex(title_of(package), statement_parts(package, warn)));
  const fs::path validator = folder / "input_validators/validate.py";
  write_scratch_file(validator, input_validator(problem, warn));
  validate_inputs(judge, package, validator, warn);
  return {exported->cases.size(),
          write_package_submissions(judge, package, exported, warn, progress)};
}

void refuse_unfit_folder(const fs::path& folder) {
  if (fs::exists(fs::symlink_status(folder)))
    throw InputError("{} exists already, and is left as it is; export to a new folder",
                     display_path(folder));
  if (!std::ranges::all_of(folder.filename().native(),
                           [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); }))
    throw InputError("{}: a package's name may have only a-z and 0-9", display_path(folder));
}

}  // namespace

PackageCounts write_icpc_package(Judge& judge, const Package& package, const fs::path& folder,
                                 const Notify& warn, const Progress& progress) {
  refuse_unfit_problem(package);
  refuse_unfit_folder(folder);
  const LoadedCases loaded = load_selected_cases(judge, package, "");
  if (!loaded.input_errors.empty()) throw InputError(join(loaded.input_errors, "\n"));
  if (loaded.package == nullptr) throw InputError("{} has no case to export", package.name);
  refuse_unfit_cases(*loaded.package);

  std::error_code error;
  if (!fs::create_directories(folder, error))
    throw InputError("cannot make {}: {}", display_path(folder), error.message());
  try {
    return fill_package(judge, *loaded.package, folder, warn, progress);
  } catch (...) {
    fs::remove_all(folder, error);
    throw;
  }
}

}  // namespace judge
