#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "challenge/case_set.h"
#include "challenge/vetting.h"
#include "cli/commands.h"
#include "cli/judge_flags.h"
#include "report/challenge_view.h"
#include "store/case_file.h"
#include "workspace/workspace.h"

namespace judge {
namespace {

bool is_set_name(const std::string& name) {
  const auto is_plain = [](char c) { return is_word_character(c) || c == '-'; };
  return !name.empty() && name != "problem" && std::all_of(name.begin(), name.end(), is_plain);
}

size_t count_new(const std::vector<std::string>& names, const std::vector<Case>& stored) {
  std::set<std::string> fresh(names.begin(), names.end());
  for (const Case& test : stored) fresh.erase(test.name());
  return fresh.size();
}

}  // namespace

ExitCode generate_command(const Words& words, Console& console) {
  Flags flags("generate", "--problem NAME|DIR [OPTION...]",
              "Add cases to a set: small ones, edges and random ones, answered by the reference.",
              "judge generate --problem BishopMove\n"
              "judge generate --problem Shelf --reference brute.py --count 500 --set random\n");
  SurveyPlan plan;
  double seconds = 60;
  uint64_t count = 100;
  std::string set = "generated";
  std::string reference;
  JudgeFlags judging;
  flags.add_whole("--count", count, 1, 100'000, "Make this many cases (default: 100)");
  flags.add_text("--set", "NAME", set, "The set to add them to (default: generated)");
  flags.add_text("--reference", "FILE", reference,
                 "The solution to trust (default: the one in problem.json)");
  flags.add_whole("--seed", plan.seed, 0, UINT64_MAX,
                  "The same seed gives the same cases (default: 1)");
  flags.add_real("--seconds", "S", seconds, 0.001, 1e6, "Stop after this long (default: 60)");
  judging.declare(flags);
  if (!flags.parse(words).empty() || (judging.problem.empty() && reference.empty())) {
    flags.refuse("name the problem with --problem");
  }
  if (!is_set_name(set)) flags.refuse("--set takes letters, digits, - and _, and not \"problem\"");
  plan.time = Seconds(seconds);
  plan.progressed = [&](const Tally& tally) {
    console.progress(std::min<size_t>(tally.answered, count), count, "cases");
  };

  const Package package =
      open_package(judging.problem.empty() ? find_problem_of(Solution::read(reference))
                                           : find_problem(judging.problem));
  const Signature& signature = package.problem.signature;
  plan.models = load_cases(package.folder, signature);
  require_constraints(package);
  Judge judge(judging.settings(console), notices_to(console));
  const Lineup lineup{judge, package, build_reference(judge, package, reference), nullptr};
  if (!lineup.reference) {
    throw InputError(
        "{}: no reference is there to answer the cases; name one with --reference FILE, or as "
        "\"reference\" in this file",
        display_path(package.folder / "problem.json"));
  }
  vet(lineup, plan.models, /*saves=*/true, notices_to(console));
  const CaseSet made = make_case_set(lineup, plan, count);
  console.end_progress();
  const size_t added =
      count_new(append_cases(package.folder, set, signature, made.cases), plan.models);
  console.print(format_case_set(package, set, made, added, count));
  return ExitCode::Success;
}

}  // namespace judge
