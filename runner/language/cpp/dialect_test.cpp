#include "language/cpp/dialect.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

std::string next_dialect(const std::string& error, std::string_view code = "") {
  const auto next = older_dialect(
      {}, "a.cpp:1:1: error: " + error, code,
      [](std::string_view name) { return name == "memset" || name == "y1" || name == "end"; });
  return next ? next->describe() : "none";
}

TEST(Dialect, AnOrdinaryMistakeCostsNoSecondCompile) {
  EXPECT_EQ(next_dialect("‘answr’ was not declared in this scope"), "none");
  EXPECT_EQ(next_dialect("expected ‘;’ before ‘return’"), "none");
  EXPECT_EQ(next_dialect("invalid conversion from ‘const char*’ to ‘int’ [-fpermissive]"), "none");
  EXPECT_EQ(next_dialect("reference to ‘mine’ is ambiguous"), "none");
  EXPECT_EQ(next_dialect("‘memset’ was not declared in this scope", "#include <bits/stdc++.h>"),
            "none");
}

TEST(Dialect, GoesBackOnlyAsFarAsNeeded) {
  EXPECT_EQ(next_dialect("‘memset’ was not declared in this scope"),
            "-std=gnu++17, all standard headers");
  EXPECT_EQ(next_dialect("reference to ‘data’ is ambiguous"), "-std=gnu++14");
  EXPECT_EQ(next_dialect("‘int y1 [5]’ redeclared as different kind of entity"),
            "-std=gnu++17, all standard headers, y1 renamed");
  EXPECT_EQ(next_dialect("reference to ‘end’ is ambiguous", "v.end()"), "-std=gnu++98");
}

}  // namespace
}  // namespace judge
