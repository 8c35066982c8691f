// A stored problem with what its statement's English says today: order, tolerance, needs_checker,
// constraints and unread_constraints. What the user added, changed or took out stays so.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/import/import_record.h"
#include "problem/problem.h"

namespace judge {

// Keys of problem.json, each with its value as JSON.
using SettingValues = std::vector<std::pair<std::string, std::string>>;

struct Renewal {
  Problem problem;
  std::vector<std::string> changes;  // "any_order: true -> false"
  std::vector<std::string> kept;     // the user's settings that differ from the statement
  bool changes_answers = false;      // which of them are right
  SettingValues replaced;            // the other changes only add
};

// Of the methods and the parameters, by which constraints speak of them.
bool have_same_names(const Signature& a, const Signature& b);

// If the record does not tell what the statement gave before, the words of the stored `statement`
// do; see old_guesses.h.
Renewal renew(const Problem& stored, const Problem& fresh, const ImportRecord& record,
              std::string_view statement);

// Notes that the settings which `stored` shares with `fresh` came from the statement.
void record_reading(const Problem& stored, const Problem& fresh, ImportRecord& record);

// Notes each setting that the text of a problem.json has as false. No import writes that, and
// writing the file anew drops it.
void record_switched_off(std::string_view json, ImportRecord& record);

// For a statement that comes after the code from which its problem was made. Code leaves all but
// the signature at its default, so whatever else `kept` has is the user's.
Problem completed(const Problem& kept, const Problem& stated);

}  // namespace judge
