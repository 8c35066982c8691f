#include "base/file.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "testing/errors.h"

namespace judge {
namespace {

TEST(File, WritingKeepsALinkAndThePermissions) {
  const TemporaryFolder folder;
  const fs::path target = folder.path() / "a/target";
  write_file(target, "old");
  fs::permissions(target, fs::perms::owner_all);
  fs::create_symlink(target, folder.path() / "link");
  write_file(folder.path() / "link", "new");
  EXPECT_EQ(read_file(target, 10), "new");
  EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_all);
}

TEST(File, ReadingRefusesWhatIsTooLargeOrWouldBlock) {
  const TemporaryFolder folder;
  write_file(folder.path() / "large", "");
  fs::resize_file(folder.path() / "large", 3 * megabyte);
  ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(error_of([&] { read_file(folder.path() / "large", megabyte); }),
              testing::HasSubstr("limit of 1 MB"));
  EXPECT_THAT(error_of([&] { read_file(folder.path() / "pipe", megabyte); }),
              testing::HasSubstr("not a regular file"));
}

}  // namespace
}  // namespace judge
