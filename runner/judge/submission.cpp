#include "judge/submission.h"

#include <algorithm>

#include "base/document.h"
#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

Verdict declared_verdict(const Source& source, Syntax syntax) {
  if (!contains(lowercase(source.text), "judge")) return Verdict::Accepted;
  const std::string comments = lowercase(only_comments(source.text, syntax));
  const std::vector<std::string_view> tokens = tokens_of(comments);
  const std::initializer_list<std::string_view> lead = {"judge", ":", "expect"};
  const auto found = std::search(tokens.begin(), tokens.end(), lead.begin(), lead.end());
  if (found == tokens.end()) return Verdict::Accepted;
  const std::string_view word = tokens.end() - found > 3 ? found[3] : found[2];
  if (const std::optional<Verdict> verdict = parse_verdict(word)) return *verdict;
  const Document document{display_path(source.path), source.text};
  throw InputError(
      document.point_at(static_cast<size_t>(word.data() - comments.data()),
                        "\"judge: expect\" needs a verdict: AC, WA, TLE, MLE, OLE, RE or CE"));
}

}  // namespace

Solution Solution::read(const fs::path& file) {
  Solution solution{Source::read(file), language_of(file)};
  if (solution.language == nullptr) {
    std::vector<std::string> known;
    for (const Language* language : all_languages()) {
      for (const std::string_view extension : language->extensions()) known.emplace_back(extension);
    }
    throw InputError("{}: a solution's name must end in one of {}", display_path(file),
                     join(known, " "));
  }
  solution.expected = declared_verdict(solution.source, solution.language->syntax());
  return solution;
}

std::optional<std::string> Submission::reason_to_skip() const {
  if (solution.language->is_starter(solution.source.text, package->problem.signature)) {
    return "it is still the untouched starter; write your solution in it";
  }
  return solution.language->find_missing_tool();
}

}  // namespace judge
