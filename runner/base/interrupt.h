// Stopping work in progress, on a signal or on request. All that waits checks here often.
#pragma once

namespace judge {

// Thrown to unwind interrupted work. It is no std::exception, as it is no failure.
struct Interrupted {};

// Makes SIGINT, SIGTERM and SIGHUP interrupt work, and a closed pipe an error instead of a signal.
void catch_signals();

// The signal that was caught, or 0.
int caught_signal();

// Interrupts work as a signal would, until resume_work(), which does not undo a signal.
void interrupt_work();
void resume_work();

bool is_interrupted();
void throw_if_interrupted();

}  // namespace judge
