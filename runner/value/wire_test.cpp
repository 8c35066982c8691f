#include "value/wire.h"

#include "testing/errors.h"
#include "testing/values.h"

namespace judge {
namespace {

TEST(Wire, EveryValueComesBackAndNoPartOfOneDoes) {
  expect_property([] {
    const Type type = any_type();
    const Value value = any_value(type);
    const std::string bytes = to_wire(value);
    RC_ASSERT(from_wire(bytes, type) == value);
    const std::string part = bytes.substr(0, *rc::gen::inRange<size_t>(0, bytes.size()));
    RC_ASSERT(error_of([&] { from_wire(part, type); }) == "the value is cut short");
  });
}

TEST(Wire, AnAbsurdLengthAllocatesNothing) {
  EXPECT_EQ(error_of([] {
              from_wire(to_wire(int64_t{1} << 60), {Scalar::Int, 1});
            }),
            "the value is cut short");
}

}  // namespace
}  // namespace judge
