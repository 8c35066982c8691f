// Reading a saved TopCoder statement, in whichever dialect it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

struct Statement {
  Problem problem;  // with the constraints that were understood
  std::vector<Case> examples;
  std::string story;
  std::vector<std::string> notes;
  std::vector<std::string> constraints;  // every sentence, understood or not
  std::string listing;                   // code that came with it, which may be a solution
  std::vector<std::string> warnings;
};

// The statements in a text of UTF-8: none if it has no definition, and several if it is, say, a
// post about a whole match. Throws a Fault if one is cut short or cannot be read with certainty.
std::vector<Statement> read_statements(std::string_view text);

// As plain text, which read_statements reads back.
std::string format_statement(const Statement& statement);

}  // namespace judge
