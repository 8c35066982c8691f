// Bound formulas as Python, over the functions of the input validator's library.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/formula/formula.h"

namespace judge {

// Thrown for what the input validator cannot check.
struct Untranslatable {};

// "n_": no keyword or function of the library ends like that.
std::string python_variable(std::string_view name);

// b"...".
std::string python_bytes(std::string_view text);

// A char is its code, and a string is bytes. Throws Untranslatable.
std::string python_term(const Expression& term, const std::vector<Layout>& variables);

// A generator with a function for each turn of the loops, which gives `body`.
std::string python_turns(const std::string& body, std::span<const Loop> loops,
                         const std::vector<Layout>& variables);

}  // namespace judge
