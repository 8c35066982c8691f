#include "commands/scoreboard/hand_ins.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/error.h"
#include "base/interrupt.h"
#include "source/declarations.h"

namespace judge {
namespace {

// Whether they differ in at most two letters that are added, left out or changed; one, if short.
bool is_nearly(std::string_view name, std::string_view wanted) {
  const size_t allowed = wanted.size() < 3 ? 0 : wanted.size() < 5 ? 1 : 2;
  if (name.size() > wanted.size() + allowed) return false;
  std::vector<size_t> distances(wanted.size() + 1);
  std::iota(distances.begin(), distances.end(), 0);
  for (const char letter : name) {
    size_t diagonal = distances[0]++;
    for (size_t i = 1; i <= wanted.size(); ++i) {
      const size_t changed = diagonal + (letter == wanted[i - 1] ? 0 : 1);
      diagonal =
          std::exchange(distances[i], std::min({changed, distances[i] + 1, distances[i - 1] + 1}));
    }
  }
  return distances.back() <= allowed;
}

// "" if none of its classes has the signature's last method.
std::string owner_of_method(const Solution& solution, const Signature& signature) {
  for (const DeclaredClass& declared :
       solution.language->syntax().read_classes(solution.source.text)) {
    if (std::ranges::count(declared.methods, signature.methods.back().name, &DeclaredMethod::name) >
        0)
      return declared.name;
  }
  return "";
}

// A problem that is named by its folder takes the place of the workspace's of that name.
std::vector<fs::path> with_other_problems(std::vector<fs::path> folders,
                                          const Workspace& workspace) {
  std::set<fs::path> names;
  for (const fs::path& folder : folders) names.insert(folder.filename());
  for (fs::path& folder : workspace.problem_folders()) {
    if (!names.contains(folder.filename())) folders.push_back(std::move(folder));
  }
  return folders;
}

std::string not_in_table(const std::vector<fs::path>& problems) {
  return fmt::format("it is for {}, which --problem does not name", list_problem_names(problems));
}

class HandInSorter {
 public:
  HandInSorter(fs::path folder, ContestProblems& problems)
      : folder_(std::move(folder)), problems_(problems) {}

  HandIns sort() {
    look_through(folder_);
    for (const auto& [file, reason] : unfit_) {
      if (!helpers_.contains(file) && !place_by_header(file) && !place_by_near_class(file) &&
          !place_by_name(file) && !place_as_only_program(file))
        leave_out(file,
                  is_beside_java(file) ? reason + "; a Java solution must be one file" : reason);
    }
    for (const fs::path& file : other_files_) {
      if (!helpers_.contains(file))
        leave_out(file, "it is no " + language_titles("or") + " source");
    }
    return std::move(hand_ins_);
  }

 private:
  struct Unfit {
    fs::path source;
    std::string reason;
  };

  void look_through(const fs::path& entry) {
    throw_if_interrupted();
    std::error_code ignored;
    try {
      if (entry != folder_ && fs::is_symlink(entry, ignored)) {
        // A folder that it may lead to within is looked through under its own name.
        if (!lies_within(fs::weakly_canonical(entry, ignored),
                         fs::weakly_canonical(folder_, ignored)))
          return leave_out(entry, "it is a link that leads out of the contestant's folder");
        if (is_folder(entry)) return;
      }
      if (!is_folder(entry)) return consider(entry);
      for (const fs::path& child : list_folder(entry)) {
        if (!is_made_by_tool(child)) look_through(child);
      }
    } catch (const InputError& error) {
      leave_out(entry, error.what());
    }
  }

  void consider(const fs::path& file) {
    if (const std::optional<std::string> why = why_unsupported(file)) return leave_out(file, *why);
    if (language_of(file) == nullptr) return other_files_.push_back(file);
    std::error_code error;
    if (fs::file_size(file, error) > max_hand_in_bytes && !error)
      return leave_out(file, "it is larger than the limit of 1 MB");
    const Solution solution = Solution::read_undeclared(file);
    std::vector<ProblemMatch> matches = problems_.finder.matches(solution, folder_);
    // Any of LeetCode's problems has the class Solution.
    std::erase_if(matches, [](const ProblemMatch& match) {
      return !match.signature.site->names_class_after_problem && !match.has_method;
    });
    if (matches.empty()) return unfit_.push_back({file, why_no_problem_fits()});
    for (const fs::path& helper : solution.language->companions(solution.source))
      helpers_.insert(helper.lexically_normal());

    std::vector<fs::path> others;
    std::erase_if(matches, [&](const ProblemMatch& match) {
      if (problems_.in_table.contains(match.folder)) return false;
      others.push_back(match.folder);
      return true;
    });
    if (matches.empty()) return leave_out(file, not_in_table(others));

    // One file may hold the classes of several problems, but a class is for only one, unless its
    // path names more. Then it is tried on each.
    std::set<std::string> classes;
    for (const ProblemMatch& match : matches) classes.insert(match.signature.class_name);
    if (classes.size() < matches.size() && !std::ranges::all_of(matches, &ProblemMatch::is_named))
      return unfit_.push_back({file, "it fits several problems; name it after one"});
    for (const ProblemMatch& match : matches) {
      hand_ins_.files[match.folder].push_back(file);
      if (!solution.language->is_starter(solution.source.text, match.signature))
        tried_.insert(match.folder);
    }
  }

  std::string why_no_problem_fits() const {
    std::vector<fs::path> unreadable;
    unreadable.reserve(problems_.unreadable.size());
    for (const auto& entry : problems_.unreadable) unreadable.push_back(entry.first);
    if (unreadable.empty()) {
      const auto is_program = [](const auto& each) {
        return each.second.signature.site->runs_programs;
      };
      return std::ranges::any_of(problems_.readable, is_program)
                 ? "it fits no problem; name a program after its problem"
                 : "it has no problem's class and method";
    }
    return fmt::format("it may be for {}, whose problem.json cannot be read",
                       list_problem_names(unreadable));
  }

  // A class's methods may lie in a source that includes its header.
  bool place_by_header(const fs::path& file) {
    const Solution solution = Solution::read_undeclared(file);
    if (!solution.language->syntax().has_static_types) return false;
    bool is_placed = false;
    for (const fs::path& header : solution.language->companions(solution.source)) {
      for (auto& [problem, files] : hand_ins_.files) {
        if (std::ranges::count(files, header.lexically_normal()) == 0) continue;
        files.push_back(file);
        is_placed = true;
      }
    }
    return is_placed;
  }

  // A class with a slip in its name, or with the problem's method, is still the contestant's try.
  bool place_by_near_class(const fs::path& file) {
    const Solution solution = Solution::read_undeclared(file);
    const Definitions defined(solution);
    std::vector<std::pair<fs::path, std::string>> near;
    int best = 0;
    for (const auto& [folder, problem] : problems_.readable) {
      const Signature& signature = problem.signature;
      const std::string& wanted = signature.class_name;
      if (signature.site->runs_programs ||
          solution.language->defines_class(solution.source.text, wanted))
        continue;
      const std::set<std::string_view> classes =
          defined_classes(solution.source.text, solution.language->syntax());
      const bool has_method = defined.has_method_of(signature);
      if (!has_method && !signature.site->names_class_after_problem) continue;
      const auto slip = std::ranges::find_if(classes, [&](std::string_view name) {
        return is_nearly(folded_name(name), folded_name(wanted));
      });
      const std::string name = slip != classes.end() ? std::string(*slip)
                               : has_method          ? owner_of_method(solution, signature)
                                                     : "";
      const int likeness = (folded_name(name) == folded_name(wanted) ? 4 : 0) +
                           (has_method ? 2 : 0) + (slip != classes.end() ? 1 : 0);
      if (name.empty() || likeness < best) continue;
      if (likeness > std::exchange(best, likeness)) near.clear();
      near.emplace_back(folder,
                        fmt::format("Its class is called {}; rename it to {}.", name, wanted));
    }
    if (near.size() != 1) return false;
    hand_ins_.files[near[0].first].push_back(file);
    hand_ins_.hints[file] = near[0].second;
    return true;
  }

  // So is a file that is named after its problem.
  bool place_by_name(const fs::path& file) {
    for (const fs::path& problem : problems_.finder.problem_folders()) {
      if (folded_name(file.stem().native()) != folded_name(problem.filename().native()) ||
          tried_.contains(problem))
        continue;
      if (problems_.in_table.contains(problem)) {
        hand_ins_.files[problem].push_back(file);
      } else {
        leave_out(file, not_in_table({problem}));
      }
      return true;
    }
    return false;
  }

  bool place_as_only_program(const fs::path& file) {
    if (problems_.in_table.size() != 1 || problems_.readable.empty()) return false;
    const auto& [folder, problem] = *problems_.readable.begin();
    if (!problem.signature.site->runs_programs ||
        !Definitions(Solution::read_undeclared(file)).may_be_program)
      return false;
    hand_ins_.files[folder].push_back(file);
    return true;
  }

  bool is_beside_java(const fs::path& file) const {
    const auto is_java = [](const fs::path& each) { return each.extension() == ".java"; };
    return is_java(file) && std::ranges::any_of(hand_ins_.files, [&](const auto& problem) {
             return std::ranges::any_of(problem.second, is_java);
           });
  }

  void leave_out(const fs::path& file, std::string reason) {
    hand_ins_.unused.push_back({file.lexically_relative(folder_), std::move(reason)});
  }

  fs::path folder_;
  ContestProblems& problems_;
  HandIns hand_ins_;
  std::set<fs::path> tried_;  // the problems that have more than a starter
  std::vector<Unfit> unfit_;
  std::vector<fs::path> other_files_;
  std::set<fs::path> helpers_;  // that a submission includes or imports
};

}  // namespace

bool is_made_by_tool(const fs::path& entry) {
  const std::string name = entry.filename();
  if (name == "__MACOSX" || name == "__pycache__" || name == "CMakeFiles" || name == "node_modules")
    return true;
  // After `python -m venv .`, the contestant's own files lie beside these.
  constexpr std::array of_environment = {"pyvenv.cfg", "bin", "etc", "include", "Include", "lib",
                                         "lib64",      "Lib", "man", "Scripts", "share"};
  std::error_code ignored;
  return std::ranges::find(of_environment, name) != of_environment.end() &&
         fs::exists(entry.parent_path() / "pyvenv.cfg", ignored);
}

ContestProblems::ContestProblems(const Workspace& workspace, const std::vector<fs::path>& columns)
    : in_table(columns.begin(), columns.end()),
      finder(workspace, with_other_problems(columns, workspace)) {
  for (const fs::path& folder : columns) {
    try {
      readable[folder] = workspace.open_package(folder).problem;
    } catch (const InputError& error) {
      unreadable[folder] = error.what();
    }
  }
}

HandIns sort_hand_ins(const fs::path& folder, ContestProblems& problems) {
  return HandInSorter(folder, problems).sort();
}

}  // namespace judge
