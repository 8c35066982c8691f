// Telling which problem a solution is for.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/file.h"
#include "workspace/definitions.h"
#include "workspace/workspace.h"

namespace judge {

// A problem whose class a solution defines.
struct ProblemMatch {
  fs::path folder;
  Signature signature;
  bool has_method = false;
  std::string number;            // on its site, if it has one
  bool is_from_library = false;  // or a copy of such a problem
  bool is_named = false;         // by the path
};

// Reads the problems once, however many solutions it is asked about.
class ProblemFinder {
 public:
  // Among these problems' folders, or else among all of the workspace.
  explicit ProblemFinder(Workspace workspace, std::optional<std::vector<fs::path>> problems = {})
      : workspace_(std::move(workspace)), folders_(std::move(problems)) {}

  // The problem that the solution's folder is named after, or else its only match, here or in
  // the library. Throws an InputError that lists the candidates.
  fs::path find(const Solution& solution);

  // If it has the method of some, only those. Where problems share a class, as nearly all of
  // LeetCode's share Solution, the number or the name in the file's path decides, and then the
  // names of the parameters.
  // Only the path below `root` counts, or by default that within the workspace.
  std::vector<ProblemMatch> matches(const Solution& solution, const fs::path& root = {});

  // The same, before the path and the parameters have decided anything.
  std::vector<ProblemMatch> find_by_class(const Solution& solution, const Definitions& defined);

  const std::vector<fs::path>& problem_folders();

 private:
  std::vector<ProblemMatch> find_programs(const fs::path& path, const Definitions& defined);
  std::optional<fs::path> find_in_library(const Solution& solution,
                                          const std::vector<ProblemMatch>& own) const;
  size_t length_of_name_in_path(const ProblemMatch& match, const Solution& solution) const;

  Workspace workspace_;
  std::optional<std::vector<fs::path>> folders_;
  std::vector<std::string> folded_texts_;  // of each one's problem.json
  std::string unreadable_;                 // what is wrong with one that might have matched
};

// A folded name: "houserobber2" for house-robber-ii.
std::string with_digit_for_numeral(std::string_view slug);

// "lc0559-bush.py" has the digits "0559" and the title "bush", folded.
struct NumberedName {
  std::string digits;  // none if the name does not begin with a number
  std::string title;

  std::string number() const {
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
  }
};

NumberedName split_number(const std::string& name);

// The problem's number in a path such as "0559.deepest-leaf/Solution.java".
// Without leading zeros, from the innermost name that has one. "" if there is none, or if a name is
// just `slug` after a number, which may be a course's own. Years, the sizes of collections, and the
// small numbers of days and attempts do not count.
std::string problem_number_in(const fs::path& path, std::string_view slug);

}  // namespace judge
