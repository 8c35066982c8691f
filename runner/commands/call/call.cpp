#include "commands/call/call.h"

#include <algorithm>

#include "base/document.h"
#include "base/error.h"
#include "base/text.h"
#include "commands/call/input_file.h"
#include "formats/json/case_file.h"
#include "formats/leetcode/example_reader.h"
#include "judge/hot_line.h"
#include "judge/runner.h"
#include "problem/form.h"
#include "search/stored_cases.h"
#include "value/notation.h"
#include "workspace/library.h"

namespace judge {
namespace {

[[noreturn]] void refuse_argument(const std::string& text, size_t offset, std::string_view cause) {
  throw InputError(Document{"command line", text}.point_at(std::min(offset, text.size()), cause));
}

Value parse_typed(const std::string& text, Type type, const std::string& subject) {
  try {
    return parse_argument(text, type);
  } catch (const Fault& fault) {
    refuse_argument(text, fault.offset, subject + " " + fault.cause);
  }
}

// A pasted input is one word, or several of which some have a name.
std::optional<Values> parse_pasted(const std::vector<std::string>& texts,
                                   const Signature& signature) {
  const auto has_name = [](const std::string& text) { return contains(text, "="); };
  if (texts.size() != 1 && std::ranges::none_of(texts, has_name)) return std::nullopt;
  const std::string text = join(texts, ", ");
  try {
    return read_pasted_input(text, signature);
  } catch (const Fault& fault) {
    const std::vector<Parameter>& parameters = signature.parameters();
    std::string cause = fault.cause;
    if (texts.size() == parameters.size() && parameters[0].type.is(Scalar::String))
      cause +=
          "; to pass this very text as a string, write " + shell_word(to_text(Value(texts[0])));
    refuse_argument(text, fault.offset, cause);
  }
}

Values parse_arguments(const std::vector<std::string>& texts, const Signature& signature) {
  const std::vector<Parameter>& parameters = signature.parameters();
  const ValueStyle style = signature.site->value_style;
  if (style == ValueStyle::Brackets && !signature.site->runs_programs) {
    if (std::optional<Values> pasted = parse_pasted(texts, signature)) return *pasted;
  }
  if (texts.size() != parameters.size()) {
    throw InputError("{} takes {}, but got {}. Quote an array as one word: '{}'",
                     declaration(signature), counted(parameters.size(), "argument"), texts.size(),
                     to_text(Value(Values{1, 2}), style));
  }
  Values arguments;
  for (const Parameter& parameter : parameters) {
    arguments.push_back(
        parse_typed(texts[arguments.size()], parameter.type, "argument " + parameter.name));
  }
  return arguments;
}

CallResult parse_call(const CallRequest& request, const Problem& problem) {
  const Signature& signature = problem.signature;
  const bool reads_standard_input = signature.site->runs_programs && request.arguments.empty();
  try {
    CallResult call;
    if (request.input.empty() && !reads_standard_input) {
      call.arguments = parse_arguments(request.arguments, signature);
      signature.form().check_arguments(signature, call.arguments, 0);
    } else {
      auto [arguments, expected] =
          read_input_file(request.input.empty() ? "-" : request.input, problem);
      call = {std::move(arguments), std::move(expected)};
    }
    if (request.expected) {
      call.expected = parse_typed(*request.expected, signature.answer_type(), "--expect");
      signature.form().check_answer(signature, call.arguments, *call.expected, 0);
    }
    return call;
  } catch (const Fault& fault) {
    throw InputError("command line: {}", fault.cause);
  }
}

Value answer_of_reference(Judge& judge, const Package& package, const Values& arguments) {
  const auto reference = build_reference(judge, package);
  if (!reference) {
    throw InputError("--save needs the right answer: give --expect, or name a \"reference\" in {}",
                     display_path(package.folder / "problem.json"));
  }
  if (const Signature& signature = package.problem.signature;
      signature.layout && !is_verbatim(signature, arguments))
    refuse_if_spelling_matters(judge, package, reference, load_cases(package.folder, signature));
  const CaseResult result = Runner(judge, package, reference).run(arguments);
  if (result.verdict == Verdict::Accepted) return *result.actual;
  throw JudgeError("the reference {} failed on this input: {}", package.problem.reference,
                   result.detail);
}

}  // namespace

CallResult call_solution(Judge& judge, const Submission& submission, const CallRequest& request,
                         const Notify& notify) {
  const Package& package = *submission.package;
  const Signature& signature = package.problem.signature;
  CallResult call = parse_call(request, package.problem);
  if (const auto violation = Referee(judge, package).find_violation(call.arguments)) {
    if (request.saves) throw InputError("not saved, as it breaks the constraints: {}", *violation);
    notify("warning: this input breaks the constraints: " + *violation);
  }
  const auto program = judge.build(submission.solution, package.problem);
  if (!program->note().empty()) notify(program->note());
  if (request.saves) {
    if (!call.expected) call.expected = answer_of_reference(judge, package, call.arguments);
    const Case test{.arguments = call.arguments, .expected = *call.expected};
    call.saved_as =
        append_cases(folder_to_save_in(package, notify), std::string(saved_set), signature, {test})
            .front();
  }
  call.result = Runner(judge, package, program)
                    .run(call.arguments, call.expected ? &*call.expected : nullptr);
  if (call.result.verdict == Verdict::TimeLimit)
    call.result.detail += hot_line(judge, submission, call.arguments);
  return call;
}

}  // namespace judge
