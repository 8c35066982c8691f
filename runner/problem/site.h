// How a site states its problems and runs their solutions. Code asks for the convention that it
// needs, and never which site it has.
#pragma once

#include <string_view>

#include "value/notation.h"

namespace judge {

// How far a double may be from the expected one.
struct Tolerance {
  double error = 1e-9;
  bool is_absolute = false;  // or else it is absolute or relative, whichever allows more

  bool operator==(const Tolerance&) const = default;
};

struct Site {
  std::string_view name;   // the "style" of problem.json
  std::string_view title;  // as messages show it
  ValueStyle value_style;
  Tolerance tolerance;  // where a statement names none

  // Statements.
  bool defines_signature = false;    // if not, it comes from code, and an int may turn out a long
  bool constrains_in_story = false;  // any sentence before the examples may restrict the input
  bool names_class_after_problem = false;  // and not `Solution`
  bool has_loose_constraints = false;      // they may allow inputs that no solution answers in time

  // Solutions.
  bool runs_programs = false;          // with a main of their own, and not a class
  bool has_prelude = false;            // they get includes, imports and node classes unasked
  bool passes_mutable_arrays = false;  // a vector& in C++, a list and not a tuple in Python
  bool converts_types = false;      // a List<Integer> serves as an int[], and Python's 1 as a bool
  bool method_names_vary = false;   // between languages, and over the years
  bool zeroes_members = false;      // the object is made with `new C()`, and not `new C`
  bool enables_assertions = false;  // in Java
  bool offers_python_2 = false;     // with a starter whose class derives from `object`
  bool shares_process = false;      // between all the cases of a submission
  bool sanitizes = false;           // a report of ASan or UBSan is a runtime error
  bool builds_with_clang = false;
  bool has_old_code = false;  // it accepted code that today's compilers refuse
  std::string_view cpp_standard;
};

inline constexpr Site topcoder{.name = "topcoder",
                               .title = "TopCoder",
                               .value_style = ValueStyle::Braces,
                               .defines_signature = true,
                               .names_class_after_problem = true,
                               .has_old_code = true,
                               .cpp_standard = "c++17"};

inline constexpr Site leetcode{.name = "leetcode",
                               .title = "LeetCode",
                               .value_style = ValueStyle::Brackets,
                               .tolerance = {.error = 1e-5, .is_absolute = true},
                               .constrains_in_story = true,
                               .has_loose_constraints = true,
                               .has_prelude = true,
                               .passes_mutable_arrays = true,
                               .converts_types = true,
                               .method_names_vary = true,
                               .zeroes_members = true,
                               .enables_assertions = true,
                               .offers_python_2 = true,
                               .shares_process = true,
                               .sanitizes = true,
                               .builds_with_clang = true,
                               .cpp_standard = "c++2b"};

// As at the ICPC, on Codeforces and on AtCoder.
inline constexpr Site program_site{.name = "program",
                                   .title = "the contest",
                                   .value_style = ValueStyle::Brackets,
                                   .defines_signature = true,
                                   .runs_programs = true,
                                   .has_old_code = true,
                                   .cpp_standard = "c++20"};

// Those whose solutions are classes.
inline constexpr const Site* all_sites[] = {&topcoder, &leetcode};

}  // namespace judge
