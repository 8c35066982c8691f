#include "value/notation.h"

#include <gmock/gmock.h>

#include "testing/errors.h"
#include "testing/values.h"

namespace judge {
namespace {

std::string reread(std::string_view text, std::string_view type) {
  std::string result;
  const std::string error =
      error_of([&] { result = to_text(parse_value(text, *parse_type(type))); });
  return result.empty() ? error : result;
}

TEST(Notation, EveryValueReadsBackFromItsText) {
  expect_property([] {
    const Type type = any_type();
    const Value value = any_value(type);
    RC_ASSERT(parse_value(to_text(value), type) == value);
  });
}

TEST(Notation, ReadsWhatTopCoderAndJsonWrite) {
  EXPECT_EQ(reread("{5000000000L, 1LL}", "long[]"), "{5000000000, 1}");
  EXPECT_EQ(reread("{  }", "int[]"), "{}");
  EXPECT_EQ(reread(R"(["a, b", "}", "\ud83d\ude00"])", "String[]"), R"({"a, b", "}", "😀"})");
  EXPECT_EQ(reread("{.5, 1.0E-9, 2}", "double[]"), "{0.5, 1e-09, 2.0}");
  EXPECT_EQ(reread(R"({'X', X, "X", ''', '\'})", "char[]"), R"({'X', 'X', 'X', '\'', '\\'})");
  EXPECT_EQ(reread("{True, false}", "boolean[]"), "{true, false}");
}

TEST(Notation, LosesNothingOfANumber) {
  EXPECT_EQ(reread("1e9", "int"), "1000000000");
  EXPECT_EQ(reread("9007199254740993.0", "long"), "9007199254740993");
  EXPECT_EQ(reread("-9223372036854775808", "long"), "-9223372036854775808");
  EXPECT_EQ(reread("123456789012345680000", "double"), "1.2345678901234568e+20");
  for (const auto& [text, type] : {std::pair("4294967297", "int"),
                                   {"9223372036854775808", "long"},
                                   {"1e99999999999", "long"},
                                   {"9007199254740993", "double"},
                                   {"1e999", "double"},
                                   {"1e-999", "double"}}) {
    EXPECT_THAT(reread(text, type), testing::HasSubstr("does not fit")) << text;
  }
  EXPECT_EQ(reread("1.9", "int"), "must be an int, but is 1.9, which is not a whole number");
}

TEST(Notation, SaysWhereAValueGoesWrong) {
  EXPECT_EQ(reread("{1, x}", "int[]"), "has an element 1 that must be an int, but is x");
  EXPECT_EQ(reread("{1 2}", "int[]"), "needs a comma or } here");
  EXPECT_EQ(reread("{1, 2", "int[]"), "lacks its closing }");
  EXPECT_EQ(reread("1 2", "int"), "must be an int, with nothing after it");
}

TEST(Type, IsReadInEachLanguagesSpelling) {
  for (const char* spelling :
       {"long[]", "tuple(long integer)", "Long()", "const std::vector <long long>&"}) {
    EXPECT_EQ(parse_type(spelling), (Type{Scalar::Long, 1})) << spelling;
  }
  EXPECT_EQ(to_string(*parse_type("vector<vector<String> >")), "string[][]");
  EXPECT_FALSE(parse_type("unsigned"));
}

}  // namespace
}  // namespace judge
