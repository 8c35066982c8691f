#include "judge/output.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.h"

namespace judge {
namespace {

// A longer token is compared in parts.
constexpr size_t max_token_bytes = 1 << 16;
constexpr size_t max_shown_bytes = 40;

class TokenReader {
 public:
  explicit TokenReader(TextBlocks blocks) : blocks_(std::move(blocks)) {}

  // Moves to the next token, which is empty at the end. A carriage return counts for nothing.
  void advance() {
    space.clear();
    token.clear();
    for (; has_more() && is_space(block_[at_]); ++at_) {
      if (block_[at_] != '\r' && space.size() < max_token_bytes) space += block_[at_];
      line += block_[at_] == '\n' ? 1 : 0;
    }
    for (; has_more() && !is_space(block_[at_]) && token.size() < max_token_bytes; ++at_)
      token += block_[at_];
    is_cut = has_more() && !is_space(block_[at_]);
    if (token.empty() && space.ends_with('\n')) space.pop_back();
  }

  std::string space;  // before the token
  std::string token;
  bool is_cut = false;
  size_t line = 1;

 private:
  bool has_more() {
    if (at_ < block_.size()) return true;
    block_ = blocks_();
    at_ = 0;
    return !block_.empty();
  }

  TextBlocks blocks_;
  std::string block_;
  size_t at_ = 0;
};

std::optional<double> to_real(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), number);
  return error == std::errc() && end == token.end() && std::isfinite(number) ? std::optional(number)
                                                                             : std::nullopt;
}

bool tokens_match(const std::string& expected, const std::string& received,
                  const TokenRules& rules) {
  if (expected == received || (rules.ignores_case && lowercase(expected) == lowercase(received)))
    return true;
  if (!rules.absolute_tolerance && !rules.relative_tolerance) return false;
  const std::optional<double> right = to_real(expected);
  const std::optional<double> given = to_real(received);
  return right && given &&
         std::abs(*right - *given) <=
             std::max(rules.absolute_tolerance.value_or(0),
                      rules.relative_tolerance.value_or(0) * std::abs(*right));
}

// From shortly before `place` on.
std::string quoted_from(const std::string& token, size_t place) {
  const size_t start = place < max_shown_bytes ? 0 : place - max_shown_bytes / 2;
  return fmt::format("\"{}{}\"", start > 0 ? "..." : "",
                     abbreviate(token.substr(start), max_shown_bytes));
}

}  // namespace

TextBlocks blocks_of(std::string text) {
  return [rest = std::move(text)]() mutable { return std::exchange(rest, ""); };
}

std::optional<std::string> find_wrong_token(TextBlocks expected, TextBlocks received,
                                            const TokenRules& rules) {
  TokenReader ours(std::move(expected));
  TokenReader theirs(std::move(received));
  do {
    ours.advance();
    theirs.advance();
    if (!tokens_match(ours.token, theirs.token, rules)) {
      const auto place = static_cast<size_t>(std::ranges::mismatch(ours.token, theirs.token).in1 -
                                             ours.token.begin());
      if (theirs.token.empty())
        return fmt::format("line {}: expected {}, but the output has ended", ours.line,
                           quoted_from(ours.token, 0));
      return fmt::format("line {}: expected {}, but got {}", theirs.line,
                         ours.token.empty() ? "no more" : quoted_from(ours.token, place),
                         quoted_from(theirs.token, place));
    }
    if (ours.is_cut != theirs.is_cut || (rules.has_exact_spacing && ours.space != theirs.space))
      return fmt::format("line {}: the spacing differs", theirs.line);
  } while (!ours.token.empty());
  return std::nullopt;
}

}  // namespace judge
