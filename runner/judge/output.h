// Comparing a program's output with the expected one, token by token.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "problem/problem.h"

namespace judge {

// Gives a text block by block, and then "".
using TextBlocks = std::function<std::string()>;

TextBlocks blocks_of(std::string text);

// Where and how they first differ, in words. It holds a block and a token of each at a time.
std::optional<std::string> find_wrong_token(TextBlocks expected, TextBlocks received,
                                            const TokenRules& rules);

}  // namespace judge
