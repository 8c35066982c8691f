#include "judge/output_validator.h"

#include "base/error.h"
#include "base/text.h"
#include "base/unix_lines.h"

namespace judge {
namespace {

constexpr size_t max_message_characters = 1000;

}  // namespace

OutputValidator::OutputValidator(Judge& judge, const Package& package)
    : judge_(judge),
      checker_(package.problem.checker),
      file_(package.folder / checker_.output_validator),
      program_(judge.build_trusted(file_, program_signature(), "output validator")) {}

Ruling OutputValidator::run(const fs::path& folder, const MemoryFile& output) {
  const fs::path input = folder / "input";
  const fs::path answer = folder / "answer";
  const TemporaryFolder feedback;
  std::optional<Tool> tool = program_->as_tool();
  if (!tool)
    throw InputError("{}: an output validator must be in C++ or Python", display_path(file_));
  tool->arguments =
      tool->arguments + Arguments{input, answer, feedback.path() / ""} + checker_.validator_flags;
  tool->folder = feedback.path();
  tool->readable->insert(tool->readable->end(), {input, answer});
  tool->input = output.number();
  tool->is_untrusted = true;
  output.rewind();
  const ToolResult result = judge_.build_context().run(*tool);
  if (result.exit_code == accepting_exit_code) return {};
  if (result.exit_code != rejecting_exit_code) {
    throw JudgeError(
        "the output validator {} {}\n{}", display_path(file_),
        result.broken_limit.empty() ? "ended with neither 42 nor 43" : result.broken_limit,
        abbreviate(result.output, max_message_characters));
  }
  const fs::path message = feedback.path() / "judgemessage.txt";
  const std::string reason = fs::is_regular_file(fs::symlink_status(message))
                                 ? try_read_file(message).value_or("")
                                 : result.output;
  return {Verdict::WrongAnswer, trim(reason).empty()
                                    ? "the output validator rejects it"
                                    : abbreviate(trim(reason), max_message_characters)};
}

Ruling OutputValidator::check(const Case& test, const MemoryFile& output) {
  const TemporaryFolder folder;
  copy_unix_lines(test.input_file, folder.path() / "input");
  copy_unix_lines(test.answer_file, folder.path() / "answer");
  return run(folder.path(), output);
}

Ruling OutputValidator::check(std::string_view input, std::string_view answer,
                              std::string_view output) {
  const TemporaryFolder folder;
  write_scratch_file(folder.path() / "input", input);
  write_scratch_file(folder.path() / "answer", with_unix_lines(answer));
  MemoryFile printed;
  printed.assign(output);
  return run(folder.path(), printed);
}

}  // namespace judge
