// Each of these is defined in commands/<name>/, and listed in main/all_commands.cpp.
#pragma once

#include "cli/subcommand.h"

namespace judge {

Subcommand call_command();
Subcommand challenge_command();
Subcommand compare_command();
Subcommand doctor_command();
Subcommand export_command();
Subcommand generate_command();
Subcommand import_command();
Subcommand list_command();
Subcommand new_command();
Subcommand scoreboard_command();
Subcommand show_command();
Subcommand test_command();

}  // namespace judge
