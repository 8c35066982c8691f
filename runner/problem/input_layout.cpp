#include "problem/input_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/document.h"
#include "base/pattern.h"
#include "base/text.h"

namespace judge {
namespace {

using LayoutItem = InputLayout::Item;
using LayoutLine = InputLayout::Line;

std::string lines_json(const std::vector<LayoutLine>& lines,
                       const std::vector<Parameter>& parameters) {
  std::vector<std::string> texts;
  for (const LayoutLine& line : lines) {
    std::vector<std::string> words;
    for (const LayoutItem item : line.items) {
      const std::string name = parameters[item.parameter].name + (item.is_indexed ? "[i]" : "");
      words.push_back(item.is_length ? "len(" + name + ")" : name);
    }
    texts.push_back(line.repeats ? lines_json(line.block, parameters)
                                 : '"' + join(words, " ") + '"');
  }
  return "[" + join(texts, ", ") + "]";
}

class InputWriter {
 public:
  InputWriter(const std::vector<Parameter>& parameters, const Values& arguments)
      : parameters_(parameters), arguments_(arguments) {}

  void write(const std::vector<LayoutLine>& lines, size_t index) {
    for (const LayoutLine& line : lines) {
      if (line.repeats) {
        for (size_t i = 0, count = repeats_of(line); i < count; ++i) write(line.block, i);
      } else if (line.items.empty()) {
        end_line();
      } else if (const Type type = type_of(line.items[0], parameters_); takes_several_lines(type)) {
        for (const Value& row : value_of(line.items[0], index).as<Values>()) {
          put(row, type.element());
          end_line();
        }
      } else {
        write_line(line, index);
      }
    }
  }

  std::string text;

 private:
  const Value& value_of(LayoutItem item, size_t index) const {
    const Value& argument = arguments_[item.parameter];
    return item.is_indexed ? argument.as<Values>()[index] : argument;
  }

  size_t repeats_of(const LayoutLine& repeated) const {
    size_t count = SIZE_MAX;
    for (const LayoutLine& line : repeated.block) {
      for (const LayoutItem item : line.items)
        count = std::min(count, arguments_[item.parameter].length());
    }
    return count;
  }

  void write_line(const LayoutLine& line, size_t index) {
    for (const LayoutItem item : line.items) {
      const Value& value = value_of(item, index);
      put(item.is_length ? Value(static_cast<int64_t>(value.length())) : value,
          type_of(item, parameters_));
    }
    end_line();
  }

  void put(const Value& value, Type type) {
    if (type.is_array() && !is_word(type)) {
      for (const Value& element : value.as<Values>()) put(element, type.element());
      return;
    }
    if (std::exchange(is_line_begun_, true)) text += ' ';
    if (value.is<Values>()) {
      for (const Value& letter : value.as<Values>()) text += letter.as<char>();
    } else if (value.is<double>()) {
      std::array<char, 400> digits{};
      text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value.as<double>(),
                                               std::chars_format::fixed)
                                     .ptr);
    } else if (value.is<int64_t>()) {
      text += fmt::format_int(value.as<int64_t>()).c_str();
    } else {
      text += value.is<std::string>() ? value.as<std::string>()
              : value.is<char>()      ? std::string(1, value.as<char>())
              : value.as<bool>()      ? "1"
                                      : "0";
    }
  }

  void end_line() {
    text += '\n';
    is_line_begun_ = false;
  }

  const std::vector<Parameter>& parameters_;
  const Values& arguments_;
  bool is_line_begun_ = false;
};

bool is_one_word(const Value& value) {
  if (value.is<char>()) return !is_space(value.as<char>());
  if (value.is<std::string>())
    return value.length() > 0 && std::ranges::none_of(value.as<std::string>(), is_space);
  return !value.is<Values>() || std::ranges::all_of(value.as<Values>(), is_one_word);
}

std::optional<std::string> find_unwritable_in(const std::vector<LayoutLine>& lines,
                                              const std::vector<Parameter>& parameters,
                                              const Values& arguments) {
  std::optional<size_t> first_indexed;
  for (const LayoutLine& line : lines) {
    if (auto cause = find_unwritable_in(line.block, parameters, arguments)) return cause;
    for (const LayoutItem item : line.items) {
      const std::string& name = parameters[item.parameter].name;
      if (item.is_indexed && !first_indexed) first_indexed = item.parameter;
      if (item.is_indexed &&
          arguments[item.parameter].length() != arguments[*first_indexed].length())
        return fmt::format("{} and {} are written index by index, but differ in length",
                           parameters[*first_indexed].name, name);
      if (line.items.size() > 1 && !item.is_length && !is_one_word(arguments[item.parameter]))
        return name + " shares its line, so it must be one word";
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_unwritable(const InputLayout& layout,
                                           const std::vector<Parameter>& parameters,
                                           const Values& arguments) {
  return find_unwritable_in(layout.lines, parameters, arguments);
}

bool is_word(Type type) {
  return type.is(Scalar::String) || (type.depth == 1 && type.scalar == Scalar::Char);
}

bool takes_several_lines(Type type) {
  return type.is_array() && type.element().has_length();
}

Type type_of(LayoutItem item, const std::vector<Parameter>& parameters) {
  if (item.is_length) return {Scalar::Int};
  const Type type = parameters[item.parameter].type;
  return item.is_indexed ? type.element() : type;
}

std::vector<LayoutItem> parse_layout_items(std::string_view text,
                                           const std::vector<Parameter>& parameters,
                                           size_t offset) {
  static const LazyRE2 shape{R"(^(?:len\((\w+)(\[i\])?\)|(\w+)(\[i\])?)$)"};
  const std::vector<std::string> words = split_words(text);
  std::vector<LayoutItem> items;
  for (const std::string& word : words) {
    const auto refuse = [&](std::string_view cause) {
      throw Fault{offset, fmt::format("{} {}", word, cause)};
    };
    const Match parts = find_match(word, shape);
    const bool is_length = !parts[1].empty();
    const auto named = std::ranges::find(parameters, parts[is_length ? 1 : 3], &Parameter::name);
    if (!parts || named == parameters.end()) refuse("is no parameter, nor a[i] or len(a) of one");
    const LayoutItem item{static_cast<size_t>(named - parameters.begin()),
                          !parts[is_length ? 2 : 4].empty(), is_length};
    if (item.is_indexed && !named->type.is_array()) refuse("needs an array");
    if (is_length && !type_of({item.parameter, item.is_indexed}, parameters).has_length())
      refuse("needs an array or a string");
    const Type type = type_of(item, parameters);
    if (takes_several_lines(type) && words.size() > 1)
      refuse("takes several lines, so it must stand alone");
    if (takes_several_lines(type) && type.element().is_array() &&
        type.element().element().is_array())
      refuse("has too many levels for lines; put it in a block, with [i]");
    items.push_back(item);
  }
  return items;
}

std::optional<InputLayout::LengthRule> find_length_rule(const Constraints& constraints,
                                                        const std::vector<Parameter>& parameters,
                                                        size_t array) {
  static const LazyRE2 equation{R"(^len\((\w+)\[\w\]\)==(\w+)\[\w\]([-+]\d{1,9})?$)"};
  static const LazyRE2 reversed{R"(^(.*)==(len\([^()]*\))$)"};
  for (const Keys& rule : constraints.rules) {
    const Formula* condition = find_value(rule, rule_key::condition);
    const std::string text =
        condition == nullptr
            ? ""
            : replace_matches(join(split_words(to_string(*condition)), ""), reversed, R"(\2==\1)");
    const Match parts = find_match(text, equation);
    const auto counts = std::ranges::find(parameters, parts[2], &Parameter::name);
    if (parts && parts[1] == parameters[array].name && counts != parameters.end())
      return {{static_cast<size_t>(counts - parameters.begin()),
               std::atoi(std::string(parts[3]).c_str())}};
  }
  return std::nullopt;
}

bool takes_several_lines(const LayoutLine& line, const std::vector<Parameter>& parameters) {
  return line.repeats ||
         (!line.items.empty() && takes_several_lines(type_of(line.items[0], parameters)));
}

void add_whole_parameters(const LayoutLine& line, std::set<size_t>& read) {
  for (const LayoutItem item : line.items) {
    if (!item.is_length && !item.is_indexed) read.insert(item.parameter);
  }
  for (const LayoutLine& inner : line.block) {
    for (const LayoutItem item : inner.items) read.insert(item.parameter);
  }
}

bool has_known_length(const InputLayout& layout, const std::vector<Parameter>& parameters,
                      size_t array, const std::set<size_t>& read) {
  const Formula* length =
      find_value(layout.constraints.keys_of(parameters[array].name), key::length);
  for (size_t i = 0; length != nullptr && i < parameters.size(); ++i) {
    if (!read.contains(i) && has_word(to_string(*length), parameters[i].name)) return false;
  }
  return length != nullptr;
}

size_t closing_lines(const InputLayout& layout, const std::vector<Parameter>& parameters) {
  return std::find_if(
             layout.lines.rbegin(), layout.lines.rend(),
             [&](const LayoutLine& line) { return takes_several_lines(line, parameters); }) -
         layout.lines.rbegin();
}

std::string layout_json(const InputLayout& layout, const std::vector<Parameter>& parameters) {
  return lines_json(layout.lines, parameters);
}

InputLayout default_layout(const std::vector<Parameter>& parameters) {
  InputLayout layout;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].type.is_array())
      layout.lines.push_back({{{.parameter = i, .is_length = true}}});
    layout.lines.push_back({{{.parameter = i}}});
  }
  return layout;
}

std::string write_input(const InputLayout& layout, const std::vector<Parameter>& parameters,
                        const Values& arguments) {
  InputWriter writer(parameters, arguments);
  writer.write(layout.lines, 0);
  return std::move(writer.text);
}

}  // namespace judge
