#include "language/cpp/lent_arrays.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "source/tokens.h"

namespace judge {
namespace {

// Each is looked for in the rest of its block, so many would take quadratic time.
constexpr size_t most_lent_arrays = 100;

struct LocalArray {
  std::string_view name;
  size_t depth = 0;
  size_t scope = 0;  // the token after its declaration
};

bool is_name_token(const CodeToken& token) {
  return token.kind == CodeToken::Kind::Word;
}

// Where the first name stands in a statement such as `vector<int> rows[n]`; 0 if it declares none.
size_t first_declarator(TokenSpan statement) {
  if (statement.empty() || statement[0].is_among({"return", "delete", "else", "do", "throw"}))
    return 0;
  size_t at = 0;
  while (at < statement.size() &&
         (is_name_token(statement[at]) || statement[at].is_among({"::", "*", "<"}))) {
    at = (statement[at] == "<" ? closing_angle(statement, at) : at) + 1;
  }
  if (at < 2 || at > statement.size()) return 0;
  return is_name_token(statement[at - 1]) && statement[at - 1] != "auto" ? at - 1 : 0;
}

// The number of bounds after the name, or 0 if they are all plain numbers.
size_t variable_depth(TokenSpan declarator) {
  size_t depth = 0;
  size_t at = 1;
  for (; at < declarator.size() && declarator[at] == "["; ++depth)
    at = closing_bracket(declarator, at) + 1;
  if (depth == 0 || at > declarator.size()) return 0;
  return std::ranges::any_of(declarator.subspan(1, at - 1), is_name_token) ? depth : 0;
}

std::vector<LocalArray> local_arrays(TokenSpan tokens) {
  std::vector<LocalArray> arrays;
  std::vector<bool> is_in_function = {false};  // for each open brace
  for (size_t start = 0, end = 0; start < tokens.size(); start = ++end) {
    while (end < tokens.size() && !tokens[end].is_among({";", "{", "}"})) ++end;
    const TokenSpan statement = tokens.subspan(start, end - start);
    const size_t first = is_in_function.back() ? first_declarator(statement) : 0;
    if (end < tokens.size() && tokens[end] == "{") {
      is_in_function.push_back(is_in_function.back() ||
                               std::find(statement.begin(), statement.end(), ")") !=
                                   statement.end());
    } else if (end < tokens.size() && tokens[end] == "}" && is_in_function.size() > 1) {
      is_in_function.pop_back();
    }
    if (first == 0) continue;
    for (const TokenSpan declarator : split_at_commas(statement.subspan(first))) {
      const size_t depth = variable_depth(declarator);
      if (depth > 0 && arrays.size() < most_lent_arrays)
        arrays.push_back({declarator[0].text, depth, end});
    }
  }
  return arrays;
}

// ", best = rows(&best[0][0], sizeof best[0] / sizeof best[0][0])"
std::string capture_of(const LocalArray& array) {
  const auto first_at = [&](size_t depth) {
    std::string text(array.name);
    for (size_t i = 0; i < depth; ++i) text += "[0]";
    return text;
  };
  const std::string element = first_at(array.depth);
  std::string view = "&" + element;
  for (size_t depth = array.depth - 1; depth > 0; --depth)
    view = fmt::format("::judge_arrays::rows({}, sizeof {} / sizeof {})", view, first_at(depth),
                       element);
  return fmt::format(", {} = {}", array.name, view);
}

// A view has not the size of its array.
bool may_borrow(TokenSpan head, TokenSpan body, std::string_view name) {
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i] != "sizeof") continue;
    size_t operand = i + 1;
    while (operand < body.size() && body[operand].is_among({"(", "*"})) ++operand;
    if (operand < body.size() && body[operand] == name) return false;
  }
  return std::find(head.begin(), head.end(), name) == head.end() &&
         std::find(body.begin(), body.end(), name) != body.end();
}

// Adds to the captures, which are kept by their place in the text, for each lambda in the array's
// block. One inside another gets the view from it.
void lend(const LocalArray& array, TokenSpan tokens, std::map<size_t, std::string>& captures) {
  int open_braces = 0;
  for (size_t i = array.scope; i + 2 < tokens.size() && open_braces >= 0; ++i) {
    if (tokens[i] == "{") ++open_braces;
    if (tokens[i] == "}") --open_braces;
    if (tokens[i] != "[" || tokens[i + 1] != "&" || !tokens[i + 2].is_among({"]", ","})) continue;
    const TokenSpan lambda = tokens.subspan(i);
    const size_t open = std::find(lambda.begin(), lambda.end(), "{") - lambda.begin();
    const size_t close = open < lambda.size() ? closing_bracket(lambda, open) : open;
    if (may_borrow(lambda.first(open), lambda.subspan(open, close - open), array.name))
      captures[lambda[1].end()] += capture_of(array);
    i += close;
  }
}

}  // namespace

std::string with_lent_arrays(std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, Syntax::C);
  const auto hides_sizeof = [](const CodeToken& token) {
    return token.in_directive && token == "sizeof";
  };
  if (std::ranges::any_of(tokens, hides_sizeof)) return std::string(text);
  std::map<size_t, std::string> captures;
  for (const LocalArray& array : local_arrays(tokens)) lend(array, tokens, captures);
  std::string result;
  size_t copied = 0;
  for (const auto& [offset, capture] : captures) {
    result.append(text.substr(copied, offset - copied)).append(capture);
    copied = offset;
  }
  return result.append(text.substr(copied));
}

}  // namespace judge
