#include "commands/generate/answers.h"

#include <map>

#include "base/error.h"
#include "base/file_draft.h"
#include "commands/generate/generate.h"
#include "formats/json/case_file.h"
#include "formats/json/text_cases.h"
#include "json/reader.h"
#include "search/input_runner.h"
#include "search/stored_cases.h"

namespace judge {
namespace {

struct StoredSet {
  fs::path file;
  Document document;
  std::vector<Case> cases;
  std::map<size_t, Value> answers;  // the new ones, by the case's index
};

bool is_to_be_answered(const Case& test) {
  // A search gives its cases no names.
  return test.lacks_answer || test.is_generated ||
         (is_written_by_search(test.set) && test.label.empty());
}

// The usual check of a reference leaves these out.
void check_on_streamed(const SearchSetup& setup, const std::vector<Case>& vouched) {
  Runner runner(setup.judge, setup.package, setup.references.members[0].program);
  for (const Case& test : vouched) {
    if (!test.is_streamed()) continue;
    const CaseResult result = runner.run_case(test);
    if (is_failure(result.verdict) && !result.is_over_limit)
      throw UntrustedReference(setup.package.problem, test, result);
  }
}

class Answerer {
 public:
  explicit Answerer(const SearchSetup& setup)
      : setup_(setup), referee_(setup.judge, setup.package), runner_(setup) {}

  // Nothing if the case is to stay as it is.
  std::optional<Value> answer(const Case& test) {
    const auto leave = [&](const std::string& cause) {
      summary.left.push_back(test.name() + ": " + cause);
      return std::nullopt;
    };
    if (const auto violation = referee_.find_violation(test.arguments))
      return leave("it breaks the constraints: " + *violation);
    const TimeShares whole_limit{{1}};
    InputResult result = runner_.run(test.input(), whole_limit);
    if (result.expected()) runner_.cross_check(result, whole_limit);
    if (!result.is_valid()) return leave(result.objection);
    if (!result.expected()) return leave("the reference breaks a limit on it");
    if (test.lacks_answer) {
      ++summary.filled;
    } else if (*result.expected() == test.expected) {
      ++summary.confirmed;
      return std::nullopt;
    } else {
      summary.renewed.push_back({test.name(), test.expected, *result.expected()});
    }
    return *result.expected();
  }

  // For a program's .in file that has no answer beside it.
  void write_answer(const Case& test) {
    const Package& package = setup_.package;
    const fs::path file = package.folder / test.set / (test.label + ".ans");
    if (!test.is_streamed()) {
      if (const std::optional<Value> text = answer(test)) write_file(file, text->as<std::string>());
      return;
    }
    const auto& program = setup_.references.members[0].program;
    Caller caller(setup_.judge, program, package.problem.signature,
                  setup_.judge.limits(package.problem, program->syntax()));
    if (const CaseResult run = caller.call_on_file(test.input_file);
        run.verdict != Verdict::Accepted)
      return summary.left.push_back(test.name() + ": the reference fails on it: " + run.detail);
    FileDraft draft(file);
    for (size_t offset = 0; offset < caller.output().size(); offset += megabyte)
      draft.append(caller.output().read(offset, megabyte));
    draft.commit();
    ++summary.filled;
  }

  Answering summary;

 private:
  const SearchSetup& setup_;
  Referee referee_;
  InputRunner runner_;
};

}  // namespace

Answering answer_cases(Judge& judge, const Package& package, const fs::path& reference) {
  const Signature& signature = package.problem.signature;
  const FolderLock lock(package.folder);
  std::vector<StoredSet> sets;
  std::vector<Case> vouched;
  Referee referee(judge, package);
  for (const fs::path& file : list_case_files(package.folder)) {
    StoredSet& set = sets.emplace_back(StoredSet{file, read_json_document(file)});
    set.cases = parse_cases(set.document, file.stem(), signature, Answers::Optional);
    for (const Case& test : set.cases) {
      if (!is_to_be_answered(test) && !referee.find_violation(test.arguments))
        vouched.push_back(test);
    }
  }
  std::vector<Case> lone_inputs;
  if (signature.site->runs_programs) {
    const RuleBook book(package.problem);
    for (const fs::path& folder : list_case_folders(package.folder)) {
      for (const Case& test : load_text_cases(folder, book, Answers::Optional)) {
        if (test.lacks_answer) {
          lone_inputs.push_back(test);
        } else if (test.is_streamed() || !referee.find_violation(test.arguments)) {
          vouched.push_back(test);
        }
      }
    }
  }
  const SearchSetup setup{judge, package, required_reference(judge, package, reference, vouched)};
  const auto& program = setup.references.members[0].program;
  const auto needs_layout = [](const Case& test) {
    return is_to_be_answered(test) && test.spelled.empty();
  };
  if (std::ranges::any_of(
          sets, [&](const StoredSet& set) { return std::ranges::any_of(set.cases, needs_layout); }))
    refuse_if_spelling_matters(judge, package, program, vouched);
  if (std::ranges::any_of(lone_inputs, &Case::is_streamed)) check_on_streamed(setup, vouched);
  Answerer answerer(setup);
  for (StoredSet& set : sets) {
    for (const Case& test : set.cases) {
      if (!is_to_be_answered(test)) continue;
      if (std::optional<Value> answer = answerer.answer(test))
        set.answers.emplace(test.index, std::move(*answer));
    }
  }
  std::erase_if(sets, [](const StoredSet& set) { return set.answers.empty(); });
  for (StoredSet& set : sets) {
    set.document.text = with_answers(set.document.text, set.answers);
    if (set.document.text.size() > max_json_bytes) {
      throw InputError("{}: it would grow past the limit of {} MB; split it", set.document.name,
                       max_json_bytes / megabyte);
    }
    parse_cases(set.document, set.file.stem(), signature, Answers::Optional);  // it must read back
  }
  for (const StoredSet& set : sets) write_file(set.file, set.document.text);
  for (const Case& test : lone_inputs) answerer.write_answer(test);
  return std::move(answerer.summary);
}

}  // namespace judge
