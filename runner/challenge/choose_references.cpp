#include "challenge/choose_references.h"

#include <algorithm>
#include <map>
#include <set>

#include "workspace/solution_files.h"

namespace judge {
namespace {

// A copy is no second opinion, whatever its comments and its layout.
std::string code_of(const Solution& solution) {
  std::string code;
  for (const CodeToken& token : code_tokens(solution.source.text, solution.language->syntax()))
    code.append(token.text).push_back(' ');
  return code;
}

// Nothing for a starter, a checker, a part of a solution, or one that is declared to fail.
std::optional<Solution> read_candidate(const Submission& challenged, const fs::path& file) {
  const Package& package = *challenged.package;
  try {
    const Submission other{challenged.package, Solution::read(file)};
    const Solution& solution = other.solution;
    const bool is_part = solution.language->may_be_helper(file) &&
                         !solution.language->defines_class(solution.source.text,
                                                           package.problem.signature.class_name);
    if (is_part || serves_problem(package, file) || other.reason_to_skip() ||
        solution.declared != std::set{Verdict::Accepted})
      return std::nullopt;
    return solution;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// One of each language comes before a second of any, as they share fewer mistakes.
std::vector<fs::path> other_solutions(const Submission& challenged) {
  std::set<std::string> seen{code_of(challenged.solution)};
  std::map<const Language*, std::vector<fs::path>> by_language;
  size_t rounds = 0;
  for (const fs::path& file : list_sources(challenged.package->solution_folder)) {
    const std::optional<Solution> solution = read_candidate(challenged, file);
    if (!solution || !seen.insert(code_of(*solution)).second) continue;
    by_language[solution->language].push_back(file);
    ++rounds;
  }
  std::vector<fs::path> files;
  for (size_t round = 0; round < rounds; ++round) {
    for (const Language* language : all_languages()) {
      if (round < by_language[language].size()) files.push_back(by_language[language][round]);
    }
  }
  return files;
}

}  // namespace

References choose_references(Judge& judge, const Submission& challenged,
                             const std::vector<fs::path>& named, const std::vector<Case>& stored) {
  const Package& package = *challenged.package;
  std::vector<fs::path> files = named;
  if (files.empty() && !package.problem.reference.empty())
    files.push_back(package.solution_folder / package.problem.reference);
  std::erase_if(files, [&](const fs::path& file) {
    std::error_code missing;
    return fs::equivalent(file, challenged.solution.source.path, missing);
  });
  return files.empty() ? unnamed_references(judge, package, other_solutions(challenged), stored)
                       : named_references(judge, package, files, stored);
}

}  // namespace judge
