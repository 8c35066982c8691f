// Whether arguments keep a problem's constraints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// The number of parameters, if none has that name.
size_t parameter_index(const Signature& signature, std::string_view name);

// The value of a bound, of which `arguments` need hold only the parameters that it names.
Real evaluate(const Bound& bound, const Signature& signature, const Values& arguments);

// The first constraint that the arguments break, in words: "a[2] is 9, above the maximum of 7".
std::optional<std::string> find_violation(const Signature& signature, const Values& arguments);

// The same for the constraints of one parameter.
std::optional<std::string> find_violation(const Signature& signature, const Values& arguments,
                                          size_t parameter);

// Why a bound cannot be evaluated for this signature, if it cannot.
std::optional<std::string> find_unknown_term(const Bound& bound, const Signature& signature);

// The parameters' indices, each after those that its bounds name; nothing if they form a circle.
std::optional<std::vector<size_t>> dependency_order(const Signature& signature);

}  // namespace judge
