// A file with no name, outside the judge's own memory. A program gets one as its standard input,
// and one as its standard output.
#pragma once

#include <string>
#include <string_view>

#include "base/descriptor.h"
#include "base/file.h"

namespace judge {

// Its methods throw a JudgeError. Those that change it go back to its start.
class MemoryFile {
 public:
  MemoryFile();

  int number() const { return file_.number(); }
  size_t size() const;
  std::string read(size_t offset, size_t max_bytes) const;

  void assign(std::string_view text);

  // See base/unix_lines.h.
  void assign_text_of(const fs::path& file);

  void rewind() const;

 private:
  void append(std::string_view text) const;

  Descriptor file_;
};

}  // namespace judge
