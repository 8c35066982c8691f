#include "process/memory_file.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "base/unix_lines.h"

namespace judge {
namespace {

void require_success(bool has_succeeded) {
  if (!has_succeeded)
    throw JudgeError("cannot keep a program's input and output: {}", last_system_error());
}

}  // namespace

MemoryFile::MemoryFile() : file_(memfd_create("judge", MFD_CLOEXEC)) {
  require_success(static_cast<bool>(file_));
}

size_t MemoryFile::size() const {
  struct stat status {};
  require_success(fstat(number(), &status) == 0);
  return status.st_size;
}

std::string MemoryFile::read(size_t offset, size_t max_bytes) const {
  std::string bytes(std::min(max_bytes, size() - std::min(size(), offset)), '\0');
  const ssize_t count = pread(number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
  require_success(count >= 0);
  bytes.resize(count);
  return bytes;
}

void MemoryFile::rewind() const {
  lseek(number(), 0, SEEK_SET);
}

void MemoryFile::append(std::string_view text) const {
  require_success(write_all(number(), text));
}

void MemoryFile::assign(std::string_view text) {
  require_success(ftruncate(number(), 0) == 0);
  rewind();
  if (text.empty()) return;
  append(text);
  rewind();
}

void MemoryFile::assign_text_of(const fs::path& file) {
  assign("");
  read_unix_lines(file, [&](std::string_view block) { append(block); });
  rewind();
}

}  // namespace judge
