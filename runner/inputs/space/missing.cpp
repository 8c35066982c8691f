#include "inputs/space/missing.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "rules/domain.h"

namespace judge {
namespace {

class GapFinder {
 public:
  using Members = std::vector<std::string>;

  GapFinder(const RuleBook& book, const KeyValue& value_of) : book_(book), value_of_(value_of) {}

  // `is_confined` says that the text that spells it has a greatest length.
  std::string members(const Layout& layout, bool is_confined = false) const {
    Members own;
    Members scalars;
    collect(layout, 0, is_confined, own, scalars);
    own.insert(own.end(), scalars.begin(), scalars.end());
    return join(own, ", ");
  }

 private:
  bool has_upper(const Layout& layout) const {
    return !layout.upper.empty() || book_.implications().bounded_above.contains(&layout);
  }

  bool has_lower(const Layout& layout) const {
    return !layout.lower.empty() || book_.implications().bounded_below.contains(&layout);
  }

  void add(const Layout& layout, std::string_view key, Members& members) const {
    members.push_back(fmt::format("\"{}\": {}", key, value_of_(layout, key)));
  }

  static void nest(std::string_view key, const Members& inner, Members& members) {
    if (!inner.empty()) members.push_back(fmt::format("\"{}\": {{{}}}", key, join(inner, ", ")));
  }

  // The keys for scalars stand apart, as they are written at the outermost level.
  void collect(const Layout& layout, size_t step, bool is_confined, Members& own,
               Members& scalars) const {
    const Layout* text =
        step < layout.spellings.size() ? layout.spellings[step].text.get() : nullptr;
    if (layout.is_single()) return collect_scalar(layout, scalars);
    if (text == nullptr) return collect_sequence(layout, is_confined, own, scalars);
    const bool is_joined = text->type.is_array();
    is_confined = is_confined || (has_upper(*text) && (!is_joined || has_upper(text->parts[0])));
    if (!is_joined && !layout.is_sequence())
      return collect_fields("fields", layout, is_confined, scalars);
    Members inner;
    collect(layout, step + 1, is_confined, inner, inner);
    nest(is_joined ? "joined" : "list", inner, is_joined ? own : scalars);
  }

  void collect_scalar(const Layout& layout, Members& members) const {
    if (layout.key("choices") != nullptr || layout.type.is(Scalar::Bool)) return;
    if (layout.type.is(Scalar::Char)) {
      if (layout.key("alphabet") == nullptr) add(layout, "alphabet", members);
      return;
    }
    if (!has_lower(layout)) add(layout, "min", members);
    if (!has_upper(layout)) add(layout, "max", members);
  }

  void collect_sequence(const Layout& layout, bool is_confined, Members& own,
                        Members& scalars) const {
    const Layout& element = layout.parts[0];
    const Domain domain = domain_alone(layout);
    const bool are_positions =
        element.is_number() && !element.lower.empty() && has_varying_maximum(element);
    const bool runs_out = (domain.permutation && has_upper(element)) ||
                          ((layout.is_string() || are_positions) && domain.distinct);
    if (layout.is_sequence() && !is_confined && !has_upper(layout) && !runs_out) {
      if (layout.lower.empty()) add(layout, "min_length", own);
      add(layout, "max_length", own);
    }
    if (domain.permutation) return;
    if (element.kind == Layout::Kind::Record && element.spellings.empty()) {
      return collect_fields("columns", element, is_confined, own);
    }
    Members inner;
    collect(element, 0, is_confined, inner, scalars);
    nest("elements", inner, own);
  }

  void collect_fields(std::string_view key, const Layout& record, bool is_confined,
                      Members& members) const {
    Members fields;
    for (const Layout& field : record.parts)
      fields.push_back("{" + this->members(field, is_confined) + "}");
    if (std::ranges::count(fields, "{}") == std::ssize(fields)) return;
    members.push_back(fmt::format("\"{}\": [{}]", key, join(fields, ", ")));
  }

  const RuleBook& book_;
  const KeyValue& value_of_;
};

std::string example_value(const Layout& /*level*/, std::string_view key) {
  if (key == "alphabet") return "\"a-z\"";
  if (key.ends_with("length")) return key == "min_length" ? "1" : "50";
  return key == "min" ? "0" : "1000";
}

}  // namespace

std::vector<MissingKeys> find_missing_keys(const RuleBook& book, const KeyValue& value_of) {
  std::vector<MissingKeys> missing;
  const auto add = [&](const std::string& name, const Layout& layout) {
    std::string members = GapFinder(book, value_of).members(layout);
    if (!members.empty()) missing.push_back({name, std::move(members)});
  };
  for (const Layout& variable : book.variables()) {
    if (variable.type.scalar != Scalar::Any) {
      add(variable.name, variable);
      continue;
    }
    for (const Layout& parameter : variable.parts[0].parts)
      add(variable.name + "." + parameter.name, parameter);
  }
  return missing;
}

std::vector<std::string> find_missing_constraints(const RuleBook& book) {
  std::vector<std::string> lines;
  for (const auto& [parameter, members] : find_missing_keys(book, example_value)) {
    lines.push_back(fmt::format("{}: {}", parameter, members));
  }
  return lines;
}

std::vector<std::string> find_missing_constraints(const Signature& signature) {
  return find_missing_constraints(RuleBook(signature));
}

Readiness readiness(const Problem& problem, bool has_cases) {
  if (!problem.generator.empty()) return Readiness::Ready;
  if (!find_missing_constraints(problem.signature).empty()) {
    return has_cases ? Readiness::Unconfirmed : Readiness::NeedsConstraints;
  }
  return problem.unread_constraints.empty() ? Readiness::Ready : Readiness::Unconfirmed;
}

}  // namespace judge
