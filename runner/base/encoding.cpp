#include "base/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <optional>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

using namespace std::string_view_literals;

bool is_continuation(char byte) {
  return (byte & 0xC0) == 0x80;
}

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

// The wide encoding that a mark announces, or that zeros in every other byte give away.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::string_view sample = bytes.substr(0, 4096);
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
  if (zeros[1] > sample.size() / 4 && zeros[0] <= zeros[1] / 8) return "UTF-16LE";
  if (zeros[0] > sample.size() / 4 && zeros[1] <= zeros[0] / 8) return "UTF-16BE";
  return nullptr;
}

// Copies `text`, with each byte that is not UTF-8 replaced by what `mend` makes of it.
template <class Mend>
std::string mend_stray_bytes(std::string_view text, const Mend& mend) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const size_t length = character_length(text);
    if (length == 0) {
      result += mend(text[0]);
    } else {
      result += text.substr(0, length);
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return result;
}

}  // namespace

std::string decode_unicode(std::string bytes, std::string_view file) {
  if (const char* encoding = wide_encoding(bytes)) {
    std::optional<std::string> text = convert(bytes, encoding);
    if (!text) throw InputError("{}: broken {} text; save it again as UTF-8", file, encoding);
    bytes = std::move(*text);
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string decode_prose(std::string bytes, std::string_view file) {
  return mend_stray_bytes(decode_unicode(std::move(bytes), file), [](char byte) {
    const std::string latin1 = to_utf8(static_cast<unsigned char>(byte));
    const bool same_as_latin1 = static_cast<unsigned char>(byte) >= 0xA0;
    return same_as_latin1 ? latin1 : convert({&byte, 1}, "WINDOWS-1252").value_or(latin1);
  });
}

size_t character_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < length || !std::all_of(&text[1], text.data() + length, is_continuation)) {
    return 0;
  }
  const char32_t point = code_point(text.substr(0, length));
  const bool overlong = (length == 3 && point < 0x800) || (length == 4 && point < 0x10000);
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  return overlong || surrogate || point > 0x10FFFF ? 0 : length;
}

char32_t code_point(std::string_view character) {
  char32_t point = static_cast<unsigned char>(character[0]);
  if (character.size() > 1) point &= 0x7FU >> character.size();
  for (const char byte : character.substr(1)) point = point << 6 | (byte & 0x3F);
  return point;
}

std::string to_utf8(char32_t point) {
  if (point < 0x80) return {static_cast<char>(point)};
  const size_t length = point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
  std::string character(length, '\0');
  for (size_t i = length - 1; i > 0; --i, point >>= 6) {
    character[i] = static_cast<char>(0x80 | (point & 0x3F));
  }
  character[0] = static_cast<char>(0xFF00U >> length | point);
  return character;
}

bool is_utf8(std::string_view text) {
  while (const size_t length = character_length(text)) text.remove_prefix(length);
  return text.empty();
}

std::string valid_utf8(std::string_view text) {
  return mend_stray_bytes(text, [](char) { return "\uFFFD"; });
}

bool is_invisible(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0xA0) || point == 0xAD ||
         (point >= 0x2000 && point <= 0x200F) || (point >= 0x2028 && point <= 0x202F) ||
         (point >= 0x205F && point <= 0x206F) || point == 0x3000 || point == 0xFEFF ||
         point == 0xFFFE || point == 0xFFFF;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const size_t length = character_length(text);
    const std::string_view character = text.substr(0, std::max<size_t>(length, 1));
    const auto point = static_cast<uint32_t>(code_point(character));
    if (length != 0 && (point == '\n' || point == '\t' || !is_invisible(point))) {
      shown += character;
    } else {
      shown += length > 1 ? fmt::format("\\u{:04x}", point) : fmt::format("\\x{:02x}", point);
    }
    text.remove_prefix(character.size());
  }
  return shown;
}

std::string one_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", "\\n"), "\t", "\\t");
}

size_t count_characters(std::string_view text) {
  return text.size() -
         static_cast<size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string_view first_characters(std::string_view text, size_t count) {
  size_t end = 0;
  for (; count > 0 && end < text.size(); --count) {
    end += std::max<size_t>(character_length(text.substr(end)), 1);
  }
  return text.substr(0, end);
}

std::string_view last_characters(std::string_view text, size_t count) {
  size_t start = text.size();
  for (; count > 0 && start > 0; --count) {
    --start;
    for (int step = 0; step < 3 && start > 0 && is_continuation(text[start]); ++step) --start;
  }
  return text.substr(start);
}

size_t display_width(std::string_view text) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t previous = uselocale(unicode);
  size_t width = 0;
  while (!text.empty()) {
    const std::string_view character = first_characters(text, 1);
    const int columns = wcwidth(static_cast<wchar_t>(code_point(character)));
    width += columns < 0 ? 1 : static_cast<size_t>(columns);
    text.remove_prefix(character.size());
  }
  uselocale(previous);
  return width;
}

}  // namespace judge
