#include "base/document.h"
#include "base/encoding.h"
#include "base/error.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
  require(is_utf8(printable(input)) && is_utf8(valid_utf8(input)));
  require(is_utf8(Document{"f", std::string(input)}.point_at(input.size() / 2, "")));
  try {
    require(is_utf8(decode_prose(std::string(input), "f")));
  } catch (const InputError&) {
    // A refusal is a right answer.
  }
}
