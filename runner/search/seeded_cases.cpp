#include "search/seeded_cases.h"

#include <atomic>
#include <set>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/text.h"
#include "drawing_recipe.h"
#include "formats/json/case_file.h"
#include "inputs/generate/draw.h"
#include "inputs/generate/generator.h"
#include "problem/form.h"
#include "rules/answer_rules.h"
#include "search/case_gatherer.h"
#include "search/generator_class.h"
#include "search/input_source.h"
#include "search/stored_cases.h"

namespace judge {
namespace {

// A set's constraints are narrow already, so it need not linger on the smallest inputs.
constexpr int64_t small_draws_of_a_set = 12;

// Where most draws are invalid, a set stays short of its count.
constexpr int64_t max_draws_for_a_case = 30;
constexpr int64_t max_draws_for_a_largest_case = 4;

// It depends on nothing but the set's name, so that two sets with the same constraints differ.
uint64_t seed_of(const SeededSet& set) {
  return std::stoull(hash_of(set.name).substr(0, 15), nullptr, 16);
}

// Makes sets one after another. For one thread at a time.
class SetMaker {
 public:
  SetMaker(Judge& judge, const Package& package)
      : judge_(judge),
        package_(package),
        referee_(judge, package),
        answer_rules_(package.problem),
        // Under the sanitizers, an overflow cannot become the expected answer.
        reference_(
            judge,
            judge.build_trusted(package.solution_folder / package.problem.reference,
                                package.problem.signature, "reference",
                                BuildOptions::Purpose::Checking),
            package.problem.signature,
            judge.limits({.limits = {std::max(generator_limits.time, package.problem.limits.time),
                                     std::max(generator_limits.memory_mb,
                                              package.problem.limits.memory_mb)}})) {}

  std::vector<Case> make(const SeededSet& set) {
    if (!set.generator.empty()) return generate(set);
    Problem narrowed = package_.problem;
    narrowed.constraints.add(set.narrowing);
    const InputSpace space(narrowed);
    refuse_if_unbounded(package_, space);
    return set.is_largest ? draw_largest(set, space) : draw_varied(set, space);
  }

 private:
  std::vector<Case> generate(const SeededSet& set) {
    GeneratorClass generator(judge_, package_, set.generator);
    std::vector<Case> cases;
    std::set<size_t> seen;
    for (int64_t seed = 0; seed < set.count; ++seed) {
      const int size =
          set.is_largest ? largest_size : static_cast<int>(seed % (largest_small_size + 1));
      Values input = generator.generate(seed, size);
      if (seen.insert(digest(input)).second) add_if_answered(cases, std::move(input));
    }
    return cases;
  }

  // Each by the next of the patterns that make the edges of a search.
  std::vector<Case> draw_largest(const SeededSet& set, const InputSpace& space) {
    std::vector<DrawStrategy> edges = edge_strategies();
    std::erase_if(edges, [](const DrawStrategy& edge) { return edge.lengths != Lengths::Longest; });
    Random random(seed_of(set));
    std::vector<Case> cases;
    std::set<size_t> seen;
    for (int64_t i = 0;
         i < set.count * max_draws_for_a_largest_case && std::ssize(cases) < set.count; ++i) {
      std::optional<Values> input = draw_valid(space, edges[i % edges.size()], random);
      if (input && seen.insert(digest(*input)).second && !referee_.find_violation(*input))
        add_if_answered(cases, std::move(*input));
    }
    return cases;
  }

  std::vector<Case> draw_varied(const SeededSet& set, const InputSpace& space) {
    Generator generator(space, seed_of(set), small_draws_of_a_set);
    CaseGatherer gatherer(set.count, {});
    for (int64_t i = 0; i < set.count * max_draws_for_a_case && !generator.is_finished(); ++i) {
      std::optional<Values> input = generator.next();
      if (!input || referee_.find_violation(*input)) continue;
      const std::optional<Value> expected = answer(*input);
      if (!expected) continue;
      if (!package_.problem.validator.empty()) generator.learn(*input);
      if (!gatherer.offer(std::move(*input), *expected)) break;
    }
    return std::move(gatherer).cases();
  }

  void add_if_answered(std::vector<Case>& cases, Values input) {
    if (std::optional<Value> expected = answer(input))
      cases.push_back({.arguments = std::move(input), .expected = std::move(*expected)});
  }

  // Nothing if the rules on the answer rule the input out.
  std::optional<Value> answer(const Values& input) {
    throw_if_interrupted(judge_.stop_token());
    CaseResult result = reference_.call(input);
    if (result.actual && answer_rules_.find_violation(input, *result.actual)) return std::nullopt;
    const bool is_beyond_its_type = result.verdict == Verdict::WrongAnswer;
    if (is_beyond_its_type && !answer_rules_.empty()) return std::nullopt;
    if (result.verdict == Verdict::Accepted) return std::move(result.actual);
    throw JudgeError("the reference {} failed on a seeded case: {}{}",
                     display_path(package_.solution_folder / package_.problem.reference),
                     result.detail, input_line(package_.problem.signature, input));
  }

  Judge& judge_;
  const Package& package_;
  Referee referee_;
  AnswerRules answer_rules_;
  Caller reference_;
};

// No one can tell whether the solutions to come will depend on it.
void refuse_other_spellings(const Package& package) {
  const Signature& signature = package.problem.signature;
  for (const Case& test : load_cases(package.folder, signature)) {
    const auto words_of = [&](const Values& input) {
      return split_words(signature.form().request(signature, input));
    };
    if (words_of(test.input()) == words_of(test.arguments)) continue;
    throw InputError(
        "{}: seeded cases would not spell their numbers as {} does; write 2.5 and 3 there for 2.50 "
        "and 3.0, or make that parameter a string",
        display_path(package.folder / "problem.json"), test.name());
  }
}

// Covers all that a set is made from.
CacheKey key_of(const Package& package, const SeededSet& set) {
  CacheKey key("seeded set");
  key.add("recipe", drawing_recipe).add("set", set.name);
  key.add_file("problem", package.folder / "problem.json");
  for (const fs::path& file :
       {package.solution_folder / package.problem.reference,
        package.folder / package.problem.validator, package.folder / set.generator}) {
    const Language* language = language_of(file);
    if (language == nullptr) continue;
    key.add_file("program", file);
    for (const fs::path& companion : language->companions({file, try_read_file(file).value_or("")}))
      key.add_file("companion", companion);
  }
  return key;
}

std::vector<Case> obtain_set(Judge& judge, const Package& package, const SeededSet& set,
                             std::optional<SetMaker>& maker) {
  const Cache::Entry made =
      judge.build_context().cache.obtain(key_of(package, set), [&](CacheEntry& entry) {
        if (!maker) maker.emplace(judge, package);
        const std::vector<Case> cases = maker->make(set);
        if (cases.empty()) {
          throw InputError("{}: found no valid input for the seeded set {}", problem_file(package),
                           set.name);
        }
        write_scratch_file(entry / "cases.json", format_cases(cases));
      });
  return parse_cases({*made / "cases.json", made->read("cases.json")}, set.name,
                     package.problem.signature);
}

}  // namespace

std::vector<Case> seeded_cases(Judge& judge, const Package& package, std::string_view prefix) {
  const std::vector<SeededSet>& sets = package.problem.seeded_sets;
  if (sets.empty()) return {};
  for (const fs::path& file : list_case_files(package.folder)) {
    if (std::ranges::count(sets, file.stem().native(), &SeededSet::name) > 0)
      throw InputError("{}: a seeded set has this name too; rename one", display_path(file));
  }
  if (package.problem.signature.layout) refuse_other_spellings(package);
  std::vector<std::vector<Case>> made(sets.size());
  std::atomic<size_t> next = 0;
  run_in_parallel(std::min(judge.settings().jobs, sets.size()), [&](size_t /*worker*/) {
    std::optional<SetMaker> maker;
    for (size_t i = next++; i < sets.size(); i = next++) {
      if (may_have_name(sets[i].name, prefix)) made[i] = obtain_set(judge, package, sets[i], maker);
    }
  });
  std::vector<Case> cases;
  for (std::vector<Case>& set : made) std::ranges::move(set, std::back_inserter(cases));
  return cases;
}

}  // namespace judge
