// A program's problem.json, an @, and an input for its layout.

#include "base/error.h"
#include "formats/json/problem_file.h"
#include "problem/form.h"
#include "rules/read_input.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
  const size_t split = input.find('@');
  if (split == std::string::npos) return;
  const std::string_view text = input.substr(split + 1);
  try {
    const Problem problem = parse_problem({"f", std::string(input.substr(0, split))});
    if (!problem.signature.layout) return;
    problem.signature.form().request(problem.signature,
                                     read_input(RuleBook(problem), text).arguments);
  } catch (const InputError&) {
    return;
  } catch (const Fault& fault) {
    require(fault.offset <= text.size());
  }
}
