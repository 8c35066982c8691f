#include "commands/export/icpc/refusals.h"

#include <algorithm>

#include "base/error.h"
#include "commands/export/icpc/answer_text.h"
#include "problem/form.h"
#include "problem/passing.h"

namespace judge {
namespace {

std::string unfit_part(const Problem& problem) {
  const Signature& signature = problem.signature;
  const Checker& checker = problem.checker;
  if (!checker.file.empty()) return "a Checker class";
  if (lacks_checker(problem)) return R"("needs_checker" and no checker)";
  if (checker.order == OrderRule::Unknown || checker.inner_order == OrderRule::Unknown)
    return R"(an order that is "unsure")";
  if (signature.site->runs_programs) return "";
  if (signature.methods.size() > 1) return "several methods";
  if (!signature.form().name().empty()) return R"("judged_by")";
  if (signature.api != nullptr) return "an API";
  if (!node_kinds_of(signature).empty()) return "nodes";
  if (has_hidden_values(signature)) return "values that a solution does not get";
  if (std::ranges::any_of(signature.parameters(),
                          [](const Parameter& parameter) { return parameter.type.depth > 2; }))
    return "a parameter with more than two levels of arrays";
  const Type answer = signature.answer_type();
  if (checker.inner_order == OrderRule::Any && answer.depth < 2)
    return R"("any_inner_order" within strings)";
  if (checker.order == OrderRule::Any && !answer.is_array())
    return R"("any_order" within a string)";
  if (answer.scalar == Scalar::Double &&
      (checker.order == OrderRule::Any || checker.inner_order == OrderRule::Any))
    return "doubles in any order";
  return "";
}

// The strings in a row are written with spaces between them.
bool are_words(const Value& value) {
  if (value.is<Values>()) return std::ranges::all_of(value.as<Values>(), are_words);
  return value.length() > 0 && !contains(value.as<std::string>(), " ");
}

}  // namespace

void refuse_unfit_problem(const Package& package) {
  const std::string part = unfit_part(package.problem);
  if (!part.empty())
    throw InputError("{} cannot become an ICPC package, as it has {}", package.name, part);
}

void refuse_unfit_cases(const Package& package) {
  for (const Case& test : package.cases) {
    const auto refuse = [&](std::string_view what) {
      if (what.empty()) return;
      throw InputError("{} cannot become an ICPC package, as its case {} has {}", package.name,
                       test.name(), what);
    };
    if (test.is_unconfirmed) refuse("an unconfirmed input");
    if (package.problem.signature.site->runs_programs) continue;
    const std::vector<Parameter>& parameters = package.problem.signature.parameters();
    for (size_t i = 0; i < parameters.size(); ++i) {
      refuse(why_not_text(test.arguments[i]));
      if (parameters[i].type == Type{Scalar::String, 2} && !are_words(test.arguments[i]))
        refuse("a row with a string that is empty or has a space");
    }
    refuse(why_not_text(test.expected));
  }
}

}  // namespace judge
