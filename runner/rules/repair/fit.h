// Making one value keep its own keys.
#pragma once

#include "rules/domain.h"

namespace judge {

// Cuts, pads and clamps a draft's value until it is in the domain, and lets each key repair it.
// False if the domain has no value, or none that is small enough to make.
bool fit(Value& value, const Domain& domain);

// Lets each key, at every depth, drop the parts that it would have to change.
void thin_out(Value& value, const Domain& domain);

// Cuts the end off, or repeats what there is. An element that is new may still have to be fitted.
void resize(Values& elements, size_t length, const Domain& sequence);

// The elements and characters in arguments or in a draft, at every depth.
int64_t count_items(const Values& values);

}  // namespace judge
