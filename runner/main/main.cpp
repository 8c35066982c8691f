// Picks the command, and turns whatever ends it into an exit code.

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "language/language.h"
#include "main/all_commands.h"
#include "main/completion.h"
#include "process/child.h"
#include "report/search_caveats.h"

namespace judge {
namespace {

std::string overview() {
  std::string text =
      fmt::format("judge: {}.\n\nUsage: judge COMMAND [OPTION...]\n\nCommands:\n", program_summary);
  for (const Subcommand& command : all_commands())
    text += fmt::format("  {:<12}{}\n", command.synopsis.name, command.synopsis.summary);
  return text +
         "\nExamples:\n"
         "  judge import statement.txt\n"
         "  judge test mine.cpp\n"
         "  judge challenge mine.cpp --reference brute.py\n"
         "\n`judge COMMAND --help` lists a command's options; `judge --version` gives the "
         "version.\n`judge --completion bash|zsh` prints a script for your shell, and `judge "
         "--man` the man page.\n";
}

std::string completion(const Words& words) {
  if (words.size() > 2 && words[1] == "cases")
    return case_completions(words[2], {words.begin() + 3, words.end()});
  if (words.size() == 2 && words[1] == "bash") return bash_completion(command_definitions());
  if (words.size() == 2 && words[1] == "zsh") return zsh_completion(command_definitions());
  throw InputError("judge: --completion takes bash or zsh");
}

ExitCode dispatch(const Words& words, Console& console) {
  if (words.empty()) throw InputError(console.style().fold(overview()));
  const std::string& name = words[0];
  const auto print = [&](const std::string& text) {
    console.print(text);
    return ExitCode::Success;
  };
  if (name == "help" && words.size() > 1) return dispatch({words[1], "--help"}, console);
  if (name == "help" || name == "--help" || name == "-h") throw HelpWanted{overview()};
  if (name == "--version") return print("judge " JUDGE_VERSION "\n");
  if (name == "--man") return print(man_page(command_definitions()));
  if (name == "--completion") return print(completion(words));
  for (const Subcommand& command : all_commands()) {
    if (command.synopsis.name != name) continue;
    Flags flags(command.synopsis);
    return command.run(flags, {words.begin() + 1, words.end()}, console);
  }
  throw InputError("judge: there is no command {}. See `judge --help`.", name);
}

ExitCode run(const Words& words, Console& console) {
  try {
    try {
      return dispatch(words, console);
    } catch (const HelpWanted& help) {
      console.print(console.style().fold(help.text));
      return ExitCode::Success;
    }
  } catch (const Interrupted&) {
    return ExitCode::JudgeFailed;  // the signal's own code takes its place
  } catch (const CompileError& error) {
    console.error(fmt::format("CE  {}", error.what()));
    return ExitCode::SolutionFailed;
  } catch (const InputError& error) {
    console.error(error.what());
    return ExitCode::BadInput;
  } catch (const UntrustedReference& error) {
    console.notice(describe_untrusted(error));
    return ExitCode::JudgeFailed;
  } catch (const std::exception& error) {
    console.notice(error.what());
    return ExitCode::JudgeFailed;
  }
}

void prepare_descriptors() {
  // If a standard one were closed, the first pipe would take its number and receive our output.
  for (int number = 0; number <= STDERR_FILENO; ++number) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  // Each worker holds a dozen.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace
}  // namespace judge

int main(int count, char** arguments) {
  judge::prepare_descriptors();
  judge::catch_signals();
  judge::suspend_children_with_us();
  judge::Console console;
  const judge::ExitCode code = judge::run({arguments + 1, arguments + count}, console);
  return judge::caught_signal() != 0 ? 128 + judge::caught_signal() : static_cast<int>(code);
}
