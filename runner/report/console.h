// The terminal: results on standard output, and notices and progress on standard error.
#pragma once

#include <unistd.h>

#include <chrono>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "judge/verdict.h"

namespace judge {

// Marks up text for a terminal, or leaves it plain.
struct Style {
  bool has_colour = false;
  size_t width = 0;  // in columns; 0 if there is no limit

  // Breaks long lines between words. The rest of a line hangs below its last column, or its indent.
  std::string fold(std::string_view text) const;

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string yellow(std::string_view text) const { return paint("33", text); }

  // In the verdict's colour.
  std::string coloured(Verdict verdict, std::string_view text) const;

  // Its code, padded to `columns`.
  std::string verdict(Verdict verdict, size_t columns = 0) const;

 private:
  std::string paint(std::string_view code, std::string_view text) const;
};

// Any number of threads may use it at once.
class Console {
 public:
  // The descriptors stay the caller's.
  explicit Console(int results = STDOUT_FILENO, int notices = STDERR_FILENO);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { erase_bar(); }

  // Keeps standard output for a report; print() then goes to standard error.
  void leave_standard_output();

  // For what goes to print().
  Style style() const;

  // As it is: the caller has passed any user's text through printable(). Throws a JudgeError if it
  // cannot be written, as when a pipe has closed.
  void print(std::string_view text);

  // "judge: ..." on standard error. The same notice is given only once.
  void notice(const std::string& text);

  // A notice for a person, which a script does not get: it is shown only on a terminal.
  void hint(const std::string& text);

  // On standard error, as it is but printable.
  void error(std::string_view text);

  // Shown only on a terminal, and only once the work has taken a moment. Any other output erases
  // it.
  void progress(size_t done, size_t total, std::string_view what);

 private:
  void erase_bar();

  std::mutex mutex_;
  int results_;
  int notices_;
  bool is_interactive_;
  bool shows_bar_ = false;
  std::chrono::steady_clock::time_point next_draw_;
  std::set<std::string> notices_given_;
};

}  // namespace judge
