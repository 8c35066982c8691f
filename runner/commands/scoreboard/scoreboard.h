// Contestants by problems: who handed in what, and how it did.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/file.h"
#include "judge/verdict.h"

namespace judge {

// How one file did on one problem.
struct Score {
  std::string file;  // below the contestant's folder
  Verdict verdict = Verdict::Skipped;
  size_t passed = 0;
  size_t cases = 0;
  std::string first_failure = "not judged";  // in words; for a skip, the reason
  size_t open_cases = 0;                     // UNSURE, or not judged
  std::string to_settle;                     // what would make an open cell a mark; else ""
  double points = 0;
  std::string compile_error;
  std::vector<std::string>
      failing_examples;  // in words; unlike first_failure, never of a hidden case
  std::string code_shape;

  // Neither solved nor failed.
  bool is_open() const { return !to_settle.empty(); }

  bool is_better_than(const Score& other) const;
};

// "3/4" or "2/4, 1 open" for a submission that ran but did not pass all, and otherwise "".
std::string partial_count(const Score& score);

// "WA 3/4".
std::string score_text(const Score& score);

// "30", "12.5".
std::string points_text(double points);

// A file that counts for nothing.
struct UnusedFile {
  std::string path;  // below the folder of all contestants
  std::string reason;
};

struct Contestant {
  std::string name;
  std::map<std::string, Score> scores;  // the best for each problem that has a submission
  size_t rank = 0;                      // from 1; shared by those with as many points or problems

  const Score* score_on(const std::string& problem) const;
  size_t solved() const;
  double points() const;
  size_t open_cells() const;
};

// The files that count for several contestants on a problem, and differ only in names, comments and
// spacing.
struct Lookalikes {
  std::string problem;
  std::vector<std::string> files;  // below the folder of all contestants
};

struct Scoreboard {
  std::vector<std::string> problems;
  std::vector<Contestant> contestants;
  std::vector<UnusedFile> unused_files;
  std::map<std::string, double> worth;  // of each problem that has points

  size_t open_cells() const;

  std::vector<Lookalikes> lookalikes() const;

  // Puts the best first: by points, then by problems solved, then by open cells, then by the shares
  // of cases passed, then as they were.
  void rank();

  // The columns for a reader: all of a few problems, and of many only those that someone tried.
  std::vector<std::string> problems_worth_showing() const;
};

}  // namespace judge
