// The table of commands.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/subcommand.h"

namespace judge {

// In the order in which help lists them.
std::vector<Subcommand> all_commands();

struct CommandDefinition {
  Synopsis synopsis;
  std::vector<Flag> flags;
};

std::vector<CommandDefinition> command_definitions();

constexpr std::string_view program_summary = "a local judge for contest problems";

// judge(1), in roff.
std::string man_page(const std::vector<CommandDefinition>& commands);

}  // namespace judge
