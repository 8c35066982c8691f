#include "formats/english/statement.h"

#include <algorithm>

#include "base/text.h"

namespace judge::english {
namespace {

// Several times what real statements have. They bound the time that a hostile one takes.
constexpr size_t most_sentences = 100;
constexpr size_t most_story_bytes = 8'000;
constexpr size_t most_story_phrases = 40;

bool any_has_phrase(const std::vector<Tokens>& sentences, std::string_view category) {
  return std::ranges::any_of(
      sentences, [&](const Tokens& sentence) { return has_phrase(sentence, category); });
}

// What the scope needs to know of one item's words.
void survey(const std::vector<Tokens>& sentences, Scope& scope) {
  Names& own_names = scope.own_names.emplace_back();
  Names& mentioned = scope.mentioned.emplace_back();
  for (const Tokens& tokens : sentences) {
    for (size_t i = 0; i < tokens.size(); ++i) {
      const bool is_format = i > 0 && tokens[i].is_quoted() &&
                             (tokens[i - 1].is("as") || tokens[i - 1].text.starts_with("form"));
      if (!is_format && tokens[i].kind != Token::Kind::Char) scope.words.insert(tokens[i].text);
      if (i > 0 && tokens[i - 1].is("where")) own_names.insert(tokens[i].text);
      if (tokens[i].is_parameter) mentioned.insert(tokens[i].text);
      if (tokens[i].is("^")) scope.powers = Powers::AreMarked;
    }
  }
  if (any_has_phrase(sentences, "leading-zeros-allowed")) scope.allows_leading_zeros = true;
}

// Some statements call a parameter by another name throughout. That is safe to assume where just
// one parameter is never named, and just one other word is spoken of as only a parameter can be.
void restore_renamed_parameter(std::vector<std::vector<Tokens>>& items, const Names& parameters) {
  Names unnamed = parameters;
  Names strangers;
  for (const std::vector<Tokens>& sentences : items) {
    for (const Tokens& tokens : sentences) {
      for (const Token& token : tokens) unnamed.erase(token.text);
    }
  }
  if (unnamed.size() != 1) return;
  for (const std::vector<Tokens>& sentences : items) {
    for (const Tokens& tokens : sentences) {
      for (const auto& parses : find_phrases(tokens, "named-parameter")) {
        if (!parameters.contains(parses[0].form->text)) strangers.insert(parses[0].form->text);
      }
      const bool is_subject = tokens.size() > 1 && tokens[1].is("will") && !tokens[0].is("there");
      const std::string& first = tokens[0].text;
      if (is_subject && !tokens[0].is_parameter && first.size() > 2 && first[0] >= 'a')
        strangers.insert(first);
    }
  }
  std::erase_if(strangers, [&](const std::string& word) {
    return std::ranges::any_of(parameters, [&](const std::string& name) {
      return name.size() > 2 && is_typo_of(word, name) && !unnamed.contains(name);
    });
  });
  if (strangers.size() != 1) return;
  for (std::vector<Tokens>& sentences : items) {
    for (Tokens& tokens : sentences) {
      for (Token& token : tokens) {
        if (token.is(*strangers.begin()))
          token = {Token::Kind::Word, *unnamed.begin(), token.is_joined, true};
      }
    }
  }
}

// A promise that restricts no input, such as that both play optimally, with no other beside it.
bool is_idle(const Tokens& promise) {
  return has_phrase(promise, "idle-promise") &&
         !(mentions(promise, "and") && std::ranges::any_of(promise, &Token::is_parameter));
}

class StatementParser {
 public:
  explicit StatementParser(Scope& scope)
      : scope_(scope), is_leetcode_(scope.signature.style == Site::LeetCode) {
    for (const Term& parameter : scope.parameters()) parameters_.insert(parameter.text);
    if (is_leetcode_) scope.powers = Powers::AreFlattened;
  }

  void add_constraints(const std::vector<std::string>& constraints) {
    std::vector<std::vector<Tokens>> items;
    size_t count = 0;
    for (const std::string& constraint : constraints) {
      if (count <= most_sentences) items.push_back(tokenize(constraint, parameters_));
      count += std::max<size_t>(items.back().size(), 1);
    }
    if (count > most_sentences) items.pop_back();
    restore_renamed_parameter(items, parameters_);
    items.resize(constraints.size());
    statement_.constraint_count = items.size();
    for (size_t i = 0; i < items.size(); ++i) add_item(constraints[i], items[i]);
  }

  void add_story(std::string_view story) {
    const bool is_cut = story.size() > most_story_bytes;
    story = story.substr(0, most_story_bytes);
    const std::vector<Tokens> told = tokenize(story, parameters_);
    scope_.has_directed_edges =
        any_has_phrase(told, "directed") && !any_has_phrase(told, "undirected");
    // LeetCode's paragraphs and list items need not end in a full stop.
    for (const std::string_view paragraph :
         is_leetcode_ ? split_lines(story) : std::vector<std::string_view>{story}) {
      for (const auto& [text, tokens] : split_sentences(paragraph, parameters_))
        add_told(trim(text), tokens);
    }
    if (is_leetcode_ && (is_cut || phrases_ >= most_story_phrases))
      add_item("The rest of the story, which is too long to read.", {});
  }

  ParsedStatement result() && { return std::move(statement_); }

 private:
  void add_item(std::string_view text, const std::vector<Tokens>& sentences) {
    survey(sentences, scope_);
    for (const Tokens& tokens : with_equivalents_joined(sentences)) {
      statement_.sentences.push_back({statement_.items.size(), Role::Constraint,
                                      parse_sentence(tokens), has_phrase(tokens, "qualification")});
    }
    statement_.items.emplace_back(text);
  }

  // TopCoder lists all that restricts the input as constraints. LeetCode leaves some to the story.
  void add_told(std::string_view text, Tokens tokens) {
    if (text.starts_with("- ")) {
      text.remove_prefix(2);
      tokens.erase(tokens.begin());
    }
    if (tokens.empty() || phrases_ >= most_story_phrases) return;
    const bool is_promise = is_leetcode_ && has_phrase(tokens, "promise") && !is_idle(tokens);
    const size_t before = statement_.sentences.size();
    add_phrases(tokens, "definition", Role::Definition);
    if (is_leetcode_) {
      add_phrases(tokens, "notation", Role::Definition);
      const auto task = std::ranges::find_if(
          tokens, [](const Token& token) { return lowercase(token.text) == "return"; });
      add_phrases({tokens.begin(), task}, "description", Role::Description);
    }
    if (!is_promise && statement_.sentences.size() == before) return;
    add_item(text, std::vector<Tokens>(is_promise ? 1 : 0, tokens));
    phrases_ += statement_.sentences.size() - before;
  }

  void add_phrases(const Tokens& tokens, std::string_view category, Role role) {
    for (auto& parses : find_phrases(tokens, category))
      statement_.sentences.push_back({statement_.items.size(), role, std::move(parses)});
  }

  Scope& scope_;
  const bool is_leetcode_;
  Names parameters_;
  ParsedStatement statement_;
  size_t phrases_ = 0;  // of the story
};

}  // namespace

ParsedStatement parse_statement(const std::vector<std::string>& constraints, std::string_view story,
                                Scope& scope) {
  StatementParser parser(scope);
  parser.add_constraints(constraints);
  parser.add_story(story);
  return std::move(parser).result();
}

}  // namespace judge::english
