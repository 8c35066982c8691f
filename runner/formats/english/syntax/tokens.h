// The sentences of a text, and the words of a sentence.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::english {

struct Token {
  enum class Kind { Word, Number, Char, String, Symbol };

  Kind kind = Kind::Symbol;
  std::string text;        // a number without its commas; a char or a string without its quotes
  bool is_joined = false;  // to the token before it, as the N of 2N
  bool is_parameter = false;
  bool is_placeholder = false;  // a word that was in angle brackets

  bool is_quoted() const { return kind == Kind::Char || kind == Kind::String; }
  bool is(std::string_view plain) const { return !is_quoted() && text == plain; }
};

using Tokens = std::vector<Token>;
using Names = std::set<std::string, std::less<>>;

struct WrittenSentence {
  std::string text;
  Tokens tokens;  // without the full stop
};

// A subscript is a symbol of its own, unless it is part of a parameter's name: x_i is x, _ and i.
std::vector<WrittenSentence> split_sentences(std::string_view text, const Names& parameters);

// Only their tokens.
std::vector<Tokens> tokenize(std::string_view text, const Names& parameters);

// Whether one letter was changed, added, dropped, or swapped with the next.
bool is_typo_of(std::string_view typed, std::string_view word);

bool mentions(std::span<const Token> tokens, std::string_view word);

}  // namespace judge::english
