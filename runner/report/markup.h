// Users' text in XML and HTML.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// Safe in an element and in a quoted attribute. What XML cannot hold is escaped as on a terminal.
std::string escape_markup(std::string_view text);

}  // namespace judge
