#include "commands/generate/generate.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "formats/json/case_file.h"
#include "inputs/generate/generator.h"
#include "search/case_gatherer.h"
#include "workspace/library.h"
#include "workspace/solution_files.h"

namespace judge {
namespace {

size_t count_new(const std::vector<std::string>& names, const std::vector<Case>& stored) {
  std::set<std::string> fresh(names.begin(), names.end());
  for (const Case& test : stored) fresh.erase(test.name());
  return fresh.size();
}

// What fails a solution of the problem's only for its spelling must not be stored.
void check_spellings(const SearchSetup& setup, const std::vector<Case>& stored) {
  if (std::ranges::all_of(stored, [](const Case& test) { return test.spelled.empty(); })) return;
  Judge& judge = setup.judge;
  const Package& package = setup.package;
  refuse_if_spelling_matters(judge, package, setup.references.members[0].program, stored);
  for (const fs::path& file : list_sources(package.solution_folder)) {
    const Solution solution = Solution::read_undeclared(file);
    if (solution.language->find_missing_tool() || serves_problem(package, file)) continue;
    try {
      refuse_if_spelling_matters(judge, package, judge.build(solution, package.problem), stored);
    } catch (const CompileError&) {
      // It fails every case as it is.
    }
  }
}

}  // namespace

References required_reference(Judge& judge, const Package& package, const fs::path& file,
                              const std::vector<Case>& stored) {
  References references = named_references(
      judge, package, file.empty() ? std::vector<fs::path>() : std::vector{file}, stored);
  if (!references.empty()) return references;
  throw InputError(
      "{}: no reference is there to answer the cases; name one with --reference FILE, or as "
      "\"reference\" in this file",
      problem_file(package));
}

GenerateResult generate_cases(Judge& judge, const Package& package, const GenerateRequest& request,
                              const Notify& warn) {
  const Signature& signature = package.problem.signature;
  if (std::ranges::count(package.problem.seeded_sets, request.set, &SeededSet::name) > 0)
    throw InputError("--set {}: that is a seeded set of {}; choose another name", request.set,
                     package.name);
  const std::vector<Case> stored = valid_cases(judge, package, warn);
  std::vector<Case> other_sets = stored;
  std::erase_if(other_sets, [&](const Case& test) { return test.set == request.set; });
  CaseGatherer gatherer(request.count, other_sets);

  InputPlan inputs{request.seed};
  inputs.small_inputs = small_draws_of_a_sample;
  const auto source = open_input_source(judge, package, other_sets, inputs);
  const SearchSetup setup{
      .judge = judge,
      .package = package,
      .references = required_reference(judge, package, request.reference, stored),
      .inputs_are_guessed = source->is_guessing()};

  check_spellings(setup, stored);
  GenerateResult made{.reference = setup.references.members[0].solution,
                      .inputs_are_guessed = setup.inputs_are_guessed};
  made.summary = search(setup, *source, request.plan, [&](InputResult& result) {
    return !result.expected() || gatherer.offer(std::move(result.input), *result.expected());
  });
  made.is_full = gatherer.is_full();
  made.cases = std::move(gatherer).cases();
  Coverage coverage(source->space());
  for (Case& test : made.cases) {
    coverage.add(test.arguments);
    test.is_unconfirmed = made.inputs_are_guessed;
    test.is_generated = !is_written_by_search(request.set);
  }
  made.covered = Covered(coverage);
  made.folder = folder_to_save_in(package, warn);
  made.added = count_new(append_cases(made.folder, request.set, signature, made.cases), stored);
  return made;
}

}  // namespace judge
