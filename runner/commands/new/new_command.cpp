// `judge new`.

#include "cli/commands.h"
#include "cli/language_flag.h"
#include "commands/new/new_problem.h"
#include "commands/new/new_view.h"

namespace judge {
namespace {

ExitCode run(Flags& flags, const Words& words, Console& console) {
  LanguageFlag language;
  language.declare(flags);

  const Words operands = flags.parse(words);
  if (operands.empty() || operands.size() > 2)
    flags.refuse("give a name, and for a new problem a signature in quotes");
  const Workspace workspace = Workspace::around(".");
  console.print(operands.size() == 1
                    ? format_new_starter(make_starter(workspace, operands[0], language.language()))
                    : format_new_problem(
                          make_problem(workspace, operands[0], operands[1], language.language())));
  return ExitCode::Success;
}

}  // namespace

Subcommand new_command() {
  return {
      {.name = "new",
       .summary = "Write a starter, or make a problem from a signature",
       .usage = "[OPTION...] NAME ['SIGNATURE']",
       .description = "Write a starter for a problem of the workspace or of the library. With a "
                      "method's signature, spelled as in C++ or "
                      "Java, make the problem too.\nNAME is then the class. A name with dashes "
                      "makes a problem in LeetCode's style, "
                      "whose class is Solution.",
       .examples = "judge new two-sum --language python\n"
                   "judge new Shelf 'int taller(int[] books, int h)'\n"
                   "judge new reverse-list 'ListNode* reverse(ListNode* head)' --language python\n",
       .operands = Synopsis::Operands::None},
      run};
}

}  // namespace judge
