#include "archive/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <memory>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr size_t block_bytes = 1 << 16;
constexpr ptrdiff_t max_depth = 64;

// libarchive gives names in the thread's locale, and none that the locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t before_;
};

[[noreturn]] void refuse_damaged(archive* reader) {
  const char* cause = archive_error_string(reader);
  throw InputError("it cannot be unpacked: {}", cause != nullptr ? cause : "it is damaged");
}

fs::path place_of(archive_entry* entry) {
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr) throw InputError("it has a file whose name cannot be read");
  fs::path place = fs::path(replace_all(name, "\\", "/")).lexically_normal();
  if (place.empty() || place.is_absolute() || *place.begin() == "..")
    throw InputError("it has a path that leads out of it: {}", abbreviate(name, 100));
  if (std::distance(place.begin(), place.end()) > max_depth)
    throw InputError("it has folders more than {} deep", max_depth);
  return place;
}

}  // namespace

std::optional<std::string> archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  for (const std::string_view ending :
       {".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".7z", ".rar"}) {
    if (name.size() > ending.size() && lowercase(name).ends_with(ending))
      return name.substr(0, name.size() - ending.size());
  }
  return std::nullopt;
}

void Unpacker::unpack(const fs::path& archive, const fs::path& folder) {
  const Unpacker before = *this;
  try {
    unpack_entries(archive, folder);
  } catch (const InputError&) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    *this = before;
    throw;
  }
}

void Unpacker::unpack_entries(const fs::path& archive, const fs::path& folder) {
  const Utf8Locale locale;
  const std::unique_ptr<struct archive, int (*)(struct archive*)> reader(archive_read_new(),
                                                                         archive_read_free);
  // Not all formats and filters: some of those read other files, or start programs.
  for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_filter_gzip,
                             archive_read_support_filter_bzip2, archive_read_support_filter_xz})
    support(reader.get());
  if (archive_read_open_filename(reader.get(), archive.c_str(), block_bytes) != ARCHIVE_OK)
    refuse_damaged(reader.get());
  archive_entry* entry = nullptr;
  std::array<char, block_bytes> block{};
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    if (status < ARCHIVE_WARN) refuse_damaged(reader.get());
    if (++entries_ > max_entries_)
      throw InputError("it has more than the limit of {} files", with_commas(max_entries_));
    const fs::path place = place_of(entry);
    std::ofstream file;
    if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr) {
      std::error_code ignored;
      fs::create_directories((folder / place).parent_path(), ignored);
      file.open(folder / place, std::ios::binary);
      if (!file) throw InputError("its file {} cannot be written", abbreviate(place.native(), 100));
    }
    for (la_ssize_t count = 0;
         (count = archive_read_data(reader.get(), block.data(), block.size())) != 0;) {
      throw_if_interrupted();
      if (count < 0) refuse_damaged(reader.get());
      bytes_ += count;
      if (bytes_ > max_megabytes_ * megabyte)
        throw InputError("unpacked, it is larger than the limit of {} MB",
                         with_commas(max_megabytes_));
      if (file.is_open() && !file.write(block.data(), count).flush())
        throw JudgeError("cannot unpack to {}: {}", folder.native(), last_system_error());
    }
  }
}

}  // namespace judge
