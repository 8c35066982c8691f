#include "report/console.h"

#include <sys/ioctl.h>

#include <algorithm>
#include <cstdlib>

#include "base/descriptor.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "process/command.h"

namespace judge {
namespace {

constexpr std::chrono::milliseconds draw_interval(100);
constexpr size_t bar_width = 24;

bool is_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment_variable("TERM") != "dumb";
}

size_t terminal_width(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

size_t shown_width(std::string_view text) {
  static const LazyRE2 colour{R"(\x1b\[[\d;]*m)", RE2::Latin1};
  return display_width(replace_matches(text, colour, ""));
}

std::string fold_line(std::string_view line, size_t width) {
  const size_t gap = line.substr(0, width / 2).rfind("  ");
  const size_t start = line.find_first_not_of(' ', gap == std::string::npos ? 0 : gap);
  if (shown_width(line) <= width || start == std::string::npos) return std::string(line);
  std::string folded(line.substr(0, start));
  const size_t hang = shown_width(folded);
  size_t column = hang;
  for (const std::string& word : split_words(line.substr(start))) {
    const bool fits = column + 1 + shown_width(word) <= width;
    if (column > hang) folded += fits ? " " : "\n" + std::string(hang, ' ');
    column = (column > hang && fits ? column + 1 : hang) + shown_width(word);
    folded += word;
  }
  return folded;
}

}  // namespace

std::string Style::fold(std::string_view text) const {
  if (width == 0) return std::string(text);
  std::string folded;
  for (const std::string_view line : split_lines(text)) folded += fold_line(line, width) + "\n";
  return folded;
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return has_colour && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text)
                                     : std::string(text);
}

std::string Style::coloured(Verdict verdict, std::string_view text) const {
  return paint(verdict == Verdict::Accepted ? "1;32" : is_failure(verdict) ? "1;31" : "1;33", text);
}

std::string Style::verdict(Verdict verdict, size_t columns) const {
  return coloured(verdict, fmt::format("{:<{}}", to_string(verdict), columns));
}

Console::Console(int results, int notices)
    : results_(results),
      notices_(notices),
      is_interactive_(is_terminal(notices)),
      next_draw_(std::chrono::steady_clock::now() + draw_interval) {}

void Console::leave_standard_output() {
  results_ = notices_;
}

Style Console::style() const {
  const size_t stated = std::strtoul(environment_variable("COLUMNS").c_str(), nullptr, 10);
  const bool is_shown = is_terminal(results_);
  return {is_shown && environment_variable("NO_COLOR").empty(),
          stated > 0 || !is_shown ? stated : terminal_width(results_)};
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  if (!write_all(results_, text))
    throw JudgeError("cannot write the results: {}", last_system_error());
}

void Console::notice(const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (!notices_given_.insert(text).second) return;
  erase_bar();
  write_all(notices_, fmt::format("judge: {}\n", printable(text)));
}

void Console::hint(const std::string& text) {
  if (isatty(notices_) == 1) notice(text);
}

void Console::error(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  write_all(notices_, printable(text) + (text.ends_with('\n') ? "" : "\n"));
}

void Console::progress(size_t done, size_t total, std::string_view what) {
  if (!is_interactive_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + draw_interval;
  const size_t filled = std::min(done, total) * bar_width / std::max<size_t>(total, 1);
  const std::string line =
      fmt::format("[{:#<{}}{:<{}}] {} of {} {}", "", filled, "", bar_width - filled,
                  with_commas(done), with_commas(total), printable(what));
  // A line that wraps could not be erased.
  write_all(notices_,
            fmt::format("\r{}\x1b[K", first_characters(line, terminal_width(notices_) - 1)));
  shows_bar_ = true;
}

void Console::erase_bar() {
  if (std::exchange(shows_bar_, false)) write_all(notices_, "\r\x1b[K");
}

}  // namespace judge
