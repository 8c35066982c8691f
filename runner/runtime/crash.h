// Telling the judge how a C++ solution crashed.
#pragma once

namespace judge::runtime {

// Called once, in the host, from near the top of its stack. Every case inherits the handlers.
void install_crash_handlers();

// Says where the stack of this thread starts, so that its overflow can be told from other faults.
void watch_stack(const void* top);

// Writes out what the solution has printed and not flushed.
void flush_printed();

}  // namespace judge::runtime
