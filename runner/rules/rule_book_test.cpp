#include "rules/rule_book.h"

#include <gmock/gmock.h>

#include "rules/add_rules.h"
#include "rules/validity.h"
#include "value/notation.h"

namespace judge {
namespace {

using testing::HasSubstr;

// Takes an int n and a value a.
Signature with_a(std::string_view type) {
  return {.parameters = {{"n", {}}, {"a", parse_type(type).value()}}};
}

std::string add(Signature& signature, const std::string& keys, const std::string& rules = "") {
  const std::string json = R"({"parameters": {"a": {)" + keys + R"(}}, "rules": [)" + rules + "]}";
  return add_rules(signature, json).value_or("accepted");
}

std::string refusal(std::string_view type, const std::string& keys, const std::string& rules = "") {
  Signature signature = with_a(type);
  return add(signature, keys, rules);
}

// Where n is 3.
std::string finding(std::string_view type, const std::string& keys, const std::string& rules,
                    std::string_view a) {
  Signature signature = with_a(type);
  EXPECT_EQ(add(signature, keys, rules), "accepted");
  return find_violation(signature, {3, parse_value(a, signature.parameters[1].type)})
      .value_or("valid");
}

bool holds(const std::string& condition, std::string_view type = "int[]",
           std::string_view a = "{4, 0, 6}") {
  EXPECT_NE(finding(type, "", "\"not (" + condition + ")\"", a),
            finding(type, "", "\"" + condition + "\"", a))
      << condition;
  return finding(type, "", "\"" + condition + "\"", a) == "valid";
}

TEST(Formulas, FollowTheUsualArithmetic) {
  for (const char* truth :
       {"n * (n + 4) / 4 == 5", "-7 / 2 == -4", "-7 % n == 2", "-2^3^2 == -512", "1e-1 * 10 > 0.99",
        "10^18 + 1 - 10^18 == 1", "2^63 - 1 == 9223372036854775807",
        "min(len(a), 9, 7) + max(1, 2) == 5", "abs(n - 5) == gcd(6, 4)", "sqrt(n * n + n) == n",
        "1 < n <= 3 != 4", "n == 1 or n == 3 and not n == 4", "'b' - 'a' == 1",
        "prime(10^18 + 9) and not prime(3215031751) and not prime(1)"}) {
    EXPECT_TRUE(holds(truth)) << truth;
  }
}

TEST(Formulas, TotalOverArrays) {
  for (const char* truth :
       {"sum(a) == 10", "product(a) == 0", "min(a) == 0 and max(a) == 6", "count(a, 6) == 1",
        "count(a[i] > n for i) == 2", "sum(i * a[i] for i) == 12", "4 in a and n not in a",
        "n in [1, 3]", "a[a[1]] == 4", "count(a[i] < a[j] for i, j) == 3"}) {
    EXPECT_TRUE(holds(truth)) << truth;
  }
  for (const char* truth : {"count(a, 'x') == 3", "count(a, 'xx') == 1", "a[0] < a[1]",
                            "a[1] == 'xy'", "a[1][1] in 'yz'", "sum(len(a[i]) for i) == 4"}) {
    EXPECT_TRUE(holds(truth, "string[]", R"({"xx", "xy"})")) << truth;
  }
}

TEST(Conditions, HoldForEachIndexThatIsInside) {
  EXPECT_EQ(finding("int[]", "", R"("a[i-1] < a[i]", "a[9] == 0")", "{1, 2, 3}"), "valid");
  EXPECT_EQ(finding("int[]", "", R"("a[i-1] < a[i]")", "{1, 2, 2}"),
            "a[i-1] < a[i] does not hold for i = 2");
  EXPECT_EQ(finding("int[][]", "", R"("sum(a[i][j] for i) == n")", "{{1, 3}, {2, 1}}"),
            "sum(a[i][j] for i) == n does not hold for j = 1");
}

TEST(Conditions, FailWhereTheyDivideByZero) {
  const auto on_zero = [](const std::string& rule) {
    return finding("int[]", "", '"' + rule + '"', "{0}");
  };
  for (const char* rule : {"n % a[i] == 0", "n % a[i] != 0", "n / a[i] <= 9",
                           "9 < abs(n / a[i]) + 1", "prime(n / a[i])"})
    EXPECT_THAT(on_zero(rule), HasSubstr("does not hold"));
  for (const char* rule : {"n % a[i] == 0 or a[i] == 0", "a[i+1] % a[i] == 0", "n / a[i] == a[9]"})
    EXPECT_EQ(on_zero(rule), "valid") << rule;
}

TEST(Conditions, OverTooManyPairsAreTrustedButNotVouchedFor) {
  Signature signature = with_a("int[]");
  EXPECT_EQ(add(signature, "", R"("a[i] + a[j] < n")"), "accepted");
  const RuleBook book(signature);
  const Values arguments{3, Value(Values(3000, 0))};
  EXPECT_EQ(book.find_violation(arguments), std::nullopt);
  EXPECT_THAT(book.find_doubt(arguments).value(), HasSubstr("too much work"));
}

TEST(Rules, NameWhatIsBroken) {
  EXPECT_EQ(finding("int[][]", R"("columns": [{}, {"name": "cost", "max": "n"}])", "", "{{9, 4}}"),
            "a[0].cost is 4, above the maximum of n");
  EXPECT_EQ(finding("int[][]", R"("columns": [{}, {}])", "", "{{9}}"),
            "a[0] has length 1, but there are 2 columns");
  EXPECT_THAT(
      finding("int[][]", "", R"({"distinct": "a[i]", "unordered": true})", "{{1, 2}, {2, 1}}"),
      HasSubstr("repeats an earlier value for i = 1"));
  EXPECT_EQ(finding("int[]", "", R"({"distinct": "a[i]", "where": "a[i] > 0"})", "{0, 1, 0}"),
            "valid");
  EXPECT_EQ(finding("int[][]", "", R"({"sorted": "a[i][1]"})", "{{1, 2}, {2, 1}}"),
            "a[i][1] is not sorted");
  EXPECT_THAT(finding("string", R"("balanced": "()[]")", "", R"("([)]")"),
              HasSubstr("closing bracket"));
  EXPECT_EQ(finding("TreeNode", R"("search_tree": true, "length": 3)", "", "[1, null, 3, 2]"),
            "valid");
  EXPECT_EQ(finding("TreeNode", R"("search_tree": true)", "", "[2, null, 3, 1]"),
            "a is not a binary search tree");
  EXPECT_EQ(finding("int[]", "", R"({"parents": "a"})", "{-1, 2, 1}"),
            "the graph of a has a cycle");
  EXPECT_EQ(finding("string[]", "", R"({"matrix": "a", "absent": "N"})", R"({"NY", "NN"})"),
            "a is not symmetric");
  EXPECT_THAT(
      finding("int[][]", "",
              R"({"edges": ["a[i][0]", "a[i][1]"], "nodes": "n", "connected": true})", "{{0, 1}}"),
      HasSubstr("is not connected"));
}

TEST(Formats, AreReadIntoTheirFields) {
  const std::string entry =
      R"("format": "{who} {h}:{m}", "fields": [{"name": "who", "type": "string"}, {"name": "h", "max": 23}, {"name": "m", "digits": 2}])";
  EXPECT_EQ(finding("string", entry, R"("a.who == 'Ann Lee' and a.m == 5")", R"("Ann Lee 9:05")"),
            "valid");
  EXPECT_EQ(finding("string", entry, "", R"("Ann 24:00")"), "a.h is 24, above the maximum of 23");
  EXPECT_EQ(finding("string", entry, "", R"("Ann 09:05")"),
            R"(a is "Ann 09:05", which is not in the format "{who} {h}:{m}")");
  const std::string list = R"("joined": {"list": {"separator": ",", "max": 20}})";
  EXPECT_EQ(finding("string[]", list, R"("count(a) == 2 and a[1] == 12")", R"({"-3,1", "2"})"),
            "valid");
  EXPECT_EQ(finding("string[]", list, "", R"({"3,2", "1"})"),
            "a[1] is 21, above the maximum of 20");
  EXPECT_THAT(finding("string[]", list, "", R"({"3,"})"), HasSubstr("is not a list of ints"));
}

TEST(Rules, ThatMakeNoSenseAreRefusedWithTheCause) {
  const std::pair<const char*, const char*> rules[] = {
      {R"("n +")", "a number or a parameter is missing"},
      {R"("2 n")", "an operator is missing"},
      {R"("n = 1")", "write =="},
      {R"x("log(n)")x", "there is no function log"},
      {R"("n + 1")", "must be true or false"},
      {R"("a < 3")", "write len(a)"},
      {R"("n < m")", "there is no parameter m"},
      {R"("a[i].cost > 0")", "has no length"},
      {R"({"distinct": "n"})", "needs an index"},
      {R"({"edges": ["a[i]", "a[i]"]})", "\"nodes\" is missing"},
      {R"({"tree": true})", "one of the keys"}};
  for (const auto& [rule, cause] : rules) EXPECT_THAT(refusal("int[]", "", rule), HasSubstr(cause));
  EXPECT_THAT(refusal("int[]", R"("max": "a[i]")"),
              HasSubstr("a free index belongs in a condition"));
  EXPECT_THAT(refusal("string", R"("format": "{x}", "fields": [{"name": "y"}])"),
              HasSubstr("{x} is none of"));
  EXPECT_THAT(refusal("string", R"("list": {})", R"("len(a) < 5")"),
              HasSubstr("len does not apply"));
}

TEST(AddRules, TightensWhatIsThere) {
  Signature signature = with_a("string");
  EXPECT_EQ(add(signature, R"("max_length": 50, "min_length": 1, "alphabet": "a-z")"), "accepted");
  EXPECT_EQ(add(signature, R"("max_length": 9, "min_length": "n", "alphabet": "0-9a-f")"),
            "accepted");
  EXPECT_EQ(
      rules_json(signature),
      R"x({"parameters": {"a": {"max_length": 9, "min_length": "max(1, n)", "alphabet": "a-f"}}})x");
}

TEST(AddRules, LeavesTheSignatureAsItWasIfItRefuses) {
  Signature signature = with_a("int");
  EXPECT_EQ(add(signature, R"("max": "n")"), "accepted");
  const std::string before = rules_json(signature);
  EXPECT_THAT(add_rules(signature, R"({"parameters": {"n": {"min": "a"}}})").value(),
              HasSubstr("circle"));
  EXPECT_EQ(rules_json(signature), before);
}

}  // namespace
}  // namespace judge
