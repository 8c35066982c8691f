// A problem's checker and validator. Each may be a class of the user's, whose method returns "" for
// yes, or else the reason. For one thread at a time.
#pragma once

#include <optional>
#include <string>

#include "judge/caller.h"
#include "judge/output_validator.h"
#include "rules/rule_book.h"

namespace judge {

// What a checker of the user's must define.
Signature checker_signature(const Signature& solved);

class Referee {
 public:
  // Builds nothing until it is needed.
  Referee(Judge& judge, const Package& package);

  // AC, WA or UNSURE. Throws a JudgeError if the checker fails.
  Ruling check(const Values& arguments, const Value& expected, const Value& received);

  // The same for a streamed case. Only a checker class makes it load the files.
  Ruling check(const Case& test, const MemoryFile& output);

  // Why the input is invalid, if the constraints or the validator say so. Throws likewise.
  std::optional<std::string> find_violation(const Values& arguments);

 private:
  // The checker or the validator.
  struct UserClass {
    std::string_view role;
    Signature (*signature)(const Signature& solved);
    std::optional<Caller> caller;
  };

  OutputValidator& output_validator();
  const RuleBook& rules();

  // Those of the parameters, also for a program's verbatim text.
  Values values_of(const Values& arguments);

  // `values` are the arguments, and for the checker the two answers after them.
  std::optional<std::string> ask(UserClass& asked, const std::string& file, Values values);

  Judge& judge_;
  const Package& package_;
  std::optional<RuleBook> rules_;
  UserClass checker_;
  UserClass validator_;
  std::optional<OutputValidator> output_validator_;
};

// Removes the cases whose input is invalid, and returns a line on each.
std::vector<std::string> remove_invalid_cases(Judge& judge, Package& package);

}  // namespace judge
