// A scoreboard on the terminal, in a browser, for a spreadsheet and for programs.
#pragma once

#include <string>

#include "commands/scoreboard/scoreboard.h"
#include "report/console.h"

namespace judge {

constexpr std::string_view lookalikes_heading =
    "The same but for names, comments and spacing, as short solutions often are";

std::string format_scoreboard(const Scoreboard& board, const Style& style);

// A web page, on which a cell opens its first failure.
std::string scoreboard_page(const Scoreboard& board);

// The header and the keys of these two are a lasting promise.
std::string scoreboard_csv(const Scoreboard& board);
std::string scoreboard_json(const Scoreboard& board);

// Whole lines, or "": how many cells are open, and what would settle them.
std::string describe_open_cells(const Scoreboard& board);

// A sentence if the columns are not all of the problems, and otherwise "".
std::string describe_unshown_problems(const Scoreboard& board, size_t shown);

// For the contestant: it has nothing of a hidden case or of anyone else.
std::string feedback_page(const Scoreboard& board, const Contestant& contestant);

}  // namespace judge
