#include "base/unix_lines.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace judge {
namespace {

std::string copied(const std::string& text) {
  const TemporaryFolder folder;
  write_scratch_file(folder.path() / "from", text);
  copy_unix_lines(folder.path() / "from", folder.path() / "to");
  return try_read_file(folder.path() / "to").value_or("missing");
}

TEST(UnixLines, LoseTheMarkAndGainTheLastLineFeed) {
  EXPECT_EQ(copied("\xEF\xBB\xBFx\r\n\r\ny"), "x\n\ny\n");
  EXPECT_EQ(copied(""), "");
  EXPECT_EQ(with_unix_lines("x\r\n\r\ny"), "x\n\ny\n");
  EXPECT_THROW(copied("\xFF\xFEx"), InputError);
}

TEST(UnixLines, MayEndBetweenTwoBlocks) {
  const std::string line(megabyte - 1, 'x');
  EXPECT_TRUE(copied(line + "\r\ny\r\n") == line + "\ny\n");
  EXPECT_TRUE(copied(line + "\n") == line + "\n");
}

}  // namespace
}  // namespace judge
