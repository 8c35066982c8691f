// A LeetCode problem's number, title, difficulty and slug.
#pragma once

#include <string>
#include <string_view>

#include "formats/prose/lines.h"
#include "problem/problem.h"

namespace judge {

struct Identity {
  std::string slug;  // "two-sum"; it is safe as a folder's name, and empty if nothing tells it
  Origin origin;
};

// Whether the line is like "1. Two Sum" or "[1] Two Sum".
bool is_numbered_title(std::string_view line);

// From the lines above the story in `page`, the links in `linking_text`, and last the name of the
// file or folder, such as "0001.two-sum" or "s0001_two_sum".
Identity identify(LineSpan header, std::string_view page, std::string_view linking_text,
                  std::string_view file_name);

}  // namespace judge
