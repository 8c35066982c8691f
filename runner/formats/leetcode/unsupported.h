// The kinds of LeetCode problem that cannot be judged here.
#pragma once

#include <string_view>

namespace judge {

// Thrown in place of a problem. The kind is what the summary of an import counts.
struct Unsupported {
  std::string_view kind;
};

constexpr Unsupported sql_problem{"SQL or pandas"};
constexpr Unsupported shell_problem{"shell"};
constexpr Unsupported interactive_problem{"interactive or with hidden input"};
constexpr Unsupported own_classes_problem{"with classes of its own"};
constexpr Unsupported custom_judge_problem{"with a custom judge"};
constexpr Unsupported other_site_problem{"from another site"};
constexpr Unsupported other_language_problem{"with code only in other languages"};

}  // namespace judge
