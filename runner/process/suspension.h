// Ctrl-Z.
#pragma once

namespace judge {

// From now on, stopping the judge stops its children too. They have process groups of their own,
// so they would otherwise run on with nobody to watch their limits. Call it before any thread
// starts.
void suspend_children_with_us();

}  // namespace judge
