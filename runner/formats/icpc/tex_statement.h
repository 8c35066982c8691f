// A statement in LaTeX, made readable in a terminal. Commands that it does not know stay.
#pragma once

#include <string>
#include <string_view>

#include "formats/icpc/package_settings.h"

namespace judge {

// "" if it has no \problemname.
std::string tex_title(std::string_view tex);

std::string tex_as_text(std::string_view tex, const PackageConstants& constants);

}  // namespace judge
