#include "commands/export/icpc/python_checks.h"

#include "base/error.h"
#include "base/text.h"
#include "commands/export/icpc/python_formula.h"
#include "formats/json/constraint_fields.h"
#include "json/writer.h"
#include "rules/formula/typing.h"
#include "rules/kinds/key_values.h"
#include "rules/rule_book.h"
#include "source/syntax.h"

namespace judge {
namespace {

std::string python_scalar(const Value& value) {
  if (value.is<std::string>()) return python_bytes(value.as<std::string>());
  if (value.is<double>()) return fmt::format(R"(Fraction("{}"))", value.as<double>());
  if (value.is<char>()) return std::to_string(static_cast<unsigned char>(value.as<char>()));
  if (value.is<bool>()) return value.as<bool>() ? "1" : "0";
  return std::to_string(value.as<int64_t>());
}

std::string_view python_truth(bool truth) {
  return truth ? "True" : "False";
}

class CheckWriter {
 public:
  explicit CheckWriter(const Problem& problem) : book_(problem), variables_(book_.variables()) {}

  PythonChecks write() {
    for (const Layout& variable : variables_) {
      add_length(variable.name);
      add_level(variable, variable.name, "[" + python_variable(variable.name) + "]");
    }
    for (const Keys& rule : book_.constraints().rules)
      add(format_rule(rule), [&] { return rule_test(rule); });
    return checks_;
  }

 private:
  void add(const std::string& name, const std::function<std::string()>& test) {
    try {
      checks_.code += fmt::format("require({}, lambda: {})\n", json_string(name), test());
    } catch (const Untranslatable&) {
      checks_.unchecked.push_back(name);
    }
  }

  void add_length(const std::string& name) {
    const Formula* length = find_value(book_.constraints().keys_of(name), key::length);
    if (length == nullptr) return;
    try {
      checks_.lengths.push_back(
          fmt::format(R"("{}": lambda: {})", python_variable(name), term(*length)));
    } catch (const Untranslatable&) {
      if (book_.signature().layout == nullptr) return;  // the default one states each length
      throw InputError("the input validator could not tell the length of {}", name);
    }
  }

  // `values` is Python for all the values at this level.
  void add_level(const Layout& given, const std::string& name, const std::string& values) {
    const Layout& level = given.notations.empty() ? given : *given.notations[0].text;
    for (const StatedKey& stated : level.keys) {
      const bool is_off = std::holds_alternative<bool>(stated.value) && !stated.as<bool>();
      if (is_off || is_listed(stated.name, "columns fields singles")) continue;
      add(fmt::format("{}: {}", name, abbreviate(format_members({stated}), 60)),
          [&] { return fmt::format("all({} for x in {})", key_test(stated, level), values); });
    }
    if (level.is_sequence())
      return add_level(level.parts[0], name + "[]", fmt::format("parts({})", values));
    for (size_t i = 0; i < level.parts.size(); ++i) {
      if (i == 0) {
        add(name + ": the number of columns", [&] {
          return fmt::format("all(len(x) == {} for x in {})", level.parts.size(), values);
        });
      }
      add_level(level.parts[i], name + level.path_to(i), fmt::format("column({}, {})", values, i));
    }
  }

  std::string term(const Formula& formula) const {
    const CompiledFormula compiled = compile({&formula, 1}, variables_);
    std::string text = python_term(as_numeric(compiled.term()), variables_);
    return formula.operands.empty() ? text : fmt::format("once(lambda: {})", text);
  }

  std::string term_or(const Keys& keys, Key<Formula> key, std::string_view otherwise) const {
    const Formula* formula = find_value(keys, key);
    return formula != nullptr ? term(*formula) : std::string(otherwise);
  }

  // Of the value x.
  std::string key_test(const StatedKey& stated, const Layout& level) const {
    if (stated.is(key::min)) return "x >= " + term(stated.as<Formula>());
    if (stated.is(key::max)) return "x <= " + term(stated.as<Formula>());
    if (stated.is(key::length)) return "len(x) == " + term(stated.as<Formula>());
    if (stated.is(key::min_length)) return "len(x) >= " + term(stated.as<Formula>());
    if (stated.is(key::max_length)) return "len(x) <= " + term(stated.as<Formula>());
    if (stated.is(key::alphabet)) return "x in " + python_bytes(stated.as<Alphabet>().characters());
    if (stated.is(key::balanced))
      return fmt::format("is_balanced(x, {})", python_bytes(stated.as<std::string>()));
    if (stated.is(key::permutation))
      return fmt::format("is_permutation(x, {})", term_or(level.parts[0].keys, key::min, "0"));
    if (stated.is(key::sorted)) {
      if (stated.as<Order>() == Order::Any) return "True";
      return fmt::format("is_sorted(x, {})", python_truth(stated.as<Order>() == Order::Descending));
    }
    if (stated.is(key::choices)) {
      std::vector<std::string> choices;
      for (const Value& choice : stated.as<Values>())
        choices.push_back(python_scalar(to_scalar(choice, level.type.scalar, "", 0)));
      return fmt::format("x in {{{}}}", join(choices, ", "));
    }
    if (stated.is(key::copies)) {
      const int64_t* singles = find_value(level.keys, key::singles);
      return fmt::format("has_copies(x, {}, {})", stated.as<int64_t>(),
                         singles != nullptr ? *singles : 0);
    }
    if (stated.is(key::majority)) return "has_majority(x)";
    if (!is_listed(stated.name, "distinct rectangular rotated mountain")) throw Untranslatable();
    return fmt::format("is_{}(x)", stated.name);
  }

  std::string tuple_of(std::span<const Expression> terms) const {
    std::string text = "(";
    for (const Expression& each : terms) text += python_term(each, variables_) + ", ";
    return text + ")";
  }

  // Python for the values of `body`, at each index that is within bounds.
  std::string each_of(const std::string& body, std::span<const Loop> loops) const {
    return fmt::format("inside({})", python_turns(body, loops, variables_));
  }

  std::string rule_test(const Keys& rule) const {
    if (const StatedKey* stated = find_key(rule, rule_key::condition)) {
      const CompiledFormula condition = compile(terms_of(*stated), variables_);
      return "all(" + each_of(python_term(condition.term(), variables_), condition.loops) + ")";
    }
    if (const StatedKey* stated = find_key(rule, rule_key::distinct)) {
      std::vector<Formula> terms = terms_of(*stated);
      const Formula* where = find_value(rule, rule_key::where);
      terms.push_back(where != nullptr ? *where : Formula::number(1));
      const CompiledFormula tuples = compile(terms, variables_);
      return fmt::format("are_distinct({}, {})", each_of(tuple_of(tuples.terms), tuples.loops),
                         python_truth(is_set(rule, rule_key::unordered)));
    }
    if (const StatedKey* stated = find_key(rule, rule_key::sorted)) {
      const CompiledFormula rows = compile(terms_of(*stated), variables_);
      const std::span<const Loop> loops(rows.loops);
      const std::string test =
          fmt::format("is_sorted({}, {})", each_of(tuple_of(rows.terms), loops.last(1)),
                      python_truth(is_set(rule, rule_key::descending)));
      return "all(" + each_of(test, loops.first(loops.size() - 1)) + ")";
    }
    if (const StatedKey* stated = find_key(rule, rule_key::rearrangement)) {
      return fmt::format("sorted({}) == sorted({})", whole(*stated),
                         whole(*find_key(rule, rule_key::of)));
    }
    return graph_test(rule);
  }

  std::string whole(const StatedKey& stated) const {
    return python_term(compile(terms_of(stated), variables_).term(), variables_);
  }

  std::string graph_test(const Keys& rule) const {
    std::string traits = fmt::format("first={}, root={}", term_or(rule, rule_key::first, "0"),
                                     term_or(rule, rule_key::root, "None"));
    if (const StatedKey* stated = find_key(rule, rule_key::parents)) {
      return fmt::format("is_parent_array({}, {}, {})", whole(*stated),
                         term_or(rule, rule_key::nodes, "None"), traits);
    }
    for (const Key<bool> trait : {rule_key::directed, rule_key::simple, rule_key::connected,
                                  rule_key::acyclic, rule_key::tree}) {
      if (is_set(rule, trait)) traits += fmt::format(", {}=True", trait.name);
    }
    if (const StatedKey* stated = find_key(rule, rule_key::edges)) {
      const CompiledFormula ends = compile(terms_of(*stated), variables_);
      const std::span<const Loop> loops(ends.loops);
      const std::string test =
          fmt::format("is_graph({}, {}, {})", each_of(tuple_of(ends.terms), loops.last(1)),
                      loops.size() > 1 ? whole(*find_key(rule, rule_key::nodes))
                                       : term_or(rule, rule_key::nodes, "0"),
                      traits);
      return "all(" + each_of(test, loops.first(loops.size() - 1)) + ")";
    }
    const StatedKey* matrix = find_key(rule, rule_key::matrix);
    if (matrix == nullptr) throw Untranslatable();
    const Layout& rows = *compile(terms_of(*matrix), variables_).term().layout;
    const Scalar cell = rows.parts[0].parts[0].type.scalar;
    const Value* absent = find_value(rule, rule_key::absent);
    const Value zero = cell == Scalar::Char ? Value('0') : Value(0);
    return fmt::format("is_matrix({}, {}, {})", whole(*matrix),
                       python_scalar(absent != nullptr ? to_scalar(*absent, cell, "", 0) : zero),
                       traits);
  }

  RuleBook book_;
  const std::vector<Layout>& variables_;
  PythonChecks checks_;
};

}  // namespace

PythonChecks python_checks(const Problem& problem) {
  PythonChecks checks = CheckWriter(problem).write();
  for (const std::string& sentence : problem.constraints.unread)
    checks.unchecked.push_back(json_string(sentence));
  if (!problem.constraints.answer.empty())
    checks.unchecked.push_back("the answer: " + format_members(problem.constraints.answer));
  if (!problem.validator.empty())
    checks.unchecked.push_back(fmt::format("what {} checks", problem.validator));
  return checks;
}

}  // namespace judge
