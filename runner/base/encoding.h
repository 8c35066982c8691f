// Bytes to UTF-8, and UTF-8 that is safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace judge {

// Converts UTF-16 and UTF-32 to UTF-8 and drops a byte-order mark. Other bytes stay as they are.
// Throws an InputError that names `file` if the UTF-16 or UTF-32 is broken.
std::string decode_unicode(std::string bytes, std::string_view file);

// Like decode_unicode, and reads each byte that is not UTF-8 as Windows-1252.
std::string decode_prose(std::string bytes, std::string_view file);

// The length of the UTF-8 character that `text` starts with, or 0 if it starts with none.
size_t character_length(std::string_view text);

// The code point of one whole UTF-8 character, and the reverse.
char32_t code_point(std::string_view character);
std::string to_utf8(char32_t point);

bool is_utf8(std::string_view text);

// Replaces each byte that is not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view text);

// Whether a code point is a control character, or looks like a space or like nothing.
bool is_invisible(char32_t point);

// Escapes all that could drive a terminal or is not UTF-8. Line feeds and tabs stay.
std::string printable(std::string_view text);

// The same, with line feeds and tabs escaped too: for names.
std::string one_line(std::string_view text);

size_t count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, size_t count);
std::string_view last_characters(std::string_view text, size_t count);

// The terminal columns that printable text takes.
size_t display_width(std::string_view text);

}  // namespace judge
