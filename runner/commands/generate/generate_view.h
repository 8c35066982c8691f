// What `judge generate` has to say.
#pragma once

#include <string>

#include "commands/generate/answers.h"
#include "commands/generate/strength.h"
#include "report/console.h"

namespace judge {

std::string format_generated(const Package& package, const GenerateRequest& request,
                             const GenerateResult& made, const Style& style);

std::string format_strength(const Strength& strength, const GenerateResult& made,
                            const Style& style);

std::string format_answering(const Package& package, const Answering& answering);

}  // namespace judge
