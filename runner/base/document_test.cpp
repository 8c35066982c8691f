#include "base/document.h"

#include <gmock/gmock.h>

#include "testing/errors.h"

namespace judge {
namespace {

TEST(Document, CountsLinesAndCharacters) {
  const Document document{"f", "one\r\ntwo\ré\tx y"};
  EXPECT_EQ(document.point_at(12, "bad"), "f:3:3: bad\n    é x y\n      ^");
}

TEST(Document, CutsALongLineAroundThePlace) {
  const Document document{"f", std::string(5000, 'a') + "!" + std::string(5000, 'b')};
  const std::string message = document.point_at(5000, "bad");
  EXPECT_THAT(message, testing::StartsWith("f:1:5001: bad\n    ...aaa"));
  EXPECT_LT(message.size(), 250);
}

TEST(Faults, AreRaisedTogetherInOrderAndCountedBeyondFifty) {
  const Document document{"f", std::string(60, 'x')};
  Faults faults(document);
  EXPECT_EQ(error_of([&] { faults.raise(); }), "no error");
  for (size_t offset = 52; offset > 0; --offset) faults.add({offset, "bad"});
  EXPECT_THAT(
      error_of([&] { faults.raise(); }),
      testing::AllOf(testing::StartsWith("f:1:4:"), testing::EndsWith("f: and 2 more faults")));
}

}  // namespace
}  // namespace judge
