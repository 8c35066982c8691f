// Solutions that stand alone, and the problems of the workspace that their paths name.
#include <algorithm>

#include "base/pattern.h"
#include "base/text.h"
#include "commands/import/formats/leetcode/leetcode_paths.h"
#include "commands/import/inputs.h"
#include "formats/leetcode/editor_file.h"
#include "language/language.h"
#include "workspace/definitions.h"

namespace judge {
namespace {

// The file's own name, and those of two folders.
constexpr int named_levels = 3;

// Of a folder's title and its problem's, if the folder's number is to count.
constexpr size_t min_shared_letters = 4;

// Of "0042. Trapping Rain Water", "s0042_trapping_rain_water", "3sum", "two-sum-2" or "42-2".
struct NameInPath {
  explicit NameInPath(const std::string& part) : whole(part) {
    static const LazyRE2 numbered{
        R"((?i)^(?:\[|_|(?:leetcode|lc|problem|solution|[pqs])[-_ ]?)?0*(\d+)(.*))"};
    static const LazyRE2 date_or_range{R"(^\d+[-_.]\d\d)"};
    const Match match = has_match(part, date_or_range) ? Match() : find_match(part, numbered);
    number = match[1];
    title = match[2];
  }

  // As in "2.py" or "Solution2.java".
  bool may_count_attempts() const { return number.size() == 1 && folded_name(title).empty(); }

  std::string whole;
  std::string number;
  std::string title;  // what follows the number
};

// "House Robber 2" is not taken for a second attempt, as it may be the sequel.
const KnownProblem* problem_titled(const std::string& title, const KnownProblems& known) {
  static const LazyRE2 attempt{R"(([-_ ]v\d| ?\(\d\))$)"};
  auto found = known.by_words.find(folded_name(title));
  if (found == known.by_words.end())
    found = known.by_words.find(folded_name(replace_matches(title, attempt, "")));
  return found == known.by_words.end() ? nullptr : found->second;
}

// Whether the path adds a numeral to the problem's title, or ends in another problem's number.
bool names_a_sequel(const fs::path& file, const KnownProblem& problem) {
  static const LazyRE2 after_title{"^(ii|iv|vi|ix|[vx2-5]$)"};
  static const LazyRE2 ending{R"((?i)(?:^|[-_ .])(ii+|iv)$|[a-z][-_ ]?0*([1-9]\d{1,3})$)"};
  const std::string title = folded_name(problem.folder);
  const fs::path path = fs::path(file).replace_extension();
  for (const fs::path& part : {path.filename(), path.parent_path().filename()}) {
    const std::string name = folded_name(part.native());
    const size_t start = name.find(title);
    const std::string rest = start == std::string::npos ? "" : name.substr(start + title.size());
    if (has_match(rest, after_title) || (rest == "i" && title.ends_with('i'))) return true;
    const Match end = find_match(part.native(), ending);
    // A folder may well be "week 12".
    const std::string numeral = lowercase(end[1]).append(part == path.filename() ? end[2] : "");
    if (!title.ends_with(numeral) && numeral != problem.number) return true;
  }
  return false;
}

// The innermost part of the path that names a problem decides, even if that one is not here. Its
// whole name goes before a number, which "3sum" seems to have.
std::vector<const KnownProblem*> problems_named(const fs::path& file, const KnownProblems& known) {
  std::vector<const KnownProblem*> named;
  const KnownProblem* by_digit = nullptr;
  fs::path path = fs::absolute(file).lexically_normal().replace_extension();
  for (int level = 0; level < named_levels && named.empty(); ++level, path = path.parent_path()) {
    const NameInPath name(path.filename());
    // A sequel often has the title of the first of its series, and only its own number.
    const KnownProblem* titled = problem_titled(name.title, known);
    named = {problem_titled(name.whole, known),
             titled != nullptr && titled->number.empty() ? titled : nullptr};
    const auto numbered = known.by_number.find(name.number);
    const std::string title = folded_name(name.title).substr(0, min_shared_letters);
    if (numbered != known.by_number.end() &&
        (level == 0 || folded_name(numbered->second->folder).starts_with(title)))
      (name.may_count_attempts() ? by_digit : named.emplace_back()) = numbered->second;
    std::erase(named, nullptr);
    if (!name.number.empty() && !name.may_count_attempts() && (level == 0 || title.empty()))
      return named;
  }
  return named.empty() && by_digit != nullptr ? std::vector{by_digit} : named;
}

}  // namespace

std::vector<ImportedProblem> solutions_of_known_problems(const std::vector<fs::path>& files,
                                                         ImportContext& context) {
  std::vector<ImportedProblem> solved;
  for (const fs::path& file : files) {
    const Language* language = language_of(file);
    const std::vector<const KnownProblem*> named =
        language == nullptr ? decltype(named)() : problems_named(file, context.known());
    if (named.empty()) continue;
    const std::string text = read_input(file).text;
    const std::string_view code = submitted_part(text);
    const Definitions defined(Solution{{file, std::string(code)}, language});
    const auto problem = std::ranges::find_if(named, [&](const KnownProblem* each) {
      return !names_a_sequel(file, *each) && defined.has_method_of(each->signature) &&
             language->defines_class(code, each->signature.class_name);
    });
    if (problem == named.end()) continue;
    ImportedProblem& imported = solved.emplace_back(
        ImportedProblem{.source = file, .folder = (*problem)->folder, .has_statement = false});
    imported.statement.problem.signature = (*problem)->signature;
    add_solution(file, text, imported);
    if (code.size() < text.size()) imported.solutions.back().text = code;
  }
  return solved;
}

}  // namespace judge
