#include "main/all_commands.h"

#include "cli/commands.h"

namespace judge {

std::vector<Subcommand> all_commands() {
  return {test_command(), compare_command(),    challenge_command(), generate_command(),
          call_command(), scoreboard_command(), import_command(),    export_command(),
          new_command(),  list_command(),       show_command(),      doctor_command()};
}

std::vector<CommandDefinition> command_definitions() {
  std::vector<CommandDefinition> definitions;
  Console console;
  for (const auto& [synopsis, run] : all_commands()) {
    Flags flags(synopsis);
    try {
      run(flags, {"--help"}, console);
    } catch (const HelpWanted&) {
      definitions.push_back({synopsis, flags.all()});
    }
  }
  return definitions;
}

}  // namespace judge
