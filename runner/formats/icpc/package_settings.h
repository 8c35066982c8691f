// What the files of an ICPC package say about its problem and its groups of tests. Each reader
// throws an InputError for a bad file, and an UnsupportedPackage for what cannot be judged here.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/document.h"
#include "problem/problem.h"

namespace judge {

struct UnsupportedPackage {
  std::string kind;   // "interactive"
  std::string cause;  // "it is interactive"
};

using PackageConstants = std::map<std::string, std::string>;  // by "name" and "name.variant"

// problem.yaml.
struct PackageSettings {
  bool is_legacy = true;
  bool is_scoring = false;
  bool asks_for_validator = false;  // only a legacy package has to ask
  std::vector<std::string> validator_flags;
  std::optional<Seconds> time_limit;
  double time_multiplier = 5;
  double time_resolution = 1;
  int64_t memory_mb = 2048;
  Origin origin;
  std::vector<std::string> keywords;
  PackageConstants constants;

  // The limit for a package that gives none.
  Seconds limit_for(Seconds slowest) const;
};

// testdata.yaml, test_group.yaml, or the .yaml of one case.
struct GroupSettings {
  std::vector<std::string> validator_flags;
  std::vector<std::string> grader_flags;
  std::optional<double> accept_score;
  double reject_score = 0;

  // These are not inherited.
  std::optional<double> max_score;
  std::string aggregation;
  bool needs_other_groups = false;

  GroupSettings inherited() const {
    return {validator_flags, grader_flags, accept_score, reject_score};
  }
};

PackageSettings read_package_settings(const Document& document);

// `settings`, with what the document changes.
GroupSettings read_group_settings(const Document& document, GroupSettings settings);

// .timelimit.
Seconds read_time_limit_file(const Document& document);

// Takes from domjudge-problem.ini what `settings` lacks.
void read_domjudge_settings(const Document& document, PackageSettings& settings);

// What the default output validator does with these flags.
TokenRules default_validator_rules(const std::vector<std::string>& flags);

// Replaces each {{name}} that is defined.
std::string with_constants(std::string_view text, const PackageConstants& constants);

}  // namespace judge
