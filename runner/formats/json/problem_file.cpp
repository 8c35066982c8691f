#include "formats/json/problem_file.h"

#include <string>

#include "base/text.h"
#include "formats/json/program_fields.h"
#include "formats/json/seeded_set_fields.h"
#include "formats/json/signature_fields.h"
#include "formats/json/text_cases.h"
#include "json/fields.h"
#include "json/writer.h"
#include "problem/problem.h"

namespace judge {
namespace {

constexpr int64_t newest_format = 1;

// Checked before all else, as the other faults of a newer file would only mislead.
void check_format(const JsonNode& root) {
  if (root.kind != JsonNode::Kind::Object) return;
  for (const JsonNode& key : root.children) {
    if (lowercase(key.text) != "format") continue;
    const JsonNode& node = key.children.front();
    const int64_t format = to_value(node, {Scalar::Int}, "\"format\"").as<int64_t>();
    if (format < 1) throw wrong_node(node, "\"format\"", "1 or more");
    if (format > newest_format) {
      throw Fault{node.offset, fmt::format("format {} is newer than this judge reads ({}); "
                                           "upgrade judge",
                                           format, newest_format)};
    }
  }
}

double to_number_within(const JsonNode& node, std::string_view subject, double least, double most) {
  const double number = to_value(node, {Scalar::Double}, subject).as<double>();
  if (number >= least && number <= most) return number;
  throw wrong_node(node, subject, fmt::format("from {} to {}", least, most));
}

std::string to_file_name(const JsonNode& node, std::string_view subject) {
  std::string name = to_string(node, subject);
  if (name.empty() || name.find('\0') != std::string::npos) {
    throw wrong_node(node, subject, "the name of a file");
  }
  return name;
}

std::vector<std::string> to_strings(const JsonNode& node, std::string_view subject) {
  std::vector<std::string> strings;
  for (const JsonNode& item : to_array(node, subject))
    strings.push_back(to_string(item, fmt::format("each of the {}", subject)));
  return strings;
}

std::vector<std::string> json_strings(std::vector<std::string> strings) {
  for (std::string& text : strings) text = json_string(text);
  return strings;
}

std::map<std::string, double> read_time_factors(const JsonNode& node, Faults& faults) {
  const std::vector<std::string_view> languages = {"cpp", "java", "python"};
  const JsonFields fields(node, "\"time_factors\"", languages, faults);
  std::map<std::string, double> factors;
  for (const std::string_view language : languages) {
    if (const JsonNode* factor = fields.find(language))
      factors.emplace(language, to_number_within(*factor, json_string(language), 1, 100));
  }
  return factors;
}

std::map<std::string, double> to_points(const JsonNode& node, std::string_view subject) {
  if (node.kind != JsonNode::Kind::Object)
    throw wrong_node(node, subject, "an object with a number for each set");
  std::map<std::string, double> points;
  for (const JsonNode& set : node.children) {
    if (!points.emplace(set.text, to_number_within(set.children.front(), "a set's points", 0, 1e6))
             .second)
      throw Fault{set.offset, "this set has its points already"};
  }
  return points;
}

std::string format_numbers(const std::map<std::string, double>& numbers) {
  std::vector<std::string> members;
  members.reserve(numbers.size());
  for (const auto& [key, number] : numbers)
    members.push_back(fmt::format("{}: {}", json_string(key), number));
  return "{" + join(members, ", ") + "}";
}

OrderRule to_order(const JsonNode& node, std::string_view subject) {
  if (node.kind != JsonNode::Kind::String)
    return to_bool(node, subject) ? OrderRule::Any : OrderRule::Fixed;
  if (lowercase(node.text) == "unsure") return OrderRule::Unknown;
  throw wrong_node(node, subject, R"(true, false or "unsure")");
}

Checker read_checker(const JsonNode& node, const Signature& signature, Faults& faults) {
  const Type returns = signature.answer_type();
  if (node.kind == JsonNode::Kind::String) return {.file = to_file_name(node, "\"checker\"")};
  if (signature.site->runs_programs) return {.tokens = read_token_rules(node, faults)};
  const JsonFields fields(node, "\"checker\"",
                          {"tolerance", "absolute_tolerance", "any_order", "any_inner_order"},
                          faults);
  Checker checker;
  if (const JsonNode* error = fields.find("tolerance"))
    checker.tolerance = {to_number_within(*error, "\"tolerance\"", 0, 1)};
  if (const JsonNode* error = fields.find("absolute_tolerance")) {
    if (fields.find("tolerance") != nullptr)
      throw Fault{error->offset, R"(give "tolerance" or "absolute_tolerance", not both)"};
    checker.tolerance = {to_number_within(*error, "\"absolute_tolerance\"", 0, 1), true};
  }
  if (const JsonNode* order = fields.find("any_order")) {
    checker.order = to_order(*order, "\"any_order\"");
    if (checker.order != OrderRule::Fixed && !returns.is_array())
      throw Fault{order->offset, "\"any_order\" needs a method that returns an array"};
  }
  if (const JsonNode* order = fields.find("any_inner_order")) {
    checker.inner_order = to_order(*order, "\"any_inner_order\"");
    if (checker.inner_order != OrderRule::Fixed && returns.depth < 2) {
      throw Fault{order->offset,
                  "\"any_inner_order\" needs a method that returns arrays of arrays"};
    }
  }
  return checker;
}

Origin read_origin(const JsonNode& node, Faults& faults) {
  const JsonFields fields(node, "\"origin\"",
                          {"round", "division", "level", "number", "title", "difficulty", "url"},
                          faults);
  const auto text = [&](std::string_view key) {
    const JsonNode* value = fields.find(key);
    if (value == nullptr) return std::string();
    return value->kind == JsonNode::Kind::Number ? value->text
                                                 : to_string(*value, json_string(key));
  };
  const auto number = [&](std::string_view key) {
    const JsonNode* value = fields.find(key);
    return value == nullptr ? 0 : to_value(*value, {Scalar::Int}, json_string(key)).as<int64_t>();
  };
  return {text("round"), number("division"), number("level"), text("number"),
          text("title"), text("difficulty"), text("url")};
}

std::string format_origin(const Origin& origin) {
  JsonObject object;
  if (!origin.round.empty()) object.add("round", origin.round);
  if (origin.division != 0) object.add("division", origin.division);
  if (origin.level != 0) object.add("level", origin.level);
  if (!origin.number.empty()) object.add("number", origin.number);
  if (!origin.title.empty()) object.add("title", origin.title);
  if (!origin.difficulty.empty()) object.add("difficulty", origin.difficulty);
  if (!origin.url.empty()) object.add("url", origin.url);
  return object.text();
}

Problem read_problem(const JsonNode& root, Faults& faults) {
  check_format(root);
  std::vector<std::string_view> keys = signature_keys();
  keys.insert(keys.begin(), {"$schema", "format"});
  keys.insert(keys.end(),
              {"time_limit_seconds", "memory_limit_mb", "reference", "checker", "validator",
               "unread_constraints", "generator", "needs_checker", "origin", "tags", "time_factors",
               "mimic_site", "seeded_sets", "points", "output_validator"});
  const JsonFields fields(root, "the problem", keys, faults);
  const auto optional = [&](std::string_view key, auto& target, const auto& read) {
    if (const JsonNode* node = fields.find(key)) {
      faults.attempt([&] { target = read(*node, json_string(key)); });
    }
  };

  Problem problem = read_signature(fields, faults);
  optional("reference", problem.reference, to_file_name);
  optional("validator", problem.validator, to_file_name);
  optional("generator", problem.generator, to_file_name);
  optional("needs_checker", problem.needs_checker, to_bool);
  optional("origin", problem.origin,
           [&](const JsonNode& node, const auto& /*key*/) { return read_origin(node, faults); });
  optional("time_limit_seconds", problem.limits.time, [](const JsonNode& node, const auto& key) {
    return Seconds(to_number_within(node, key, 0.001, 3600));
  });
  optional("memory_limit_mb", problem.limits.memory_mb, [](const JsonNode& node, const auto& key) {
    to_number_within(node, key, 1, 1'048'576);
    return to_value(node, {Scalar::Int}, key).template as<int64_t>();
  });
  optional("checker", problem.checker, [&](const JsonNode& node, const auto& /*key*/) {
    return read_checker(node, problem.signature, faults);
  });
  if (const JsonNode* validator = fields.find("output_validator")) {
    if (!problem.signature.site->runs_programs)
      throw Fault{validator->offset, R"("output_validator" is for the style "program")"};
    read_output_validator(*validator, problem.checker, faults);
  }
  optional("unread_constraints", problem.constraints.unread, to_strings);
  optional("points", problem.points, to_points);
  optional("tags", problem.tags, to_strings);
  optional("mimic_site", problem.mimics_site, to_bool);
  optional("time_factors", problem.time_factors, [&](const JsonNode& node, const auto& /*key*/) {
    return read_time_factors(node, faults);
  });
  if (faults.empty() && problem.mimics_site && !problem.signature.site->shares_process)
    faults.add(
        {fields.require("mimic_site").offset, R"("mimic_site" is for the style "leetcode")"});
  if (!faults.empty()) return problem;  // a set is checked against all the rest
  optional("seeded_sets", problem.seeded_sets, [&](const JsonNode& node, const auto& /*key*/) {
    return read_seeded_sets(node, problem, faults);
  });
  return problem;
}

std::string format_checker(const Checker& checker) {
  if (!checker.file.empty()) return json_string(checker.file);
  if (checker.tokens != TokenRules()) return format_token_rules(checker.tokens);
  JsonObject object;
  if (const Tolerance tolerance = checker.tolerance; tolerance != Tolerance{})
    object.add(tolerance.is_absolute ? "absolute_tolerance" : "tolerance", tolerance.error);
  for (const auto& [key, order] :
       {std::pair("any_order", checker.order), std::pair("any_inner_order", checker.inner_order)}) {
    if (order != OrderRule::Fixed)
      object.add_json(key, order == OrderRule::Any ? "true" : R"("unsure")");
  }
  return object.text();
}

}  // namespace

Problem parse_problem(const Document& document) {
  Faults faults(document);
  Problem problem;
  faults.attempt([&] { problem = read_problem(parse_json(document.text), faults); });
  faults.raise();
  return problem;
}

Problem load_problem(const fs::path& folder) {
  if (has_only_tests(folder)) return {program_signature()};
  return parse_problem(read_json_document(folder / "problem.json"));
}

std::string format_problem(const Problem& problem) {
  std::vector<std::string> members;
  const auto add = [&](std::string_view key, const auto& json) {
    members.push_back(fmt::format("  \"{}\": {}", key, json));
  };
  add("format", newest_format);
  for (const auto& [key, json] : format_signature(problem)) add(key, json);
  add("time_limit_seconds", problem.limits.time.count());
  add("memory_limit_mb", problem.limits.memory_mb);
  if (!problem.time_factors.empty()) add("time_factors", format_numbers(problem.time_factors));
  if (!problem.points.empty()) add("points", format_numbers(problem.points));
  if (problem.mimics_site) add("mimic_site", true);
  if (!problem.reference.empty()) add("reference", json_string(problem.reference));
  if (const std::string json = format_checker(problem.checker); json != "{}") add("checker", json);
  if (!problem.checker.output_validator.empty())
    add("output_validator", format_output_validator(problem.checker));
  if (!problem.validator.empty()) add("validator", json_string(problem.validator));
  if (!problem.generator.empty()) add("generator", json_string(problem.generator));
  if (problem.needs_checker) add("needs_checker", true);
  if (!problem.tags.empty()) add("tags", "[" + join(json_strings(problem.tags), ", ") + "]");
  if (problem.origin != Origin{}) add("origin", format_origin(problem.origin));
  if (!problem.constraints.unread.empty())
    add("unread_constraints", multiline_array(json_strings(problem.constraints.unread)));
  if (!problem.seeded_sets.empty()) add("seeded_sets", format_seeded_sets(problem.seeded_sets));
  return fmt::format("{{\n{}\n}}\n", join(members, ",\n"));
}

}  // namespace judge
