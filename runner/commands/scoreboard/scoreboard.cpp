#include "commands/scoreboard/scoreboard.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/text.h"

namespace judge {
namespace {

constexpr size_t max_problems_shown_untried = 15;

double shares_passed(const Contestant& contestant) {
  double sum = 0;
  for (const auto& [problem, score] : contestant.scores)
    sum +=
        static_cast<double>(score.passed) / static_cast<double>(std::max<size_t>(score.cases, 1));
  return sum;
}

}  // namespace

bool Score::is_better_than(const Score& other) const {
  const auto merit = [](const Score& score) {
    return std::tuple(score.verdict == Verdict::Accepted, score.points, score.is_open(),
                      score.passed, score.verdict != Verdict::Skipped,
                      score.verdict != Verdict::CompileError, score.cases);
  };
  return merit(*this) > merit(other);
}

std::string partial_count(const Score& score) {
  const bool has_count = is_failure_or_unsure(score.verdict) &&
                         score.verdict != Verdict::CompileError &&
                         score.verdict != Verdict::JudgeError;
  if (!has_count) return "";
  std::string count = with_commas(score.passed) + "/" + with_commas(score.cases);
  if (score.is_open() || score.open_cases == 0) return count;
  return fmt::format("{}, {} open", count, with_commas(score.open_cases));
}

std::string score_text(const Score& score) {
  const std::string count = partial_count(score);
  return std::string(to_string(score.verdict)) + (count.empty() ? "" : " " + count);
}

std::string points_text(double points) {
  return fmt::format("{:.12g}", points);
}

double Contestant::points() const {
  double sum = 0;
  for (const auto& [problem, score] : scores) sum += score.points;
  return std::round(sum * 1e6) / 1e6;  // so that 0.1 and 0.2 tie with 0.3
}

const Score* Contestant::score_on(const std::string& problem) const {
  const auto found = scores.find(problem);
  return found == scores.end() ? nullptr : &found->second;
}

size_t Contestant::solved() const {
  return static_cast<size_t>(std::ranges::count_if(
      scores, [](const auto& entry) { return entry.second.verdict == Verdict::Accepted; }));
}

size_t Contestant::open_cells() const {
  return static_cast<size_t>(
      std::ranges::count_if(scores, [](const auto& entry) { return entry.second.is_open(); }));
}

size_t Scoreboard::open_cells() const {
  size_t count = 0;
  for (const Contestant& contestant : contestants) count += contestant.open_cells();
  return count;
}

std::vector<Lookalikes> Scoreboard::lookalikes() const {
  std::vector<Lookalikes> groups;
  for (const std::string& problem : problems) {
    std::map<std::string, std::vector<std::string>> by_shape;
    for (const Contestant& contestant : contestants) {
      const Score* score = contestant.score_on(problem);
      if (score != nullptr && !score->code_shape.empty())
        by_shape[score->code_shape].push_back(contestant.name + "/" + score->file);
    }
    for (auto& [shape, files] : by_shape) {
      std::ranges::sort(files, natural_less);
      if (files.size() > 1) groups.push_back({problem, std::move(files)});
    }
  }
  return groups;
}

void Scoreboard::rank() {
  const auto merit = [](const Contestant& contestant) {
    return std::tuple(contestant.points(), contestant.solved(), contestant.open_cells(),
                      shares_passed(contestant));
  };
  std::ranges::stable_sort(contestants, std::greater(), merit);
  for (size_t i = 0; i < contestants.size(); ++i) {
    const bool is_tied = i > 0 && contestants[i].points() == contestants[i - 1].points() &&
                         contestants[i].solved() == contestants[i - 1].solved();
    contestants[i].rank = is_tied ? contestants[i - 1].rank : i + 1;
  }
}

std::vector<std::string> Scoreboard::problems_worth_showing() const {
  std::vector<std::string> shown = problems;
  if (shown.size() <= max_problems_shown_untried) return shown;
  std::erase_if(shown, [&](const std::string& problem) {
    return std::ranges::none_of(contestants, [&](const Contestant& contestant) {
      return contestant.scores.contains(problem);
    });
  });
  return shown;
}

}  // namespace judge
