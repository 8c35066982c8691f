// From parsed sentences to the facts that each of them may state.
#pragma once

#include <vector>

#include "formats/english/statement.h"

namespace judge::english {

// Also fills the scope, from what the sentences define.
void find_readings(ParsedStatement& statement, Scope& scope);

}  // namespace judge::english
