#include "commands/import/renewal.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "commands/import/old_guesses.h"
#include "commands/import/result_width.h"
#include "formats/json/constraint_fields.h"
#include "json/writer.h"

namespace judge {
namespace {

// A key of problem.json, as both problems have it. A value is JSON, or empty if the key is absent.
struct Setting {
  std::string key;
  std::string stored;
  std::string fresh;
};

// Whether the fresh value is to be taken.
using Choice = std::function<bool(const Setting&)>;

std::string order_json(OrderRule order) {
  if (order == OrderRule::Fixed) return "";
  return order == OrderRule::Any ? "true" : R"("unsure")";
}

std::string tolerance_text(Tolerance tolerance) {
  if (tolerance == Tolerance{}) return "";
  return fmt::format("{}{}", tolerance.error, tolerance.is_absolute ? " absolute" : "");
}

template <class Field, class Show>
void merge_field(const std::string& key, Field& stored, const Field& fresh, const Show& show,
                 const Choice& choose) {
  if (choose({key, show(stored), show(fresh)})) stored = fresh;
}

template <class Item, class Show>
void merge_list(const std::string& key, std::vector<Item>& stored, const std::vector<Item>& fresh,
                const Show& show, const Choice& choose) {
  const auto has = [&](const std::vector<Item>& items, const std::string& json) {
    return std::ranges::any_of(items, [&](const Item& item) { return show(item) == json; });
  };
  std::vector<Item> merged;
  for (const Item& item : stored) {
    const std::string json = show(item);
    const bool is_shared = has(fresh, json);
    if (!choose({key, json, is_shared ? json : ""}) || is_shared) merged.push_back(item);
  }
  for (const Item& item : fresh) {
    if (!has(stored, show(item)) && choose({key, "", show(item)})) merged.push_back(item);
  }
  stored = std::move(merged);
}

// Only the library gives an import such a class, and never in place of the user's.
void merge_class(const std::string& key, std::string& stored, const std::string& fresh,
                 const Choice& choose) {
  if (stored.empty() || stored == fresh) merge_field(key, stored, fresh, std::identity(), choose);
}

void merge_answers(Problem& stored, const Problem& fresh, const Choice& choose) {
  Checker& checker = stored.checker;
  if (!checker.file.empty() && checker.file != fresh.checker.file) return;
  merge_class("checker", checker.file, fresh.checker.file, choose);
  merge_field("any_order", checker.order, fresh.checker.order, order_json, choose);
  merge_field("any_inner_order", checker.inner_order, fresh.checker.inner_order, order_json,
              choose);
  merge_field("tolerance", checker.tolerance, fresh.checker.tolerance, tolerance_text, choose);
  merge_field(
      "needs_checker", stored.needs_checker, fresh.needs_checker,
      [](bool is_set) { return is_set ? "true" : ""; }, choose);
}

void merge_keys(const std::string& prefix, Keys& stored, const Keys& fresh, const Choice& choose) {
  Keys merged;
  for (const StatedKey& old : stored) {
    const auto other = std::ranges::find(fresh, old.name, &StatedKey::name);
    const std::string json = other != fresh.end() ? format_value(*other) : "";
    if (!choose({prefix + std::string(old.name), format_value(old), json})) {
      merged.push_back(old);
    } else if (other != fresh.end()) {
      merged.push_back(*other);
    }
  }
  for (const StatedKey& added : fresh) {
    if (std::ranges::count(stored, added.name, &StatedKey::name) == 0 &&
        choose({prefix + std::string(added.name), "", format_value(added)}))
      merged.push_back(added);
  }
  stored = std::move(merged);
}

void merge_max_calls(const std::string& key, const std::string& method, Constraints& stored,
                     const Constraints& fresh, const Choice& choose) {
  const auto show = [&](const Constraints& each) {
    return each.max_calls.contains(method) ? std::to_string(each.max_calls_to(method)) : "";
  };
  if (!choose({key, show(stored), show(fresh)})) return;
  stored.max_calls.erase(method);
  if (const int64_t limit = fresh.max_calls_to(method)) stored.max_calls[method] = limit;
}

void merge_constraints(Problem& problem, const Problem& stated, const Choice& choose) {
  const Signature& signature = problem.signature;
  Constraints& stored = problem.constraints;
  const Constraints& fresh = stated.constraints;
  merge_class("validator", problem.validator, stated.validator, choose);
  merge_class("generator", problem.generator, stated.generator, choose);
  for (size_t m = 0; m < signature.methods.size(); ++m) {
    const Method& method = signature.methods[m];
    const std::string prefix = m == 0 && !method.is_constructor ? "" : method.name + ".";
    for (const Parameter& parameter : method.parameters) {
      const std::string name = qualified_name(signature, m, parameter);
      merge_keys(prefix + parameter.name + ".", stored.parameters[name], fresh.keys_of(name),
                 choose);
    }
    merge_max_calls(prefix + "max_calls", method.name, stored, fresh, choose);
  }
  std::erase_if(stored.parameters, [](const auto& entry) { return entry.second.empty(); });
  merge_max_calls("max_calls", Constraints::all_methods, stored, fresh, choose);
  merge_keys("the answer.", stored.answer, fresh.answer, choose);
  merge_list("rules", stored.rules, fresh.rules, format_rule, choose);
  merge_list("unread_constraints", stored.unread, fresh.unread, json_string, choose);
}

std::string describe_change(const Setting& setting) {
  if (setting.stored.empty()) return fmt::format("{}: added {}", setting.key, setting.fresh);
  if (setting.fresh.empty()) return fmt::format("{}: removed {}", setting.key, setting.stored);
  return fmt::format("{}: {} is now {}", setting.key, setting.stored, setting.fresh);
}

}  // namespace

bool have_same_names(const Signature& a, const Signature& b) {
  return std::ranges::equal(a.methods, b.methods, [](const Method& x, const Method& y) {
    return x.name == y.name &&
           std::ranges::equal(x.parameters, y.parameters, {}, &Parameter::name, &Parameter::name);
  });
}

Renewal renew(const Problem& stored, const Problem& fresh, const ImportRecord& record,
              std::string_view statement) {
  Renewal renewal{stored};
  std::optional<OldGuesses> guesses;
  const auto is_users = [&](const Setting& setting) {
    if (setting.stored.empty())
      return record.has(setting.key, setting.fresh) || record.has(setting.key, "false");
    if (record.has(recorded_reading) || record.has(whole_history))
      return !record.has(setting.key, setting.stored);
    if (narrows_bound(setting.key, setting.stored, setting.fresh)) return true;
    if (!guesses) guesses.emplace(statement, *stored.signature.site);
    return !guesses->may_include(setting.key, setting.stored);
  };
  const Choice choose = [&](const Setting& setting) {
    if (setting.stored == setting.fresh) return false;
    if (is_users(setting)) {
      renewal.kept.push_back(setting.stored.empty()
                                 ? fmt::format("{}: your removal of {}", setting.key, setting.fresh)
                                 : fmt::format("{}: your {}", setting.key, setting.stored));
      return false;
    }
    renewal.changes.push_back(describe_change(setting));
    if (!setting.stored.empty()) renewal.replaced.emplace_back(setting.key, setting.stored);
    return true;
  };
  merge_answers(renewal.problem, fresh, choose);
  renewal.changes_answers = !renewal.changes.empty();
  if (have_same_names(stored.signature, fresh.signature)) {
    merge_constraints(renewal.problem, fresh, choose);
  } else {
    renewal.kept.push_back("all constraints, as the statement has other names: " +
                           declaration(fresh.signature));
  }
  return renewal;
}

void record_switched_off(std::string_view json, ImportRecord& record) {
  const std::string tight = join(split_words(json), "");
  for (const std::string_view key : {"any_order", "any_inner_order", "needs_checker"}) {
    if (contains(tight, fmt::format(R"("{}":false)", key))) record.add(key, "false");
  }
}

void record_reading(const Problem& stored, const Problem& fresh, ImportRecord& record) {
  const Choice note = [&](const Setting& setting) {
    if (!setting.fresh.empty() && setting.stored == setting.fresh)
      record.add(setting.key, setting.fresh);
    return false;
  };
  Problem unchanged = stored;
  merge_answers(unchanged, fresh, note);
  if (!have_same_names(stored.signature, fresh.signature)) return;
  merge_constraints(unchanged, fresh, note);
  record.add(recorded_reading);
}

Problem completed(const Problem& kept, const Problem& stated) {
  Problem problem = kept;
  if (kept.constraints == Constraints()) {
    problem.signature = stated.signature;
    problem.constraints = stated.constraints;
    if (kept.validator.empty()) problem.validator = stated.validator;
    if (kept.generator.empty()) problem.generator = stated.generator;
  }
  // The cases that are stored may need the code's longs.
  take_wider_results(problem.signature, kept.signature);
  take_wider_parameters(problem.signature, kept.signature);
  if (kept.limits.time == Limits().time) problem.limits.time = stated.limits.time;
  if (kept.limits.memory_mb == Limits().memory_mb)
    problem.limits.memory_mb = stated.limits.memory_mb;
  if (!kept.checker.file.empty()) return problem;
  // LeetCode's code alone brings the site's usual tolerance, and no order that is known to be free.
  Checker& checker = problem.checker;
  checker.file = stated.checker.file;
  if (checker.order != OrderRule::Any) checker.order = stated.checker.order;
  if (checker.inner_order != OrderRule::Any) checker.inner_order = stated.checker.inner_order;
  if (checker.tolerance == Tolerance{} ||
      checker.tolerance.error == kept.signature.site->tolerance.error)
    checker.tolerance = stated.checker.tolerance;
  problem.needs_checker |= stated.needs_checker;
  return problem;
}

}  // namespace judge
