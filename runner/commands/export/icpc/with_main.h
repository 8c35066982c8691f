// A solution of a class problem as a whole program.
#pragma once

#include <string>

#include "problem/signature.h"

namespace judge {

// Each takes the solution's text, and the signature with the names that it uses. The program reads
// the default layout and writes an answer_text. What the solution prints goes to standard error.
std::string cpp_with_main(const std::string& text, const Signature& signature);
std::string java_with_main(const std::string& text, const Signature& signature);  // in class Main
std::string python_with_main(const std::string& text, const Signature& signature);

// A whole program with the limit of recursion that it has here.
std::string python_with_deep_recursion(std::string text);

}  // namespace judge
