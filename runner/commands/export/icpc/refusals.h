// What a package cannot hold faithfully. Each function throws an InputError that names it.
#pragma once

#include "judge/submission.h"

namespace judge {

void refuse_unfit_problem(const Package& package);
void refuse_unfit_cases(const Package& package);

}  // namespace judge
