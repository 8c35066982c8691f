#include "formats/json/program_fields.h"

#include <algorithm>
#include <set>

#include "json/writer.h"

namespace judge {
namespace {

InputLayout::Line read_layout_line(const JsonNode& node, const std::vector<Parameter>& parameters,
                                   bool is_in_block) {
  InputLayout::Line line;
  if (node.kind == JsonNode::Kind::Array && !is_in_block && !node.children.empty()) {
    for (const JsonNode& inner : node.children)
      line.block.push_back(read_layout_line(inner, parameters, true));
    if (std::ranges::all_of(line.block, [](const auto& inner) { return inner.items.empty(); }))
      throw Fault{node.offset, "a block needs a parameter"};
    line.repeats = true;
    return line;
  }
  line.items = parse_layout_items(to_string(node, "a line of the input"), parameters, node.offset);
  const auto indexed = std::ranges::count(line.items, true, &InputLayout::Item::is_indexed);
  if (indexed == 0 && !is_in_block) return line;
  if (indexed < std::ssize(line.items))
    throw Fault{node.offset, "this is written for each index, so each of its words needs [i]"};
  return is_in_block ? line : InputLayout::Line{.block = {line}, .repeats = true};
}

void count_uses(const std::vector<InputLayout::Line>& lines, std::vector<int>& uses) {
  for (const InputLayout::Line& line : lines) {
    count_uses(line.block, uses);
    for (const InputLayout::Item item : line.items) uses[item.parameter] += item.is_length ? 0 : 1;
  }
}

// A length within a block is that of an element which the same block has.
void check_lengths_in(const InputLayout::Line& repeated, size_t count, size_t offset) {
  std::vector<int> uses(count);
  count_uses(repeated.block, uses);
  for (const InputLayout::Line& line : repeated.block) {
    if (std::ranges::any_of(line.items,
                            [&](InputLayout::Item item) { return uses[item.parameter] == 0; }))
      throw Fault{offset, "len(a[i]) needs a[i] in the same block"};
  }
}

// Goes through a layout as its reader will, which has to tell where each array ends.
class EndCheck {
  using Item = InputLayout::Item;
  using Line = InputLayout::Line;

 public:
  EndCheck(const InputLayout& layout, const std::vector<Parameter>& parameters, size_t offset)
      : layout_(layout), parameters_(parameters), offset_(offset) {}

  void run() {
    const size_t open_lines = layout_.lines.size() - closing_lines(layout_, parameters_);
    for (size_t i = 0; i < layout_.lines.size(); ++i) {
      const Line& line = layout_.lines[i];
      const bool is_last = i + 1 >= open_lines;
      if (line.repeats && !is_last) check_block(line.block);
      for (const Line& inner : line.block) check(inner, /*may_be_open=*/false);
      if (!line.repeats) check(line, is_last);
      add_whole_parameters(line, read_);
    }
  }

 private:
  bool is_counted(Item item) const {
    const Constraints& constraints = layout_.constraints;
    if (stated_.contains({item.parameter, item.is_indexed})) return true;
    return item.is_indexed ? find_length_rule(constraints, parameters_, item.parameter).has_value()
                           : has_known_length(layout_, parameters_, item.parameter, read_);
  }

  void require_count(Item item) const {
    if (is_counted(item)) return;
    throw Fault{offset_,
                fmt::format("nothing tells where {0}{1} ends; put len({0}{1}) before it, or {2}",
                            parameters_[item.parameter].name, item.is_indexed ? "[i]" : "",
                            item.is_indexed ? "an n[i] with a rule such as len(a[i]) == n[i] - 1"
                                            : "a number that is its \"length\"")};
  }

  void check_block(const std::vector<Line>& block) const {
    Item last;
    for (const Line& line : block) {
      for (const Item item : line.items) {
        last = {item.parameter};
        if (is_counted(last)) return;
      }
    }
    require_count(last);
  }

  void check(const Line& line, bool may_be_open) {
    if (takes_several_lines(line, parameters_) && !may_be_open) require_count(line.items[0]);
    std::optional<Item> open;
    for (const Item item : line.items) {
      if (item.is_length) stated_.emplace(item.parameter, item.is_indexed);
      add_whole_parameters({.items = {item}}, read_);
      if (const Type type = type_of(item, parameters_); !type.is_array() || is_word(type)) continue;
      if (open) require_count(*open);
      open = item;
    }
  }

  const InputLayout& layout_;
  const std::vector<Parameter>& parameters_;
  size_t offset_;
  std::set<std::pair<size_t, bool>> stated_;
  std::set<size_t> read_;
};

}  // namespace

void require_readable(const InputLayout& layout, const std::vector<Parameter>& parameters,
                      size_t offset) {
  EndCheck(layout, parameters, offset).run();
}

InputLayout read_layout(const JsonNode& node, const std::vector<Parameter>& parameters) {
  InputLayout layout;
  for (const JsonNode& line : to_array(node, "\"input\"")) {
    layout.lines.push_back(read_layout_line(line, parameters, false));
    check_lengths_in(layout.lines.back(), parameters.size(), line.offset);
  }
  std::vector<int> uses(parameters.size());
  count_uses(layout.lines, uses);
  for (size_t i = 0; i < uses.size(); ++i) {
    if (uses[i] != 1)
      throw Fault{node.offset, fmt::format("\"input\" must have {} once", parameters[i].name)};
  }
  return layout;
}

TokenRules read_token_rules(const JsonNode& node, Faults& faults) {
  const JsonFields fields(
      node, "a program's \"checker\"",
      {"tolerance", "absolute_tolerance", "relative_tolerance", "ignore_case", "exact_spacing"},
      faults);
  const auto tolerance = [&](std::string_view key) -> std::optional<double> {
    const JsonNode* stated =
        fields.find(key) != nullptr ? fields.find(key) : fields.find("tolerance");
    if (stated == nullptr) return std::nullopt;
    const double error = to_value(*stated, {Scalar::Double}, "a tolerance").as<double>();
    if (error >= 0) return error;
    throw wrong_node(*stated, "a tolerance", "0 or more");
  };
  const auto is_on = [&](std::string_view key) {
    return fields.find(key) != nullptr && to_bool(*fields.find(key), json_string(key));
  };
  return {tolerance("absolute_tolerance"), tolerance("relative_tolerance"), is_on("ignore_case"),
          is_on("exact_spacing")};
}

void read_output_validator(const JsonNode& node, Checker& checker, Faults& faults) {
  if (checker != Checker())
    throw Fault{node.offset, R"(give "checker" or "output_validator", not both)"};
  const JsonFields fields(node, "\"output_validator\"", {"file", "flags"}, faults);
  checker.output_validator = to_string(fields.require("file"), "\"file\"");
  if (const JsonNode* flags = fields.find("flags")) {
    for (const JsonNode& flag : to_array(*flags, "\"flags\""))
      checker.validator_flags.push_back(to_string(flag, "a flag"));
  }
}

std::string format_token_rules(const TokenRules& rules) {
  JsonObject object;
  if (rules.absolute_tolerance) object.add("absolute_tolerance", *rules.absolute_tolerance);
  if (rules.relative_tolerance) object.add("relative_tolerance", *rules.relative_tolerance);
  if (rules.ignores_case) object.add("ignore_case", true);
  if (rules.has_exact_spacing) object.add("exact_spacing", true);
  return object.text();
}

std::string format_output_validator(const Checker& checker) {
  JsonObject object;
  object.add("file", checker.output_validator);
  const std::vector<std::string>& flags = checker.validator_flags;
  if (!flags.empty()) object.add("flags", Value(Values(flags.begin(), flags.end())));
  return object.text();
}

}  // namespace judge
