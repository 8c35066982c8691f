#include "formats/icpc/package_settings.h"

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "formats/icpc/yaml_file.h"

namespace judge {
namespace {

// What problem.json can hold.
constexpr double least_seconds = 0.001;
constexpr double most_seconds = 3600;
constexpr double most_points = 1e6;

using Strings = std::vector<std::string>;

bool is_legacy_version(const YamlFile& yaml) {
  const std::string version = yaml.text(yaml.root(), "problem_format_version").value_or("legacy");
  if (version == "legacy" || version == "legacy-icpc") return true;
  if (version.starts_with("2023-07") || version.starts_with("2025-09")) return false;
  throw UnsupportedPackage{"of another version",
                           fmt::format("its format is {}, not legacy or 2025-09", version)};
}

void read_problem_type(const YamlFile& yaml, PackageSettings& settings) {
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : yaml.words(yaml.root(), key).value_or(Strings())) {
      if (word == "interactive" || word == "multi-pass" || word == "submit-answer")
        throw UnsupportedPackage{word, "the problem is " + word};
      if (word == "score")
        throw UnsupportedPackage{"scored by a validator", "its output validator gives scores"};
      if (word != "pass-fail" && word != "scoring" && word != "default" && word != "custom")
        yaml.refuse(YamlFile::find(yaml.root(), key).Mark(), fmt::format("unknown {}", key));
      settings.is_scoring |= word == "scoring";
      settings.asks_for_validator |= word == "custom";
    }
  }
  for (const char* key : {"grading", "scoring"}) {
    if (YamlFile::find(YamlFile::find(yaml.root(), key), "objective").Scalar() == "min")
      throw UnsupportedPackage{"with a score to minimise", "its lowest score is the best"};
  }
  if (lowercase(yaml.text(yaml.root(), "allow_file_writing").value_or("")) == "true")
    throw UnsupportedPackage{"with files", "its solutions may write files"};
}

void read_package_limits(const YamlFile& yaml, PackageSettings& settings) {
  const YAML::Node limits = yaml.map(yaml.root(), "limits");
  if (const auto seconds = yaml.number(limits, "time_limit", least_seconds, most_seconds))
    settings.time_limit = Seconds(*seconds);
  if (const auto memory = yaml.number(limits, "memory", 1, 1'048'576))
    settings.memory_mb = std::llround(*memory);
  settings.time_resolution =
      yaml.number(limits, "time_resolution", least_seconds, most_seconds).value_or(1);
  settings.time_multiplier =
      settings.is_legacy
          ? yaml.number(limits, "time_multiplier", 0.01, 1e4).value_or(5)
          : yaml.number(yaml.map(limits, "time_multipliers"), "ac_to_time_limit", 1, 1e4)
                .value_or(2);
}

Origin read_package_origin(const YAML::Node& root) {
  const auto text = [](const YAML::Node& node) { return valid_utf8(trim(node.Scalar())); };
  const YAML::Node name = YamlFile::find(root, "name");
  Origin origin{.title = text(name.IsMap() ? YamlFile::find(name, "en") : name)};
  if (origin.title.empty() && name.IsMap() && name.size() > 0)
    origin.title = text(name.begin()->second);
  const YAML::Node sources = YamlFile::find(root, "source");
  const YAML::Node source = sources.IsSequence() && sources.size() > 0 ? sources[0] : sources;
  origin.round = text(source.IsMap() ? YamlFile::find(source, "name") : source);
  origin.url =
      text(source.IsMap() ? YamlFile::find(source, "url") : YamlFile::find(root, "source_url"));
  return origin;
}

PackageConstants read_package_constants(const YamlFile& yaml) {
  PackageConstants constants;
  for (const auto& constant : yaml.map(yaml.root(), "constants")) {
    const std::string& name = constant.first.Scalar();
    const bool has_variants = constant.second.IsMap();
    constants[name] = constants[name + ".value"] =
        has_variants ? yaml.text(constant.second, "value").value_or("") : constant.second.Scalar();
    if (!has_variants) continue;
    for (const auto& variant : constant.second)
      constants[name + "." + variant.first.Scalar()] = variant.second.Scalar();
  }
  return constants;
}

Seconds to_time_limit(const Document& document, std::string_view text) {
  if (const auto seconds = number_between(text, least_seconds, most_seconds))
    return Seconds(*seconds);
  throw InputError("{}: the time limit must be from {} to {} seconds", document.name, least_seconds,
                   most_seconds);
}

}  // namespace

Seconds PackageSettings::limit_for(Seconds slowest) const {
  const double steps =
      std::max(1.0, std::ceil(slowest.count() * time_multiplier / time_resolution));
  return Seconds(std::min(std::round(steps * time_resolution * 1000) / 1000, most_seconds));
}

PackageSettings read_package_settings(const Document& document) {
  const YamlFile yaml(document);
  PackageSettings settings{.is_legacy = is_legacy_version(yaml)};
  read_problem_type(yaml, settings);
  read_package_limits(yaml, settings);
  settings.validator_flags = yaml.words(yaml.root(), "validator_flags").value_or(Strings());
  settings.origin = read_package_origin(yaml.root());
  settings.keywords = yaml.words(yaml.root(), "keywords").value_or(Strings());
  settings.constants = read_package_constants(yaml);
  return settings;
}

GroupSettings read_group_settings(const Document& document, GroupSettings settings) {
  const YamlFile yaml(document);
  const YAML::Node& root = yaml.root();
  if (yaml.text(root, "grading") == "custom")
    throw UnsupportedPackage{"with a grader", "it has a grader of its own"};
  if (!yaml.words(root, "args").value_or(Strings()).empty())
    throw UnsupportedPackage{"with arguments", "its solutions take command-line arguments"};
  for (const char* key : {"output_validator_flags", "output_validator_args"}) {
    const YAML::Node node = YamlFile::find(root, key);
    if (auto flags = node.IsMap() ? yaml.words(node, "flags") : yaml.words(root, key))
      settings.validator_flags = std::move(*flags);
  }
  if (auto flags = yaml.words(root, "grader_flags")) settings.grader_flags = std::move(*flags);
  if (const auto score = yaml.number(root, "accept_score", 0, most_points))
    settings.accept_score = score;
  if (const auto score = yaml.number(root, "reject_score", -most_points, most_points))
    settings.reject_score = *score;
  if (yaml.text(root, "max_score") == "unbounded")
    throw UnsupportedPackage{"scored by a validator", "its score has no bound"};
  settings.max_score = yaml.number(root, "max_score", 0, most_points);
  settings.aggregation = yaml.text(root, "score_aggregation").value_or("");
  // As the drafts before 2025-09 say it.
  if (const YAML::Node scoring = YamlFile::find(root, "scoring"); scoring.IsMap()) {
    settings.max_score = yaml.number(scoring, "score", 0, most_points);
    settings.aggregation = yaml.text(scoring, "aggregation").value_or("");
  }
  settings.needs_other_groups = !yaml.words(root, "require_pass").value_or(Strings()).empty();
  return settings;
}

Seconds read_time_limit_file(const Document& document) {
  return to_time_limit(document, trim(document.text));
}

void read_domjudge_settings(const Document& document, PackageSettings& settings) {
  static const LazyRE2 setting = {R"(^\s*(\w+)\s*=\s*["']?(.*?)["']?\s*(?:;.*)?$)"};
  for (const std::string_view line : split_lines(document.text)) {
    const Match match = find_match(line, setting);
    if (match[2].empty()) continue;
    if (match[1] == "timelimit" && !settings.time_limit)
      settings.time_limit = to_time_limit(document, match[2]);
    if (match[1] == "name" && settings.origin.title.empty()) settings.origin.title = match[2];
    if (match[1] == "special_run")
      throw UnsupportedPackage{"with a run script", "it names a run script of DOMjudge's"};
    settings.asks_for_validator |= match[1] == "special_compare";
  }
}

TokenRules default_validator_rules(const std::vector<std::string>& flags) {
  TokenRules rules;
  rules.ignores_case = true;
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      rules.ignores_case = false;
    } else if (flag == "space_change_sensitive") {
      rules.has_exact_spacing = true;
    } else if (is_absolute || is_relative) {
      const auto error = ++i < flags.size() ? number_between(flags[i], 0, 1e300) : std::nullopt;
      if (!error) throw InputError("the validator's flag {} needs a number", flag);
      if (is_absolute) rules.absolute_tolerance = error;
      if (is_relative) rules.relative_tolerance = error;
    } else {
      throw InputError("the default output validator has no flag {}", flag);
    }
  }
  return rules;
}

std::string with_constants(std::string_view text, const PackageConstants& constants) {
  static const LazyRE2 use = {R"(\{\{([\w.]+)\}\})"};
  if (constants.empty()) return std::string(text);
  return replace_matches(text, use, [&](const Match& match) {
    const auto found = constants.find(std::string(match[1]));
    return found == constants.end() ? std::string(match[0]) : found->second;
  });
}

}  // namespace judge
