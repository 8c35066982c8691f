#include "language/cpp/lent_arrays.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(LentArrays, ALambdaInTheArraysBlockGetsAViewOfIt) {
  EXPECT_EQ(with_lent_arrays("void f() { int k = 1, a[n]; g([&] { a[0] = k; }); }"),
            "void f() { int k = 1, a[n]; g([&, a = &a[0]] { a[0] = k; }); }");
  EXPECT_EQ(with_lent_arrays("void f() { pair<int, int> a[n][2]; [&, k] { a; }; }"),
            "void f() { pair<int, int> a[n][2]; [&, a = ::judge_arrays::rows(&a[0][0], "
            "sizeof a[0] / sizeof a[0][0]), k] { a; }; }");
}

TEST(LentArrays, LeavesAloneWhatNeedsNoViewOrWouldBeMisledByOne) {
  for (const char* text : {
           "void f() { int a[9]; [&] { a[0]; }; }",
           "void f() { int a[n]; [&] { b[0]; }; }",
           "void f() { int a[n]; [&](int a) { a; }; }",
           "void f() { int a[n]; [&] { memset(a, 0, sizeof(a)); }; }",
           "void f() { int a[n][m]; [&] { memset(a, 0, sizeof(*a)); }; }",
           "#define CLEAR(x) memset(x, 0, sizeof x)\nvoid f() { int a[n]; [&] { CLEAR(a); }; }",
           "void f() { const auto [n, m] = g(); [&] { auto k = n; }; }",
           "void f() { { int a[n]; } [&] { a[0]; }; }",
           "void f() { return a[n]; x = a[n]; cin >> a[n]; [&] { a[0]; }; }",
           "struct S { int a[N]; void f() { [&] { a[0]; }; } };",
           "void f() { int a[n]; [&](",
       }) {
    EXPECT_EQ(with_lent_arrays(text), text);
  }
}

}  // namespace
}  // namespace judge
