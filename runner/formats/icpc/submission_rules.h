// What a package expects of each submission, by its folder and by submissions.yaml.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/document.h"

namespace judge {

struct SubmissionRule {
  std::string glob;
  std::optional<std::vector<std::string>> permitted;  // of AC, WA, TLE and RTE
  std::optional<std::vector<std::string>> required;
  std::string language;
  bool is_untimed = false;
};

struct SubmissionDemands {
  std::string verdicts;  // "RE, MLE", for a "judge: expect" comment; "" if nothing is asked
  std::string language;  // the format's code, if a rule gives one
  bool bounds_time_limit = false;
};

// Those of the usual folders, and then the document's, which may be empty. Throws an InputError.
std::vector<SubmissionRule> read_submission_rules(const Document& document);

// `path` is like "accepted/a.cpp".
SubmissionDemands demands_on(const std::string& path, const std::vector<SubmissionRule>& rules);

}  // namespace judge
