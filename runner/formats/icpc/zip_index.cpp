#include "formats/icpc/zip_index.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "base/text.h"

namespace judge {

std::vector<ZipEntry> zip_index(const fs::path& zip) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_format_zip_seekable(reader.get());
  std::vector<ZipEntry> entries;
  if (archive_read_open_filename(reader.get(), zip.c_str(), 1 << 16) != ARCHIVE_OK) return entries;
  for (archive_entry* entry = nullptr;;) {
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return entries;
    const char* name = archive_entry_pathname(entry);
    entries.push_back({replace_all(name != nullptr ? name : "", "\\", "/"),
                       archive_entry_filetype(entry) == AE_IFLNK});
  }
}

}  // namespace judge
