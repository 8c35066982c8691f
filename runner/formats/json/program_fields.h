// The keys of problem.json that only a program has.
#pragma once

#include <string>

#include "json/fields.h"
#include "problem/input_layout.h"
#include "problem/problem.h"

namespace judge {

// Each throws a Fault.
InputLayout read_layout(const JsonNode& node, const std::vector<Parameter>& parameters);
// Throws a Fault at `offset` if what the layout writes would not read back.
void require_readable(const InputLayout& layout, const std::vector<Parameter>& parameters,
                      size_t offset);

TokenRules read_token_rules(const JsonNode& node, Faults& faults);
void read_output_validator(const JsonNode& node, Checker& checker, Faults& faults);

std::string format_token_rules(const TokenRules& rules);
std::string format_output_validator(const Checker& checker);

}  // namespace judge
