// The names of a package's files.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

// With only the characters that the format allows. It is none of `taken`, which gets it too.
inline std::string allowed_name(std::string_view wanted, std::set<std::string>& taken) {
  constexpr size_t max_length = 100;
  std::string stem;
  for (const char c : wanted.substr(0, max_length))
    stem += is_word_character(c) || (c == '-' && !stem.empty()) ? c : '_';
  std::string name = stem;
  for (int number = 2; !taken.insert(name).second; ++number)
    name = stem + "_" + std::to_string(number);
  return name;
}

}  // namespace judge
