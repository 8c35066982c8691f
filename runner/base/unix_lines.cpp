#include "base/unix_lines.h"

#include <fstream>

#include "base/error.h"
#include "base/file_draft.h"
#include "base/interrupt.h"
#include "base/text.h"

namespace judge {

std::string with_unix_lines(std::string_view text) {
  return replace_all(text, "\r\n", "\n") + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

void read_unix_lines(const fs::path& file, const std::function<void(std::string_view)>& take) {
  std::ifstream stream(file, std::ios::binary);
  char last = '\n';
  for (bool is_first = true; stream; is_first = false) {
    throw_if_interrupted();
    std::string block(megabyte, '\0');
    block.resize(stream.read(block.data(), megabyte).gcount());
    if (stream && block.back() == '\r' && stream.peek() == '\n')
      block.back() = static_cast<char>(stream.get());
    if (is_first && (block.starts_with("\xFF\xFE") || block.starts_with("\xFE\xFF")))
      throw InputError("{}: a streamed case must be UTF-8, and not UTF-16", display_path(file));
    if (is_first && block.starts_with("\xEF\xBB\xBF")) block.erase(0, 3);
    if (!block.empty()) last = block.back();
    take(replace_all(block, "\r\n", "\n"));
  }
  if (!stream.eof()) throw InputError("{}: cannot read it", display_path(file));
  if (last != '\n') take("\n");
}

void copy_unix_lines(const fs::path& from, const fs::path& to) {
  FileDraft copy(to);
  read_unix_lines(from, [&](std::string_view block) { copy.append(block); });
  copy.commit();
}

}  // namespace judge
