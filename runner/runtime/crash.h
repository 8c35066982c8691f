// Telling the judge how a C++ solution crashed.
#pragma once

namespace judge::runtime {

// Called once, in the host, from near the top of its stack. Every case inherits the handlers.
void install_crash_handlers();

// Writes out what the solution has printed and not flushed.
void flush_printed();

}  // namespace judge::runtime
