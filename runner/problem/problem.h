// What problem.json says, and the cases that go with it.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/constraints.h"
#include "problem/signature.h"
#include "value/value.h"

namespace judge {

using Seconds = std::chrono::duration<double>;

struct Limits {
  Seconds time{2};
  int64_t memory_mb = 256;
};

// What becomes of an answer that has the right elements in another order.
enum class OrderRule {
  Fixed,    // WA
  Unknown,  // UNSURE
  Any,      // AC
};

// How a program's output is compared with the expected one. Without a tolerance, numbers are text.
struct TokenRules {
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignores_case = false;
  bool has_exact_spacing = false;

  bool operator==(const TokenRules&) const = default;
};

// How an answer is compared with the expected one.
struct Checker {
  Tolerance tolerance;
  OrderRule order = OrderRule::Fixed;
  OrderRule inner_order = OrderRule::Fixed;  // within each element of the answer
  std::string file;                          // of a class that decides in place of the others
  TokenRules tokens;
  std::string output_validator;  // the file of an ICPC validator, which decides likewise
  std::vector<std::string> validator_flags;

  bool operator==(const Checker&) const = default;
};

// Where a problem was set. What nothing tells is empty, or 0.
struct Origin {
  std::string round;  // "SRM 628"
  int64_t division = 0;
  int64_t level = 0;
  std::string number;      // "1", on a site that numbers its problems
  std::string title;       // "Two Sum"
  std::string difficulty;  // "Easy"
  std::string url;

  bool operator==(const Origin&) const = default;
};

// "SRM 628, Division 2, Level 1" or "1. Two Sum, Easy"; "" if nothing is known.
std::string to_string(const Origin& origin);

// Cases that are not stored, but drawn from a seed and answered by the reference.
struct SeededSet {
  std::string name;
  int64_t count = 0;
  bool is_largest = false;  // its inputs are as large as they may be
  Constraints narrowing;    // what its inputs keep beside the problem's constraints
  std::string generator;    // a file beside problem.json, which then makes the inputs
};

struct Problem {
  Signature signature;
  Constraints constraints;
  Limits limits;
  Checker checker;
  std::string reference;       // a file in the problem's solution folder
  std::string validator;       // a file beside problem.json
  std::string generator;       // a file beside problem.json
  bool needs_checker = false;  // several answers may be right, and no checker tells which
  Origin origin;
  std::vector<std::string> tags;
  std::map<std::string, double> time_factors;  // by a language's name; 1 for the others
  bool mimics_site = false;  // with its sanitizers, and its one process for several cases
  std::vector<SeededSet> seeded_sets;
  std::map<std::string, double> points;  // by the set, for passing all its cases
};

// Whether two answers that differ may both be right, with nothing to tell.
bool lacks_checker(const Problem& problem);

struct Case {
  std::string set;    // "examples"
  std::string label;  // as stored: empty if the case goes by its index
  size_t index = 0;
  Values arguments;
  Value expected;
  std::string note;
  bool is_unconfirmed = false;  // its input was guessed, and may be invalid
  bool is_generated = false;    // its answer is only a reference's, and follows that
  bool lacks_answer = false;    // only if it was read with Answers::Optional
  std::shared_ptr<const Case>
      earlier;  // if not null, it must also pass after this one, in one process

  // Of a program's case that is too large to load. Its text and `expected` then have only the
  // start of each.
  std::filesystem::path input_file;
  std::filesystem::path answer_file;

  Values spelled;  // a program's text, verbatim, if its layout would write another

  const Values& input() const { return spelled.empty() ? arguments : spelled; }
  bool is_streamed() const { return !input_file.empty(); }
  bool is_example() const { return set == "examples"; }

  // "examples/0", or "examples/one diagonal".
  std::string name() const { return set + "/" + (label.empty() ? std::to_string(index) : label); }
};

}  // namespace judge
