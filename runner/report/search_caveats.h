// Lines that tell the user what a search covered, and what it could not do.
#pragma once

#include <string>
#include <string_view>

#include "report/console.h"
#include "search/search.h"

namespace judge {

// Why guessed inputs may be invalid, after `heading`.
std::string guess_lines(const Problem& problem, std::string_view heading);

// A table of the sizes and values that were reached, beside their bounds. It leaves room for an
// indent.
std::string coverage_lines(const Covered& covered, const Style& style);

// Each is "" if there is nothing to say.
std::string slow_reference_line(const Problem& problem, const SearchSummary& summary);
std::string set_aside_line(const Problem& problem, const SearchSummary& summary);

// The error, and below it the call and what went wrong.
std::string describe_untrusted(const UntrustedReference& error);

}  // namespace judge
