// Where a report goes.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// `destination` is a file, a device or pipe, or "-" for standard output.
void write_report(const std::string& destination, std::string_view content);

// Throws an InputError now if write_report is bound to fail after all the work.
void check_report_destination(const std::string& destination);

}  // namespace judge
