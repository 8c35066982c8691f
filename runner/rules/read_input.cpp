#include "rules/read_input.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/pattern.h"
#include "base/text.h"
#include "base/unix_lines.h"
#include "problem/form.h"
#include "problem/input_layout.h"
#include "value/number.h"

namespace judge {
namespace {

class InputReader {
  using Item = InputLayout::Item;
  using Line = InputLayout::Line;
  using Count = std::optional<int64_t>;

 public:
  InputReader(const RuleBook& book, std::string_view text)
      : book_(book), parameters_(book.signature().parameters()), text_(text), rest_(text) {
    for (const Parameter& parameter : parameters_) arguments_.push_back(nothing_of(parameter.type));
    const size_t closing = closing_lines(*book.signature().layout, parameters_);
    if (closing == 0) return;
    std::vector<size_t> rests;
    for (std::string_view rest = text; !rest.empty(); take_first_line(rest))
      rests.push_back(rest.size());
    closing_bytes_ = rests.size() < closing ? text.size() : rests[rests.size() - closing];
  }

  Values read() && {
    read_lines(book_.signature().layout->lines);
    if (!is_at_end()) fail(trim(rest_), "the input goes on where \"input\" has ended");
    for (const auto& [item, stated] : lengths_) check_length(item, stated);
    return std::move(arguments_);
  }

 private:
  struct StatedLength {
    int64_t count;
    std::string_view word;
  };

  static Value nothing_of(Type type) {
    if (type.is_array()) return Value(Values());
    if (type.is(Scalar::String)) return "";
    return type.is(Scalar::Double) ? Value(0.0)
           : type.is(Scalar::Char) ? Value('a')
           : type.is(Scalar::Bool) ? Value(false)
                                   : Value(0);
  }

  [[noreturn]] void fail(std::string_view place, std::string cause) const {
    throw Fault{static_cast<size_t>(place.data() - text_.data()), std::move(cause)};
  }

  std::string name_of(Item item) const {
    return parameters_[item.parameter].name + (item.is_indexed ? "[i]" : "");
  }
  bool is_at_end() const { return rest_.find_first_not_of(" \t\r\n") == std::string::npos; }

  // For rows or a block that nothing counts. A blank line at the end may be a row of text.
  bool has_more_rows(bool are_words = false) const {
    return rest_.size() > closing_bytes_ && (are_words || !is_at_end());
  }

  std::string_view next_line(Item item, bool may_be_empty) {
    if (may_be_empty) return rest_.empty() ? rest_ : take_first_line(rest_);
    if (is_at_end())
      fail(text_.substr(text_.find_last_not_of(" \t\r\n") + 1),
           "the input ends before " + name_of(item));
    const std::string_view line = take_first_line(rest_);
    if (trim(line).empty())
      fail(line, R"(this line is blank; if the format has that, put "" in "input")");
    return line;
  }

  bool take_blank_line() {
    std::string_view after = rest_;
    if (rest_.empty() || !trim(take_first_line(after)).empty()) return false;
    rest_ = after;
    return true;
  }

  Count length_of(Item item) const {
    if (const auto stated = lengths_.find({item.parameter, item.is_indexed});
        stated != lengths_.end())
      return stated->second.count;
    if (item.is_indexed) return length_by_rule(item);
    if (!has_known_length(*book_.signature().layout, parameters_, item.parameter, read_))
      return std::nullopt;
    const std::optional<Draft> draft = book_.to_draft(arguments_);
    if (!draft) return std::nullopt;
    const Interval lengths = book_.uses_own_length(item.parameter)
                                 ? book_.own_lengths(item.parameter, *draft)
                                 : book_.domain(item.parameter, *draft).range;
    return lengths.low == lengths.high ? Count(lengths.low) : std::nullopt;
  }

  // Once the number that it depends on has been read.
  Count length_by_rule(Item item) const {
    const auto rule = find_length_rule(book_.constraints(), parameters_, item.parameter);
    if (!rule) return std::nullopt;
    const Value& counts = arguments_[rule->counts];
    const size_t index = arguments_[item.parameter].length();
    if (!counts.is<Values>() || index >= counts.length() ||
        !counts.as<Values>()[index].is<int64_t>())
      return std::nullopt;
    return std::clamp<int64_t>(counts.as<Values>()[index].as<int64_t>(), 0, INT32_MAX) +
           rule->added;
  }

  void check_length(std::pair<size_t, bool> item, StatedLength stated) const {
    const Value& argument = arguments_[item.first];
    const size_t length = (item.second ? argument.as<Values>().back() : argument).length();
    if (std::cmp_not_equal(length, stated.count))
      fail(stated.word,
           fmt::format("{} has the length {}", name_of({item.first, item.second}), length));
  }

  void store(Item item, Value value) {
    if (!item.is_indexed) read_.insert(item.parameter);
    if (item.is_indexed) return arguments_[item.parameter].as<Values>().push_back(std::move(value));
    arguments_[item.parameter] = std::move(value);
  }

  void read_lines(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      if (line.repeats) {
        read_block(line.block);
      } else if (line.items.empty()) {
        take_blank_line();
      } else if (const Type type = type_of(line.items[0], parameters_); takes_several_lines(type)) {
        read_rows(line.items[0], type.element());
      } else {
        read_line(line.items);
      }
      add_whole_parameters(line, read_);
    }
  }

  void read_block(const std::vector<Line>& block) {
    Count count;
    std::optional<Item> first;
    for (const Line& line : block) {
      for (const Item item : line.items) {
        if (!count) count = length_of({item.parameter});
        if (!first) first = item;
      }
    }
    for (int64_t i = 0; count ? i < *count : has_more_rows(); ++i) {
      if (rest_.empty()) next_line(*first, false);
      read_lines(block);
      std::erase_if(lengths_, [&](const auto& length) {
        if (length.first.second) check_length(length.first, length.second);
        return length.first.second;
      });
    }
  }

  void read_rows(Item item, Type row) {
    const Count count = length_of(item);
    if (!count && item.is_indexed)
      fail(rest_, fmt::format("the length of {} must come before it", name_of(item)));
    Values rows;
    while (count ? std::ssize(rows) < *count : has_more_rows(is_word(row))) {
      std::string_view line = next_line(item, !rest_.empty());
      rows.push_back(is_word(row) ? to_word(line, row) : read_array(line, item, row, {}, 0));
    }
    store(item, Value(std::move(rows)));
  }

  void read_line(const std::vector<Item>& items) {
    const Type first = type_of(items[0], parameters_);
    const bool is_lone_sequence = items.size() == 1 && first.has_length();
    const Count length = is_lone_sequence ? length_of(items[0]) : Count(1);
    // The line of an empty array may be left out.
    if (length == 0) {
      take_blank_line();
      return store(items[0], nothing_of(first));
    }
    std::string_view line = next_line(items[0], !length);
    if (is_lone_sequence && is_word(first)) return store(items[0], to_word(line, first));
    for (size_t i = 0; i < items.size(); ++i) {
      const Item item = items[i];
      const Type type = type_of(item, parameters_);
      if (type.is_array() && !is_word(type)) {
        store(item, read_array(line, item, type, length_of(item), items.size() - i - 1));
        continue;
      }
      const std::string_view word = next_word(line, item);
      Value value = to_scalar(word, item, type);
      if (item.is_length) {
        lengths_[{item.parameter, item.is_indexed}] = {value.as<int64_t>(), word};
      } else {
        store(item, std::move(value));
      }
    }
    if (!trim(line).empty()) fail(trim(line), "the line goes on after " + name_of(items.back()));
  }

  // Without a count, it takes all of the line but the last `spared` words.
  Value read_array(std::string_view& line, Item item, Type type, Count count, size_t spared) {
    if (!count) count = std::ssize(split_words(line)) - static_cast<int64_t>(spared);
    Values elements;
    while (std::ssize(elements) < *count)
      elements.push_back(to_scalar(next_word(line, item), item, type.element()));
    return Value(std::move(elements));
  }

  std::string_view next_word(std::string_view& line, Item item) const {
    while (!line.empty() && is_space(line[0])) line.remove_prefix(1);
    if (line.empty()) fail(line, "the line ends too soon for " + name_of(item));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(word.size());
    return word;
  }

  static Value to_word(std::string_view text, Type type) {
    return type.is_array() ? Value(Values(text.begin(), text.end())) : Value(std::string(text));
  }

  Value to_scalar(std::string_view word, Item item, Type type) const {
    if (is_word(type)) return to_word(word, type);
    if (type.is(Scalar::Char) && word.size() == 1) return word[0];
    if (type.is(Scalar::Bool) && (word == "0" || word == "1")) return word == "1";
    if (type.is(Scalar::Char) || type.is(Scalar::Bool))
      fail(word, fmt::format("{} must be {}", name_of(item),
                             type.is(Scalar::Char) ? "one character" : "0 or 1"));
    try {
      return parse_number(word, type.scalar, 0);
    } catch (const Fault& fault) {
      fail(word, name_of(item) + " " + fault.cause);
    }
  }

  const RuleBook& book_;
  const std::vector<Parameter>& parameters_;
  std::string_view text_;
  std::string_view rest_;
  size_t closing_bytes_ = 0;
  std::set<size_t> read_;  // the parameters that are complete
  Values arguments_;
  std::map<std::pair<size_t, bool>, StatedLength>
      lengths_;  // by the parameter, and whether indexed
};

}  // namespace

// White space at the end of the input or of a line belongs to it only if it may.
Case read_input(const RuleBook& book, std::string_view text) {
  static const LazyRE2 end_space{R"([ \t]+\n)"};
  const Signature& signature = book.signature();
  if (!signature.layout) return {.arguments = {std::string(text)}};
  const std::string whole = with_unix_lines(text);
  const std::string cut =
      whole.substr(0, whole.find('\n', whole.find_last_not_of(" \t\n") + 1) + 1);
  const std::array readings = {whole, cut, replace_matches(cut, end_space, "\n")};
  std::optional<Values> arguments;
  size_t taken = 0;
  for (size_t i = 0; i < readings.size(); ++i) {
    if (i > 0 && readings[i] == readings[i - 1]) continue;
    try {
      Values values = InputReader(book, readings[i]).read();
      const bool is_valid = !book.find_certain_violation(values);
      if (is_valid || !arguments) {
        arguments = std::move(values);
        taken = i;
      }
      if (is_valid) break;
    } catch (const Fault&) {
      // The first fault is thrown below, with its place in the text as it was given.
    }
  }
  Case test{.arguments = arguments ? std::move(*arguments) : InputReader(book, text).read()};
  if (std::ranges::count(readings, signature.form().request(signature, test.arguments)) == 0)
    test.spelled = verbatim(signature, readings[taken]);
  return test;
}

}  // namespace judge
