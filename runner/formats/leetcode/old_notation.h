// How statements from before 2021 write their lists and trees. A text with a string is left alone.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// "[1,2]" for each "1->2->NULL".
std::string without_arrows(std::string_view text);

// Leaves out the lines that draw a tree, beside which it mostly stands as an array too.
std::string without_drawings(std::string_view text);

}  // namespace judge
