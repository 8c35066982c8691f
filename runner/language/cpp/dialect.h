// Old solutions that today's compiler refuses, and the older dialect in which they still compile.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "language/cpp/compiler.h"

namespace judge {

struct Dialect {
  std::string standard = "c++17";
  bool has_all_headers = false;  // for those that used to come along with others
  bool has_old_headers = false;  // <iostream.h> and its kin
  bool is_permissive = false;
  std::set<std::string> renamed;  // the solution's names that the library has taken

  Arguments flags() const;

  // What goes before the solution's text.
  std::string prelude() const;

  // The solution's text, as this dialect needs it.
  std::string adapt(std::string text) const;

  // "-std=gnu++14, all standard headers".
  std::string describe() const;

  bool operator==(const Dialect&) const = default;
};

using IsLibraryName = std::function<bool(std::string_view)>;

// The dialect to try next, or nothing if the errors are not those of old code: an ordinary mistake
// must not cost another compile.
std::optional<Dialect> older_dialect(const Dialect& failed, std::string_view output,
                                     std::string_view code, const IsLibraryName& is_library_name);

// A remark on the >? and <? operators, if the code has them, or "".
std::string remark_on_removed_operators(std::string_view code);

}  // namespace judge
