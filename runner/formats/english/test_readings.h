// For this layer's tests: signatures, and what sentences give for one, in brief.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "formats/english/constraint_reader.h"
#include "rules/add_rules.h"

namespace judge {

inline Signature one_of_everything() {
  return {.parameters = {{"n", {Scalar::Int}},
                         {"m", {Scalar::Long}},
                         {"x", {Scalar::Double}},
                         {"c", {Scalar::Char}},
                         {"s", {Scalar::String}},
                         {"a", {Scalar::Int, 1}},
                         {"b", {Scalar::Int, 1}},
                         {"g", {Scalar::String, 1}}}};
}

inline Signature in_leetcode_style() {
  return {.parameters = {{"n", {Scalar::Int}},
                         {"k", {Scalar::Int}},
                         {"nums", {Scalar::Int, 1}},
                         {"word", {Scalar::String}},
                         {"grid", {Scalar::Int, 2}},
                         {"edges", {Scalar::Int, 2}},
                         {"root", tree_type}},
          .style = Site::LeetCode};
}

// Of one item a line: the parameters' keys, the rules, and whether anything is unread.
inline std::string reading(std::string_view items, const Signature& signature = one_of_everything(),
                           std::string_view story = "", const std::vector<Case>& examples = {}) {
  Problem problem{signature};
  std::vector<std::string> warnings;
  const std::vector<std::string_view> lines = split_lines(items);
  read_constraints({lines.begin(), lines.end()}, examples, problem, warnings, story);
  constexpr std::string_view before_keys = "{parameters: {";
  constexpr std::string_view before_rules = "}, rules: [";
  std::string json = replace_all(rules_json(problem.signature), "\"", "");
  json = json.substr(before_keys.size(), json.size() - before_keys.size() - 2);
  const size_t end_of_keys = json.find(before_rules);
  std::vector<std::string> parts{json.substr(0, end_of_keys)};
  if (end_of_keys != std::string::npos)
    parts.push_back(json.substr(end_of_keys + before_rules.size()));
  if (!problem.unread_constraints.empty()) parts.emplace_back("unread");
  std::erase(parts, "");
  return join(parts, "; ");
}

}  // namespace judge
