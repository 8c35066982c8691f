#include "formats/icpc/submission_rules.h"

#include <algorithm>

#include "base/pattern.h"
#include "base/text.h"
#include "formats/icpc/yaml_file.h"

namespace judge {
namespace {

std::vector<SubmissionRule> usual_folder_rules() {
  const auto fails_by = [](const char* folder, const std::string& verdicts) {
    return SubmissionRule{folder, split_words("AC " + verdicts), split_words(verdicts)};
  };
  return {{"accepted", split_words("AC")},
          fails_by("wrong_answer", "WA"),
          fails_by("time_limit_exceeded", "TLE"),
          fails_by("run_time_error", "RTE"),
          fails_by("brute_force", "TLE RTE"),
          fails_by("rejected", "WA TLE RTE"),
          fails_by("partially_accepted", "WA TLE RTE"),
          // Not the format's names, but plain in their meaning.
          fails_by("time_limit", "TLE"),
          fails_by("runtime_error", "RTE")};
}

// Also if it matches a folder that holds the path.
bool glob_matches(std::string_view glob, const std::string& path) {
  std::string pattern;
  int depth = 0;
  for (const char c : glob) {
    if (c == '*') {
      pattern += "[^/]*";
    } else if (c == '{' || c == '}') {
      pattern += c == '{' ? "(?:" : ")";
      depth += c == '{' ? 1 : -1;
    } else {
      pattern += c == ',' && depth > 0 ? "|" : RE2::QuoteMeta(std::string(1, c));
    }
  }
  return RE2::FullMatch(path, RE2(pattern + "(?:/.*)?", RE2::Quiet));
}

bool allows_verdict(const std::optional<std::vector<std::string>>& verdicts,
                    const std::string& verdict) {
  return !verdicts || std::ranges::count(*verdicts, verdict) > 0;
}

}  // namespace

std::vector<SubmissionRule> read_submission_rules(const Document& document) {
  const YamlFile yaml(document);
  std::vector<SubmissionRule> rules = usual_folder_rules();
  for (const auto& member : yaml.root()) {
    const std::string& glob = member.first.Scalar();
    auto rule = std::ranges::find(rules, glob, &SubmissionRule::glob);
    if (rule == rules.end()) rule = rules.insert(rule, {glob});
    if (auto verdicts = yaml.words(member.second, "permitted")) rule->permitted = verdicts;
    if (auto verdicts = yaml.words(member.second, "required")) rule->required = verdicts;
    rule->language = yaml.text(member.second, "language").value_or("");
    const std::string use = lowercase(yaml.text(member.second, "use_for_time_limit").value_or(""));
    rule->is_untimed = use == "false";
    if (use == "lower") rules.push_back({glob, split_words("AC WA RTE")});
  }
  return rules;
}

SubmissionDemands demands_on(const std::string& path, const std::vector<SubmissionRule>& rules) {
  std::vector<std::string> possible = {"AC", "WA", "TLE", "RTE"};
  SubmissionDemands demands;
  bool is_untimed = false;
  for (const SubmissionRule& rule : rules) {
    if (!glob_matches(rule.glob, path)) continue;
    std::erase_if(possible, [&](const std::string& verdict) {
      return !allows_verdict(rule.permitted, verdict) ||
             (verdict == "AC" && !allows_verdict(rule.required, verdict));
    });
    if (!rule.language.empty()) demands.language = rule.language;
    is_untimed |= rule.is_untimed;
  }
  if (possible.size() < 4) demands.verdicts = replace_all(join(possible, ", "), "RTE", "RE, MLE");
  demands.bounds_time_limit = !is_untimed && std::ranges::count(possible, "TLE") == 0;
  return demands;
}

}  // namespace judge
