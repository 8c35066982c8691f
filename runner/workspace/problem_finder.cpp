#include "workspace/problem_finder.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "formats/json/problem_file.h"
#include "formats/json/text_cases.h"
#include "workspace/library.h"

namespace judge {
namespace {

// Searching a problem.json is far quicker than parsing it. An escape could hide any name.
bool may_hold(std::string_view folded_text, const std::string& name) {
  return contains(folded_text, '"' + name + '"') || contains(folded_text, "\\u00");
}

// Of the matches that `group_of` puts together, keeps those with the highest score.
template <class GroupOf, class ScoreOf>
void keep_best(std::vector<ProblemMatch>& matches, const GroupOf& group_of,
               const ScoreOf& score_of) {
  std::map<std::string, size_t> best;
  for (const ProblemMatch& match : matches)
    best[group_of(match)] = std::max(best[group_of(match)], score_of(match));
  std::erase_if(matches,
                [&](const ProblemMatch& match) { return score_of(match) < best[group_of(match)]; });
}

std::string one_group(const ProblemMatch& /*match*/) {
  return "";
}

// Whether the name is a word of the text, or several in a row, as in "0001.two-sum" or "shelf_v2".
bool has_as_words(std::string text, const std::string& folded) {
  std::ranges::replace_if(
      text, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  const std::vector<std::string> words = split_words(lowercase(text));
  for (size_t first = 0; first < words.size(); ++first) {
    std::string run;
    for (size_t i = first; i < words.size() && run.size() < folded.size(); ++i) run += words[i];
    if (run == folded) return true;
  }
  return false;
}

// 0 if it is not there. A length, as a path that names "house-robber-ii" names "house-robber" too.
size_t length_of_name_in(const fs::path& path, const ProblemMatch& match) {
  const std::string name = folded_name(match.folder.filename().native());
  if (has_as_words(path, name)) return name.size();
  // "house-robber-2" may be the sequel or a second try, so it names both alike.
  const std::string sequel = with_digit_for_numeral(match.folder.filename().native());
  return has_as_words(path, sequel) ? sequel.size() - 1 : 0;
}

// "problemB", and "Task - B", lose their first word.
std::string without_lead(const std::string& name) {
  static const LazyRE2 lead{"(?i)^(problem|task|solution)"};
  return replace_matches(name, lead, "");
}

// As "B", "problemB.zip", "B - Twice" and "B (1)" do.
bool folder_names(const fs::path& folder, const ProblemMatch& match) {
  static const LazyRE2 archive{R"((?i)\.(zip|tar|tar\.gz|tgz|7z|rar)$)"};
  static const LazyRE2 title{R"((( -|[.:]) | \(|_).*|-\d\d?$)"};
  const std::string name = folded_name(match.folder.filename().native());
  const auto is_name = [&](const std::string& text) {
    return folded_name(text) == name || folded_name(without_lead(text)) == name;
  };
  const std::string whole = replace_matches(folder.native(), archive, "");
  return !contains(whole, "++") && (is_name(whole) || is_name(replace_matches(whole, title, "")));
}

size_t length_of_name_in_stem(std::string stem, const ProblemMatch& match) {
  static const LazyRE2 article{"^([A-Za-z][ ._-].*[ _-])a([ _-])"};  // "B - Reverse a String"
  stem = replace_matches(stem, article, R"(\1\2)");
  const std::string name = folded_name(match.folder.filename().native());
  return has_as_words(stem, name) || has_as_words(without_lead(stem), name) ? name.size() : 0;
}

// Many of LeetCode's problems share a method's name, and the workspace may have only one of them.
void refuse_other_problem(const ProblemMatch& match, const Solution& solution,
                          const fs::path& root) {
  const std::string name = match.folder.filename();
  const std::string number = problem_number_in(solution.source.path.lexically_relative(root), name);
  const std::string code = only_code(solution.source.text, solution.language->syntax());
  const std::vector<Parameter>& parameters = match.signature.parameters();
  std::string cause;
  if (!number.empty() && !match.number.empty() && number != match.number) {
    cause =
        fmt::format("its path names problem {}, but its method is that of {}, which is problem {}",
                    number, name, match.number);
  } else if (std::ranges::count(parameters, tree_type, &Parameter::type) > 0 &&
             contains(code, "children") && !contains(code, "left") && !contains(code, "right")) {
    cause = fmt::format(
        "its nodes have children, but its method is that of {}, which has a binary tree", name);
  }
  if (cause.empty()) return;
  throw InputError("{}: {}. Import its own problem, or choose with --problem",
                   display_path(solution.source.path), cause);
}

}  // namespace

fs::path ProblemFinder::find(const Solution& solution) {
  const fs::path folder = solution.source.path.parent_path();
  const std::string file = display_path(solution.source.path);
  if (!workspace_.exists()) {
    const Workspace its_own = Workspace::around(folder);
    if (its_own.exists()) return ProblemFinder(its_own).find(solution);
  }
  if (fs::path namesake = workspace_.problem_folder(folder.filename()); is_problem_folder(namesake))
    return namesake;
  std::vector<ProblemMatch> found = matches(solution);
  const auto is_its_class = [](const ProblemMatch& match) {
    return match.has_method && !match.signature.site->runs_programs;
  };
  const auto has_program_tests = [](const fs::path& own) {
    return has_only_tests(own) ||
           (is_problem_folder(own) && load_problem(own).signature.site->runs_programs);
  };
  if (std::ranges::none_of(found, is_its_class) && has_program_tests(folder) &&
      Definitions(solution).may_be_program)
    return normal_folder(folder);
  // Saving a case made these, so they take a file no more readily than the library does.
  std::erase_if(found, [](const ProblemMatch& match) { return match.is_from_library; });
  keep_best(found, one_group,
            [&](const ProblemMatch& match) { return length_of_name_in_path(match, solution); });
  if (const std::optional<fs::path> folder_in_library = find_in_library(solution, found))
    return *folder_in_library;
  if (found.size() == 1) {
    refuse_other_problem(found[0], solution, workspace_.root);
    return found[0].folder;
  }
  if (!workspace_.exists()) {
    throw InputError(
        "{}: no folder here or above has testdata/, and it is for no problem of the library. Give "
        "--problem NAME|DIR, or start with `judge import`",
        file);
  }
  std::vector<fs::path> candidates = found.empty() ? problem_folders() : std::vector<fs::path>();
  for (const ProblemMatch& match : found) candidates.push_back(match.folder);
  throw InputError("{}: it defines the class of {}. Choose with --problem, among: {}{}", file,
                   found.empty() ? "no problem" : "several problems",
                   list_problem_names(candidates), unreadable_);
}

// The workspace goes first, unless all that it has are other problems of the site.
std::optional<fs::path> ProblemFinder::find_in_library(const Solution& solution,
                                                       const std::vector<ProblemMatch>& own) const {
  const auto is_surely_own = [&](const ProblemMatch& match) {
    return match.has_method && match.number.empty() && !match.signature.site->runs_programs;
  };
  if (std::ranges::any_of(own, is_surely_own) || !unreadable_.empty()) return std::nullopt;
  const LibraryMatches found(solution);
  if (!found.certain) {
    if (!own.empty() || found.possible.empty()) return std::nullopt;
    throw InputError(
        "{}: its name and its method do not tell its problem for certain. Choose with --problem; "
        "the library has: {}",
        display_path(solution.source.path), list_problem_names(found.possible));
  }
  const ProblemMatch& match = *found.certain;
  const auto goes_first = [&](const ProblemMatch& other) {
    const size_t named = length_of_name_in_path(other, solution);
    return other.number == match.number || other.folder.filename() == match.folder.filename() ||
           (other.has_method && !found.is_named_by_file) ||
           (named > 0 && named >= length_of_name_in_path(match, solution));
  };
  if (std::ranges::any_of(own, goes_first)) return std::nullopt;
  const fs::path namesake = workspace_.problem_folder(match.folder.filename());
  return is_problem_folder(namesake) ? namesake : match.folder;
}

std::vector<ProblemMatch> ProblemFinder::matches(const Solution& solution, const fs::path& root) {
  const Definitions defined(solution);
  const fs::path path =
      solution.source.path.lexically_relative(root.empty() ? workspace_.root : root);
  std::vector<ProblemMatch> found = find_by_class(solution, defined);
  if (std::ranges::none_of(found, &ProblemMatch::has_method)) {
    if (std::vector<ProblemMatch> programs = find_programs(path, defined); !programs.empty())
      return programs;
  }
  const auto class_of = [](const ProblemMatch& match) { return match.signature.class_name; };
  keep_best(found, one_group, [](const ProblemMatch& match) { return size_t{match.has_method}; });
  keep_best(found, class_of, [&](const ProblemMatch& match) {
    return size_t{!match.number.empty() &&
                  problem_number_in(path, match.folder.filename().native()) == match.number};
  });
  for (const fs::path& part : path) {
    std::vector<ProblemMatch> named = found;
    keep_best(named, class_of,
              [&](const ProblemMatch& match) { return length_of_name_in(part, match); });
    for (ProblemMatch& match : found)
      match.is_named |= length_of_name_in(part, match) > 0 &&
                        std::ranges::count(named, match.folder, &ProblemMatch::folder) > 0;
  }
  keep_best(found, class_of, [](const ProblemMatch& match) { return size_t{match.is_named}; });
  keep_best(found, class_of, [&](const ProblemMatch& match) {
    return match.is_named ? 0 : defined.shared_parameters(match.signature);
  });
  return found;
}

// A program has no class to tell its problem, so its path must, unless there is only one problem.
std::vector<ProblemMatch> ProblemFinder::find_programs(const fs::path& path,
                                                       const Definitions& defined) {
  const std::vector<fs::path>& folders = problem_folders();
  std::vector<ProblemMatch> found;
  size_t longest = 1;
  for (size_t i = 0; i < folders.size() && defined.may_be_program; ++i) {
    if (!contains(folded_texts_[i], R"("style""program")")) continue;
    found.push_back({.folder = folders[i],
                     .signature = program_signature(),
                     .has_method = true,
                     .is_named = true});
    longest = std::max(longest, length_of_name_in_stem(path.stem(), found.back()));
  }
  // Of a file outside the workspace, only its own folder counts.
  const fs::path above =
      path.native().starts_with("..") ? path.parent_path().filename() : path.parent_path();
  std::erase_if(found, [&](const ProblemMatch& match) {
    return folders.size() > 1 && length_of_name_in_stem(path.stem(), match) < longest &&
           std::none_of(above.begin(), above.end(),
                        [&](const fs::path& folder) { return folder_names(folder, match); });
  });
  return found;
}

const std::vector<fs::path>& ProblemFinder::problem_folders() {
  if (!folders_) folders_ = workspace_.problem_folders();
  return *folders_;
}

// Parses the problems that name one of its classes, but stops at those that name one of its
// functions too if any of them fits.
std::vector<ProblemMatch> ProblemFinder::find_by_class(const Solution& solution,
                                                       const Definitions& defined) {
  const std::vector<fs::path>& folders = problem_folders();
  for (size_t i = folded_texts_.size(); i < folders.size(); ++i) {
    const std::string text = try_read_file(folders[i] / "problem.json").value_or("");
    folded_texts_.push_back(
        folded_name(fmt::format("{}\"{}\"", text, folders[i].filename().native())));
  }
  std::vector<fs::path> likely;
  std::vector<fs::path> unlikely;
  for (size_t i = 0; i < folders.size(); ++i) {
    const auto is_named = [&](const std::string& name) { return may_hold(folded_texts_[i], name); };
    if (std::ranges::none_of(defined.classes, is_named)) continue;
    const bool names_function = std::ranges::any_of(
        defined.functions, [&](const auto& function) { return is_named(function.first); });
    (names_function ? likely : unlikely).push_back(folders[i]);
  }

  std::vector<ProblemMatch> found;
  const auto try_problem = [&](const fs::path& folder) {
    Signature signature{folder.filename()};  // the best guess, if its problem.json is broken
    std::string number;
    bool is_from_library = false;
    try {
      Problem problem = load_problem(folder);
      signature = std::move(problem.signature);
      number = problem.origin.number;
      is_from_library = problem.mimics_site && library_problem(folder.filename());
    } catch (const InputError& error) {
      unreadable_ = fmt::format("\n{}", error.what());
    }
    if (solution.language->defines_class(solution.source.text, signature.class_name))
      found.push_back(
          {folder, signature, defined.has_method_of(signature), number, is_from_library});
  };
  unreadable_.clear();
  for (const fs::path& folder : likely) try_problem(folder);
  if (std::ranges::any_of(found, [](const ProblemMatch& match) { return match.has_method; }))
    return found;
  for (const fs::path& folder : unlikely) try_problem(folder);
  return found;
}

std::string with_digit_for_numeral(std::string_view slug) {
  for (const auto& [numeral, digit] : {std::pair("-ii", "2"), {"-iii", "3"}, {"-iv", "4"}}) {
    if (slug.ends_with(numeral)) return folded_name(slug.substr(0, slug.rfind('-'))) + digit;
  }
  return folded_name(slug);
}

size_t ProblemFinder::length_of_name_in_path(const ProblemMatch& match,
                                             const Solution& solution) const {
  return length_of_name_in(solution.source.path.lexically_relative(workspace_.root), match);
}

}  // namespace judge
