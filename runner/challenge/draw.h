// Drawing one random input.
#pragma once

#include <optional>
#include <vector>

#include "challenge/input_space.h"
#include "challenge/random.h"
#include "challenge/style.h"

namespace judge {

// Draws each argument in its own style. Nothing if the earlier ones leave a later one no value.
std::optional<Draft> draw_input(const InputSpace& space, const std::vector<Style>& styles,
                                Random& random);

}  // namespace judge
