#include "formats/json/seeded_set_fields.h"

#include <algorithm>

#include "base/text.h"
#include "formats/json/constraint_fields.h"
#include "json/writer.h"
#include "rules/rule_book.h"

namespace judge {
namespace {

constexpr size_t max_seeded_sets = 100;
constexpr int64_t max_seeded_cases = 100'000;

int64_t to_count(const JsonNode& node, std::string_view subject, int64_t most) {
  const int64_t count = to_value(node, {Scalar::Int}, subject).as<int64_t>();
  if (count < 1 || count > most) throw wrong_node(node, subject, "from 1 to " + with_commas(most));
  return count;
}

Constraints read_narrowing(const JsonFields& set, const Signature& signature, Faults& faults) {
  Constraints narrowing;
  if (const JsonNode* parameters = set.find("parameters")) {
    const std::vector<std::string> names = qualified_names(signature);
    const JsonFields named(*parameters, "\"parameters\"", {names.begin(), names.end()}, faults);
    for (const std::string& name : names) {
      const JsonNode* keys = named.find(name);
      if (keys == nullptr) continue;
      narrowing.parameters[name] =
          read_keys(JsonFields(*keys, "a parameter", with_constraint_keys({}), faults), faults);
    }
  }
  if (const JsonNode* rules = set.find("rules")) narrowing.rules = read_rules(*rules, faults);
  if (const JsonNode* calls = set.find("max_calls")) {
    if (!signature.method().is_constructor)
      throw Fault{calls->offset, R"("max_calls" is for a class with "methods")"};
    narrowing.max_calls[Constraints::all_methods] = to_count(*calls, "\"max_calls\"", INT32_MAX);
  }
  return narrowing;
}

SeededSet read_seeded_set(const JsonNode& key, const Problem& problem, Faults& faults) {
  if (!is_plain_name(key.text))
    throw Fault{key.offset, "a set's name takes letters, digits, - and _"};
  const JsonFields fields(key.children.front(), "a seeded set",
                          {"count", "largest", "parameters", "rules", "max_calls", "generator"},
                          faults);
  SeededSet set{key.text, to_count(fields.require("count"), "\"count\"", max_seeded_cases)};
  if (const JsonNode* largest = fields.find("largest"))
    set.is_largest = to_bool(*largest, "\"largest\"");
  set.narrowing = read_narrowing(fields, problem.signature, faults);
  if (const JsonNode* generator = fields.find("generator")) {
    set.generator = to_string(*generator, "\"generator\"");
    if (set.narrowing != Constraints())
      throw Fault{generator->offset, "a set has a generator or constraints, not both"};
  }
  Constraints narrowed = problem.constraints;
  if (!narrowed.add(set.narrowing))
    throw Fault{key.offset, "this set has a key that contradicts the problem's"};
  if (faults.empty()) const RuleBook checked(problem.signature, std::move(narrowed), faults);
  return set;
}

std::string format_seeded_set(const SeededSet& set) {
  JsonObject object;
  object.add("count", set.count);
  if (set.is_largest) object.add("largest", true);
  JsonObject parameters;
  for (const auto& [name, keys] : set.narrowing.parameters)
    parameters.add_json(name, "{" + format_members(keys) + "}");
  if (!set.narrowing.parameters.empty()) object.add_json("parameters", parameters.text());
  std::vector<std::string> rules(set.narrowing.rules.size());
  std::ranges::transform(set.narrowing.rules, rules.begin(), format_rule);
  if (!rules.empty()) object.add_json("rules", "[" + join(rules, ", ") + "]");
  if (const int64_t calls = set.narrowing.max_calls_to(Constraints::all_methods))
    object.add("max_calls", calls);
  if (!set.generator.empty()) object.add("generator", set.generator);
  return json_string(set.name) + ": " + object.text();
}

}  // namespace

std::vector<SeededSet> read_seeded_sets(const JsonNode& object, const Problem& problem,
                                        Faults& faults) {
  if (object.kind != JsonNode::Kind::Object || object.children.size() > max_seeded_sets) {
    throw wrong_node(object, "\"seeded_sets\"",
                     fmt::format("an object of up to {} sets", max_seeded_sets));
  }
  if (problem.reference.empty())
    throw Fault{object.offset, R"(seeded sets need a "reference" to answer them)"};
  if (!problem.constraints.unread.empty())
    throw Fault{object.offset, R"(seeded sets could break the "unread_constraints")"};
  std::vector<SeededSet> sets;
  for (const JsonNode& key : object.children) {
    if (std::ranges::count(sets, key.text, &SeededSet::name) > 0)
      faults.add({key.offset, "two sets are called " + key.text});
    faults.attempt([&] { sets.push_back(read_seeded_set(key, problem, faults)); });
  }
  return sets;
}

std::string format_seeded_sets(const std::vector<SeededSet>& sets) {
  std::vector<std::string> members(sets.size());
  std::ranges::transform(sets, members.begin(), format_seeded_set);
  return fmt::format("{{\n    {}\n  }}", join(members, ",\n    "));
}

}  // namespace judge
