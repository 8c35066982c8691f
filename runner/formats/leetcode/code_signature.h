// The signature that a LeetCode problem's code declares, which its statement does not.
#pragma once

#include <optional>
#include <vector>

#include "formats/leetcode/example_reader.h"
#include "source/declarations.h"

namespace judge {

// `examples` tell which method is meant, the story which methods a class has, and both what the
// parameters are called; either may be empty. Gives nothing if the code has no such method, or does
// not say its types. Throws an Unsupported.
std::optional<Signature> signature_in_code(const std::vector<DeclaredClass>& classes,
                                           const std::vector<WrittenExample>& examples,
                                           const Outline& outline);

}  // namespace judge
