#include "formats/json/program_fields.h"

#include <algorithm>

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

}  // namespace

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
