// What the libFuzzer targets share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace judge {

// Each target defines this.
void fuzz(std::string_view input);

inline void require(bool condition) {
  if (!condition) std::abort();
}

// Takes the first byte off the input, to choose among `count` variations.
inline int take_choice(std::string_view& input, int count) {
  if (input.empty()) return 0;
  const int choice = static_cast<unsigned char>(input[0]) % count;
  input.remove_prefix(1);
  return choice;
}

}  // namespace judge

// NOLINTNEXTLINE(misc-definitions-in-headers): a target is one file.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  judge::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
