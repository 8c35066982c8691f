#include "commands/doctor/checkup.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "judge/runner.h"

namespace judge {
namespace {

std::optional<std::string> try_tiny_solution(Judge& judge, const Language& language,
                                             const Site& site) {
  Package package;
  Signature& signature = package.problem.signature;
  signature = {"Probe", {{"zero", {{"words", {Scalar::String, 1}}}, {Scalar::Int}}}, &site};
  // The file need not exist. A starter answers zero.
  const fs::path name = fmt::format("/judge-doctor/Probe{}", language.extensions().front());
  const Solution solution{{name, language.starter(signature)}, &language};
  const Value zero = 0;
  try {
    const CaseResult result = Runner(judge, package, judge.build(solution, package.problem))
                                  .run({Value(Values{"a"})}, &zero);
    if (result.verdict == Verdict::Accepted) return std::nullopt;
    return fmt::format("{} {}", to_string(result.verdict), result.detail);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

// A row for each of the language's tools, of which sites may have different ones.
std::vector<LanguageCheckup> check_language(Judge& judge, const Language& language) {
  const std::string name(language.name());
  if (const auto missing = language.find_missing_tool()) return {{name, missing}};
  std::vector<LanguageCheckup> rows;
  for (const Site* site : all_sites) {
    const fs::path tool = language.tool(*site, judge.build_context());
    if (std::ranges::count(rows, tool, &LanguageCheckup::tool) > 0) continue;
    rows.push_back({.name = name,
                    .tool = tool,
                    .only_for = rows.empty() ? nullptr : site,
                    .failure = try_tiny_solution(judge, language, *site)});
  }
  if (!rows[0].failure) rows[0].shortcomings = language.shortcomings(judge.build_context());
  return rows;
}

}  // namespace

bool Checkup::has_failure() const {
  return std::ranges::any_of(
      languages, [](const LanguageCheckup& language) { return language.failure.has_value(); });
}

Checkup check_machine(Judge& judge, const std::vector<const Language*>& languages) {
  Checkup checkup{.protections = judge.settings().protections,
                  .cache = CachePlace::from_environment(),
                  .cores = usable_cores()};
  for (const Language* language : languages)
    std::ranges::move(check_language(judge, *language), std::back_inserter(checkup.languages));
  checkup.cache_bytes = checkup.cache.used_bytes();
  return checkup;
}

}  // namespace judge
