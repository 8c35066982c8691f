#include "commands/scoreboard/contest.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "commands/scoreboard/arrivals.h"
#include "commands/scoreboard/hand_ins.h"
#include "commands/scoreboard/marks.h"
#include "workspace/submission_queue.h"

namespace judge {
namespace {

std::vector<fs::path> problems_of(const Contest& contest) {
  std::vector<fs::path> folders;
  for (const std::string& named : contest.problems) {
    fs::path folder = contest.workspace.find_problem(named);
    const auto namesake = std::ranges::find_if(
        folders, [&](const fs::path& other) { return other.filename() == folder.filename(); });
    if (namesake == folders.end()) {
      folders.push_back(std::move(folder));
    } else if (*namesake != folder) {
      throw InputError("--problem {}: another problem has the same name", named);
    }
  }
  if (folders.empty()) folders = contest.workspace.problem_folders();
  if (!folders.empty()) return folders;
  throw InputError(
      "nothing to judge: no folder here or above has problems in testdata/. Run this in a "
      "workspace, or give --problem DIR");
}

// Whether `folder` is a link into, or around, one of the `others`.
bool is_link_to_any(const fs::path& folder, const std::vector<fs::path>& others) {
  std::error_code ignored;
  if (!fs::is_symlink(folder, ignored)) return false;
  const fs::path place = fs::weakly_canonical(folder, ignored);
  return std::ranges::any_of(others, [&](const fs::path& other) {
    const fs::path theirs = fs::weakly_canonical(other, ignored);
    return other != folder && (lies_within(place, theirs) || lies_within(theirs, place));
  });
}

std::vector<fs::path> without_shared(const std::vector<fs::path>& folders,
                                     std::vector<UnusedFile>& unused) {
  std::vector<fs::path> own;
  for (const fs::path& folder : folders) {
    if (is_link_to_any(folder, folders)) {
      unused.push_back({folder.filename(), "it is a link to another contestant's files"});
    } else {
      own.push_back(folder);
    }
  }
  return own;
}

// What lies in the class's folder, but for what would show a contestant the problems or the others.
std::vector<fs::path> entries_of(const Contest& contest, const fs::path& folder,
                                 const std::vector<fs::path>& problems,
                                 std::vector<UnusedFile>& unused) {
  std::error_code ignored;
  // A contestant's solutions may read all of the contestant's folder.
  std::vector<fs::path> secrets = {
      fs::weakly_canonical(contest.workspace.root / "solution", ignored)};
  for (const fs::path& problem : problems)
    secrets.push_back(fs::weakly_canonical(problem, ignored));
  std::vector<fs::path> folders;
  for (fs::path& entry : list_folder(folder)) {
    const fs::path place = fs::weakly_canonical(entry, ignored);
    if (std::ranges::any_of(secrets,
                            [&](const fs::path& secret) { return lies_within(secret, place); })) {
      unused.push_back({entry.filename(), "it holds the problems or their solutions"});
    } else if (is_link_to_any(entry, secrets)) {
      unused.push_back({entry.filename(), "it is a link to the problems or their solutions"});
    } else if (entry.filename() != "__MACOSX" && entry != contest.feedback) {
      folders.push_back(std::move(entry));
    }
  }
  return without_shared(folders, unused);
}

// Of a file whose turn has not come, or never does.
Score unjudged_score(std::string file) {
  return {
      .file = std::move(file),
      .to_settle =
          "A bad file or a signal kept it from being judged. Mend any error, and run this again."};
}

// Goes problem by problem, so that each one's cases are loaded once.
class ContestRun : public SuiteObserver {
 public:
  ContestRun(const Contest& contest, Settings settings, const Notify& notify,
             SuiteConclusion& faults)
      : contest_(contest),
        faults_(faults),
        problems_(problems_of(contest)),
        folder_(class_folder(contest.folder, scratch_.path() / "class")),
        judge_(distrusting(std::move(settings)), notify) {}

  Scoreboard run() {
    for (const fs::path& problem : problems_) board_.problems.push_back(problem.filename());
    enter_contestants();
    run_batches(
        judge_, [&] { return next_batch(); }, {.runs_all = true, .keeps_every_answer = false},
        *this);
    for (const auto& [cell, scores] : scores_) count_best(cell, scores);
    for (size_t index = 0; index < arrivals_.size(); ++index) leave_open_if_refused(index);
    board_.rank();
    return std::move(board_);
  }

 private:
  using CellKey = std::pair<size_t, std::string>;  // a contestant's index, and a problem

  fs::path unpacked_folder() const { return scratch_.path() / "unpacked"; }

  Settings distrusting(Settings settings) const {
    settings.build.untrusted_folders = {folder_, unpacked_folder()};
    return settings;
  }

  void enter_contestants() {
    ContestProblems problems(contest_.workspace, problems_);
    for (const auto& [problem, error] : problems.unreadable) faults_.add_input_error(error);
    for (const auto& [folder, problem] : problems.readable) {
      for (const auto& [set, points] : problem.points) board_.worth[folder.filename()] += points;
    }
    arrivals_ = gather_arrivals(entries_of(contest_, folder_, problems_, board_.unused_files),
                                problems_, unpacked_folder(), board_.unused_files);
    if (arrivals_.empty()) {
      throw InputError(
          "nothing to judge: {} has no folder in it, and each contestant needs one, or an "
          "archive{}",
          display_path(contest_.folder),
          board_.unused_files.empty() ? ""
                                      : fmt::format("\n{}: {}", board_.unused_files[0].path,
                                                    board_.unused_files[0].reason));
    }
    for (const Arrival& arrival : arrivals_) {
      contest_.progressed(board_.contestants.size(), arrivals_.size(), "folders read");
      enter(arrival, sort_hand_ins(arrival.folder, problems));
    }
  }

  void enter(const Arrival& arrival, HandIns hand_ins) {
    const size_t index = board_.contestants.size();
    board_.contestants.push_back({arrival.name});
    for (const auto& [problem, files] : hand_ins.files) {
      for (const fs::path& file : files) {
        files_[problem].push_back(file);
        author_of_[file] = index;
        const std::string name = file.lexically_relative(arrival.folder);
        scores_[{index, problem.filename()}][name] = unjudged_score(name);
      }
      submissions_in_all_ += files.size();
    }
    hints_.merge(hand_ins.hints);
    std::ranges::copy(arrival.refused, std::back_inserter(board_.unused_files));
    for (const auto& [path, reason] : hand_ins.unused)
      board_.unused_files.push_back(
          {arrival.name + "/" + path, replace_all(reason, display_path(arrival.folder) + "/", "")});
  }

  // The archive may have held a better solution to any problem.
  void leave_open_if_refused(size_t index) {
    const Arrival& arrival = arrivals_[index];
    if (arrival.refused.empty()) return;
    const auto& [path, reason] = arrival.refused[0];
    const std::string cause = fmt::format("{} was refused: {}", path, reason);
    const Score open{
        .file = path.substr(arrival.name.size() + 1), .first_failure = cause, .to_settle = cause};
    for (const std::string& problem : board_.problems) {
      Score& score = board_.contestants[index].scores.try_emplace(problem, open).first->second;
      if (score.verdict != Verdict::Accepted) score.to_settle = cause;
    }
  }

  void count_best(const CellKey& cell, const std::map<std::string, Score>& scores) {
    const auto& [index, problem] = cell;
    Contestant& contestant = board_.contestants[index];
    const Score* best = &scores.begin()->second;
    for (const auto& [file, score] : scores) {
      if (score.is_better_than(*best)) best = &score;
    }
    contestant.scores[problem] = *best;
    for (const auto& [file, score] : scores) {
      const std::string path = fs::path(contestant.name) / file;
      if (score.verdict == Verdict::Skipped && !score.is_open()) {
        board_.unused_files.push_back({path, "it is still the untouched starter of " + problem});
      } else if (&score != best) {
        board_.unused_files.push_back({path, fmt::format("it gets {} on {}, for which {} counts",
                                                         score_text(score), problem, best->file)});
      }
    }
  }

  std::optional<Batch> next_batch() {
    if (files_.empty()) return std::nullopt;
    const auto problem = files_.extract(files_.begin());
    Batch batch;
    try {
      const auto package =
          std::make_shared<const Package>(contest_.workspace.open_package(problem.key()));
      batch.load_cases = [this, package] { return load_selected_cases(judge_, *package, ""); };
      for (const fs::path& file : problem.mapped()) {
        batch.submissions.push_back({package, Solution::read_undeclared(file), file});
      }
    } catch (const InputError& error) {
      batch.input_errors.emplace_back(error.what());
    }
    return batch;
  }

  void progressed(size_t /*cases_done*/, size_t /*cases_in_all*/) override { show_progress(); }

  void finished(const SolutionResult& result) override {
    const fs::path file = result.submission.name;
    const size_t index = author_of_.at(file);
    const Score score = score_of(result, arrivals_[index].folder, hints_[file]);
    scores_[{index, result.package().name}][score.file] = score;
    faults_.add_failure_to_judge(result);
    if (result.verdict == Verdict::Skipped && !result.is_starter()) {
      if (const auto missing = result.submission.solution.language->find_missing_tool())
        faults_.add_input_error("some submissions were not judged: " + *missing);
    }
    ++submissions_done_;
    show_progress();
  }

  void found_bad_input(const std::string& error) override { faults_.add_input_error(error); }

  void show_progress() {
    contest_.progressed(submissions_done_, submissions_in_all_, "submissions");
  }

  const Contest& contest_;
  SuiteConclusion& faults_;
  std::vector<fs::path> problems_;
  TemporaryFolder scratch_;
  fs::path folder_;  // of the class
  Judge judge_;
  std::vector<Arrival> arrivals_;  // in the order of the contestants, until they are ranked
  std::map<fs::path, std::vector<fs::path>> files_;  // still to be judged, by the problem's folder
  std::map<fs::path, size_t> author_of_;
  std::map<fs::path, std::string> hints_;
  std::map<CellKey, std::map<std::string, Score>> scores_;  // by file
  Scoreboard board_;
  size_t submissions_done_ = 0;
  size_t submissions_in_all_ = 0;
};

}  // namespace

Scoreboard judge_contest(const Contest& contest, Settings settings, const Notify& notify,
                         SuiteConclusion& faults) {
  return ContestRun(contest, std::move(settings), notify, faults).run();
}

}  // namespace judge
