// A problem for each kind of rule, for this layer's tests.
#pragma once

#include <ostream>

#include "problem/form.h"
#include "testing/constrained_problems.h"

namespace judge::samples {

struct Sample {
  std::string name;
  Problem problem;
};

inline void PrintTo(const Sample& sample, std::ostream* out) {
  *out << sample.name;
}

inline Constrained number(const std::string& name, const std::string& min, const std::string& max) {
  return parameter("int", name, between(min, max));
}

inline Constrained array(const std::string& name, const std::string& length, const std::string& min,
                         const std::string& max) {
  return parameter("int[]", name, between(min, max),
                   {length.empty() ? sized("1", "30") : sized(length, length)});
}

inline Constrained square(const std::string& alphabet) {
  return parameter("string[]", "g", letters(alphabet),
                   {sized("1", "9"), sized("len(g)", "len(g)")});
}

inline Problem edge_rows(const std::string& traits) {
  return taking({number("n", "2", "20"),
                 parameter("int[][]", "e",
                           R"("columns": [{"name": "u"}, {"name": "v"}, {"min": 1, "max": 9}])",
                           {sized("0", "60")})},
                R"({"edges": ["e[i].u", "e[i].v"], "nodes": "n", "first": 1, )" + traits + "}");
}

// As in an input with several tests.
inline Problem trees_with_nodes_in_all(const std::string& most) {
  return taking(
      {parameter("int[]", "n", between("2", most), {sized("1", "9")}),
       parameter("int[][][]", "e", between("1", most),
                 {sized("len(n)", "len(n)"), sized("1", most), sized("2", "2")})},
      R"("len(e[i]) == n[i] - 1", "sum(n) <= )" + most +
          R"(", {"edges": ["e[i][j][0]", "e[i][j][1]"], "nodes": "n[i]", "first": 1, "tree": true})");
}

inline Problem tally() {
  Problem problem{
      class_signature("Tally", {}, {{.name = "add", .returns = void_type}, {.name = "total"}}),
      parse_constraints(R"({"rules": ["add[i].from < add[i].to", {"sorted": "add[i].time"}]})")};
  add_parameter(problem, number("n", "1", "50"));
  for (const Constrained& each :
       {number("from", "0", "n"), number("to", "0", "n"), number("time", "1", "99")})
    add_parameter(problem, each, /*method=*/1);
  problem.constraints.max_calls = {{Constraints::all_methods, 30}, {"total", 5}};
  return problem;
}

// Its methods put and take have the parameter `item`, and peek has none.
inline Problem store(const Constrained& item, const std::string& rules) {
  Problem problem{
      class_signature("Store", {}, {{.name = "put"}, {.name = "take"}, {.name = "peek"}}),
      parse_constraints(R"({"rules": [)" + rules + "]}")};
  add_parameter(problem, number("n", "1", "5"));
  add_parameter(problem, item, /*method=*/1);
  add_parameter(problem, item, /*method=*/2);
  problem.constraints.max_calls = {{Constraints::all_methods, 30}};
  return problem;
}

inline Problem stack() {
  return store(number("x", "0", "9"),
               R"({"needs_item": ["take", "peek"], "adds": "put", "removes": "take"})");
}

inline std::vector<Sample> all() {
  const Constrained a = array("a", "", "0", "99");
  const Constrained b = array("b", "len(a)", "0", "99");
  const Constrained grid =
      parameter("string[]", "g", letters("#.ES"),
                {sized("1", "12", R"("rectangular": true)"), sized("1", "12")});
  const std::string clock =
      R"("format": "{h}:{m} {who}", "fields": [{"name": "h", "min": 0, "max": 23, "digits": 2},
      {"name": "m", "min": 0, "max": 59, "digits": 2}, {"name": "who", "type": "string", "alphabet": "a-z", "min_length": 1}])";
  return {
      {"Scalars",
       taking({number("x", "-999", "999"), number("y", "-999", "999"), number("z", "0", "999")},
              R"("x + y <= z", "x != y or z != 0", "abs(x - y) <= 1500")")},
      {"Primes", taking({number("p", "1", "10^9"), number("q", "1", "10^9")},
                        R"x("prime(p)", "gcd(q, 6) == 1")x")},
      {"ByIndex", taking({a, b}, R"("a[i] < b[i]", "a[i] != a[i+1]")")},
      {"UpToIndex",
       taking({array("p", "", "-1", "29")}, R"("p[0] == -1", "i == 0 or 0 <= p[i] < i")")},
      {"Triangle", taking({parameter("int[][]", "t", between("0", "9"), {sized("1", "9")})},
                          R"("len(t[0]) == 1", "len(t[i]) == len(t[i-1]) + 1")")},
      {"Membership", taking({a, number("x", "0", "99")}, R"("x in a", "len(a) in [2, 8, 30]")")},
      {"Sum", taking({a, number("k", "1", "999")}, R"x("sum(a) == 100", "k <= max(a)")x")},
      {"Product", taking({array("a", "", "1", "99")}, R"("product(a) <= 10^6")")},
      {"Multiples", taking({a}, R"("a[i] % 5 == 0", "len(a) % 2 == 0")")},
      {"Counts",
       taking({grid}, R"("count(g, 'S') == 1", "count(g, 'E') == 1", "len(g) * len(g[0]) <= 50")")},
      {"TotalLength",
       taking({parameter("string[]", "w", letters("ab"), {sized("1", "40"), sized("1", "40")})},
              R"("sum(len(w[i]) for i) <= 40")")},
      {"Symmetric", taking({square("NY")}, R"("g[i][j] == g[j][i]", "g[i][i] == 'N'")")},
      {"Points", taking({array("x", "", "0", "6"), array("y", "len(x)", "0", "6")},
                        R"({"distinct": ["x[i]", "y[i]"]})")},
      {"Pairs",
       taking({a, b}, R"("a[i] != b[i]", {"distinct": ["a[i]", "b[i]"], "unordered": true})")},
      {"DistinctWhere",
       taking({square(".a-z")}, R"({"distinct": "g[i][j]", "where": "g[i][j] != '.'"})")},
      {"TreeOfArrays", taking({number("n", "1", "40"), array("u", "n-1", "0", "n-1"),
                               array("v", "n-1", "0", "n-1")},
                              R"({"edges": ["u[i]", "v[i]"], "nodes": "n", "tree": true})")},
      {"ConnectedGraph", edge_rows(R"("simple": true, "connected": true)")},
      {"Forest", edge_rows(R"("acyclic": true)")},
      {"Dag", edge_rows(R"("directed": true, "simple": true, "acyclic": true)")},
      {"RootedDag", edge_rows(R"("directed": true, "acyclic": true, "root": 1)")},
      {"Reachable", edge_rows(R"("directed": true, "root": "n")")},
      {"TreeForEachTest", trees_with_nodes_in_all("30")},
      {"TreeMatrix", taking({square("NY")}, R"({"matrix": "g", "absent": "N", "tree": true})")},
      {"DagMatrix",
       taking({square("0-9")}, R"({"matrix": "g", "directed": true, "acyclic": true})")},
      {"Parents", taking({array("p", "", "-1", "29")}, R"({"parents": "p"})")},
      {"ParentsWithoutRoot",
       taking({array("p", "", "0", "30")}, R"({"parents": "p", "nodes": "len(p)+1"})")},
      {"Format", taking({parameter("string[]", "t", clock,
                                   {sized("1", "9", R"("distinct": true)"), sized("1", "12")})},
                        R"({"sorted": "t[i].h"})")},
      {"Words",
       taking({parameter(
           "string", "s",
           R"("alphabet": " a-c", "list": {"type": "string", "elements": {"min_length": 1, "max_length": 5}})",
           {sized("1", "30")})})},
      {"JoinedList",
       taking({parameter(
           "string[]", "s",
           R"("joined": {"list": {"separator": ",", "min": -5, "max": 999, "distinct": true}})",
           {sized("1", "5"), sized("1", "8")})})},
      {"Brackets", taking({parameter("string", "s", R"("alphabet": "()[]x", "balanced": "()[]")",
                                     {sized("2", "40")})})},
      {"Rotated", taking({parameter("int[]", "a", between("0", "99"),
                                    {sized("1", "30", R"("rotated": true, "distinct": true)")})})},
      {"Mountain", taking({parameter("int[]", "a", between("0", "19"),
                                     {sized("1", "30", R"("mountain": true)")})})},
      {"Copies", taking({parameter("int[]", "a", between("-9", "9"),
                                   {sized("1", "30", R"("copies": 3, "singles": 1)")})})},
      {"SortedCopies",
       taking({parameter("string", "s", letters("a-z"),
                         {sized("1", "30", R"("copies": 2, "singles": 2, "sorted": true)")})})},
      {"Majority", taking({parameter("int[]", "a", between("0", "99"),
                                     {sized("1", "30", R"("majority": true)")})})},
      {"Rearrangement", taking({a, b}, R"({"rearrangement": "b", "of": "a"})")},
      {"List", taking({parameter("ListNode", "head", between("0", "9"),
                                 {sized("0", "30", R"("sorted": true)")})})},
      {"SearchTree", taking({parameter("TreeNode", "root", between("0", "99"),
                                       {sized("1", "30", R"("search_tree": true)")}),
                             number("k", "1", "len(root)")})},
      {"Trees", taking({parameter("TreeNode[]", "trees", between("0", "9"),
                                  {sized("0", "4"), sized("0", "7")})})},
      {"Calls", tally()},
      {"Stack", stack()},
      {"Iterator", store(number("x", "0", "9"),
                         R"({"needs_item": "take", "removes": "take", "initial_items": "9*n"})")},
      {"Multiset",
       store(parameter("string", "w", letters("a-z"), {sized("1", "5")}),
             R"({"needs_item": "take[i].w", "adds": "put[i].w", "removes": "take[i].w"})")},
      {"Timestamps", store(number("t", "1", "25"),
                           R"({"increasing": ["put[i].t", "take[i].t"], "strict": true})")},
  };
}

}  // namespace judge::samples
