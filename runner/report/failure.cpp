#include "report/failure.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "json/writer.h"
#include "judge/answer.h"
#include "problem/form.h"
#include "report/difference.h"
#include "report/drawing.h"
#include "report/excerpt.h"

namespace judge {
namespace {

constexpr size_t call_width = 120;
constexpr size_t max_calls_shown = 6;
constexpr size_t log_head_lines = 4;
constexpr size_t log_tail_lines = 12;
constexpr size_t log_width = 200;

std::string log_lines(std::string_view log, const Style& style) {
  const std::vector<std::string_view> lines = split_lines(log);
  std::string text;
  for (size_t i = 0; i < lines.size(); ++i) {
    const bool is_shown = i < log_head_lines || i + log_tail_lines >= lines.size();
    if (!is_shown && i > log_head_lines) continue;
    text += style.dim(i == 0 ? "printed   | " : "          | ") +
            (is_shown ? printable(abbreviate(lines[i], log_width)) : "...") + "\n";
  }
  return text;
}

std::string labelled_drawing(std::string_view label, const std::string& drawing,
                             const Style& style) {
  if (drawing.empty()) return "";
  const std::string head = fmt::format("{:<8}  ", label);
  return style.dim(head) + indent(drawing, std::string(head.size(), ' ')).substr(head.size());
}

std::string one_call(const Signature& signature, const Call& call) {
  const Values& arguments = *call.arguments;
  const auto is_long = [](const Value& value) {
    return value.is<Values>() || value.is<std::string>();
  };
  const auto long_ones = static_cast<size_t>(std::ranges::count_if(arguments, is_long));
  std::vector<std::string> texts;
  for (const Value& argument : arguments)
    texts.push_back(excerpt_start(argument, call_width / std::clamp<size_t>(long_ones, 1, 4),
                                  signature.site->value_style));
  return fmt::format("{}({})", signature.methods[call.method].name, join(texts, ", "));
}

// The last calls up to the first whose result is wrong, then its two results. Nothing for a single
// call, or with a checker of the user's.
std::string wrong_call_lines(const Problem& problem, const Values& arguments,
                             std::span<const Value> expected, std::span<const Value> received,
                             const Style& style) {
  const Signature& signature = problem.signature;
  const std::vector<Call> calls = signature.form().calls(signature, arguments);
  if (calls.size() == 1 || !problem.checker.file.empty()) return "";
  const std::optional<size_t> found = first_wrong_call(problem, expected, received);
  if (!found) return "";
  const size_t wrong = *found;
  std::string text;
  for (size_t i = wrong - std::min(wrong, max_calls_shown - 1); i <= wrong; ++i) {
    const bool has_result = i < wrong && !received[i].is_null();
    text += fmt::format(
        "{}  {}{}\n", style.dim(fmt::format("call {:<3}", i)), one_call(signature, calls[i]),
        has_result ? " = " + excerpt_start(received[i], call_width / 4, signature.site->value_style)
                   : "");
  }
  return text + difference_lines(expected[wrong], received[wrong],
                                 signature.methods[calls[wrong].method].returns, problem, style);
}

std::string wrong_answer_lines(const Problem& problem, const Values& arguments,
                               const Value& expected, const CaseResult& result,
                               const Style& style) {
  const Signature& signature = problem.signature;
  const ProblemForm& form = signature.form();
  std::string text = wrong_call_lines(problem, arguments, form.results(expected),
                                      form.results(*result.actual), style);
  if (text.empty())
    text = difference_lines(expected, *result.actual, signature.answer_type(), problem, style);
  text += indent(printable(result.detail), "");
  text += labelled_drawing("expected", draw_nodes(expected, signature.answer_type()), style);
  return text +
         labelled_drawing("received", draw_nodes(*result.actual, signature.answer_type()), style);
}

// Its first lines, as they are.
std::string labelled_text(std::string_view label, std::string_view text, const Style& style) {
  constexpr size_t max_lines = 20;
  std::string shown;
  for (size_t count = 0; !text.empty() && count <= max_lines; ++count)
    shown += count < max_lines ? printable(abbreviate(take_first_line(text), log_width)) + "\n"
                               : "...\n";
  return style.dim(label) + "\n" + indent(shown, "  ");
}

std::string program_failure(const Signature& signature, const Values& arguments,
                            const Value* expected, const CaseResult& result, const Style& style) {
  std::string text = labelled_text("input", signature.form().request(signature, arguments), style);
  if (expected != nullptr && result.actual)
    text += labelled_text("expected", expected->as<std::string>(), style);
  if (result.actual) text += labelled_text("received", result.actual->as<std::string>(), style);
  return text +
         indent(fmt::format("{}  {}", style.verdict(result.verdict), printable(result.detail)),
                "") +
         log_lines(result.log, style);
}

Doubt doubt_of(const SolutionResult& result) {
  const std::vector<size_t> open = result.failures();
  return open.empty() ? Doubt::Answer : result.cases[open[0]].doubt;
}

}  // namespace

std::string brief_call(const Signature& signature, const Values& arguments) {
  if (signature.site->runs_programs)
    return excerpt_start(signature.form().request(signature, arguments), call_width / 2,
                         ValueStyle::Brackets);
  const std::vector<Call> calls = signature.form().calls(signature, arguments);
  std::string text;
  for (size_t i = 0; i < calls.size(); ++i) {
    if (text.size() > call_width * 2 / 3)
      return text + "; ... " + counted(calls.size() - i, "more call");
    text += (i > 0 ? "; " : "") + one_call(signature, calls[i]);
  }
  return text;
}

std::string describe_failure(const Problem& problem, const Values& arguments, const Value* expected,
                             const CaseResult& result, const Style& style) {
  const Signature& signature = problem.signature;
  if (signature.site->runs_programs)
    return program_failure(signature, arguments, expected, result, style);
  std::string text;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Parameter& parameter = signature.parameters()[i];
    text += labelled_drawing(parameter.name, draw_argument(problem, arguments, i), style);
    if (parameter.type.scalar == Scalar::Any || !is_grid(arguments[i]) || arguments[i].length() < 3)
      continue;
    text += grid_lines(fmt::format("{:<8}", parameter.name), arguments[i].as<Values>(),
                       signature.site->value_style, style);
  }
  const bool is_wrong = expected != nullptr && (result.verdict == Verdict::WrongAnswer ||
                                                result.verdict == Verdict::Unsure);
  if (is_wrong && result.actual) {
    text += wrong_answer_lines(problem, arguments, *expected, result, style);
  } else {
    text +=
        indent(fmt::format("{}  {}", style.verdict(result.verdict), printable(result.detail)), "");
    if (is_wrong)
      text += fmt::format("{}  {}\n", style.dim("expected"),
                          excerpt_start(*expected, call_width, signature.site->value_style));
  }
  return text + log_lines(result.log, style);
}

std::string describe_failure(const SolutionResult& result, size_t index, const Style& style) {
  const Problem& problem = result.package().problem;
  const Case& test = result.package().cases[index];
  std::string body =
      describe_failure(problem, test.input(), &test.expected, result.cases[index], style);
  if (!test.note.empty())
    body += fmt::format("{}      {}\n", style.dim("note"),
                        one_line(abbreviate(join(split_words(test.note), " "), log_width)));
  if (problem.signature.site->runs_programs)
    return style.bold(one_line(test.name())) + "\n" + indent(body, "  ");
  return fmt::format("{}   {}\n{}", style.bold(one_line(test.name())),
                     brief_call(problem.signature, test.arguments), indent(body, "  "));
}

std::string describe_passed(const SolutionResult& result) {
  const size_t passed = result.count(Verdict::Accepted);
  std::string all = counted(result.cases.size(), "case");
  if (passed == result.cases.size()) return all;
  std::string text = with_commas(passed) + " of " + all;
  for (const auto& [verdict, name] :
       {std::pair(Verdict::Unsure, "unsure"), std::pair(Verdict::Skipped, "not run")}) {
    if (const size_t count = result.count(verdict); count > 0)
      text += fmt::format(", {} {}", with_commas(count), name);
  }
  return text;
}

std::string how_to_settle(const SolutionResult& result) {
  const Doubt doubt = doubt_of(result);
  if (doubt == Doubt::Input) return "the input may be invalid: state the constraints";
  if (doubt == Doubt::Dialect) return "may be Python 2: port it";
  return result.package().problem.needs_checker
             ? "may be right: needs a checker"
             : R"(may be right: set "any_order" in problem.json)";
}

std::string unsure_advice(const Package& package, Doubt cause) {
  if (cause == Doubt::Input) {
    return "The case was made from guessed constraints. State them all in problem.json or, if the\n"
           "statement allows this input, delete the case's \"unconfirmed\".\n";
  }
  if (cause == Doubt::Dialect)
    return "The judge runs Python 3. Once the code is that, delete \"(object)\" after its class.\n";
  const Problem& problem = package.problem;
  const fs::path& folder = package.folder;
  if (!problem.needs_checker) {
    return fmt::format(
        "The statement does not say whether the order matters.\n"
        "If you know, change \"unsure\" in {} to true for any order, or to false.\n",
        one_line(display_path(folder / "problem.json")));
  }
  const std::string_view doubt =
      "Another answer than the expected one may be right too; only a checker can tell.";
  for (const fs::path& file : list_folder(folder)) {
    if (file.stem() != "checker" || language_of(file) == nullptr) continue;
    return fmt::format("{}\nFill in {}, then add \"checker\": {} to problem.json.\n", doubt,
                       one_line(display_path(file)), json_string(file.filename().native()));
  }
  return fmt::format("{}\nWrite one in {}, and name it as the \"checker\" in problem.json.\n",
                     doubt, one_line(display_path(folder)));
}

std::string unsure_advice(const SolutionResult& result) {
  return result.verdict == Verdict::Unsure ? unsure_advice(result.package(), doubt_of(result)) : "";
}

std::string describe_surprise(const SolutionResult& result) {
  const std::set<Verdict>& declared = result.submission.solution.declared;
  if (result.is_as_expected() || declared == std::set{Verdict::Accepted} ||
      declared.contains(result.verdict))
    return "";
  if (result.verdict != Verdict::Accepted) {
    return fmt::format("It declares {}, but gets {}.", to_string(declared),
                       to_string(result.verdict));
  }
  return fmt::format(
      "It declares {}, but passes: the tests are too weak. `judge generate` can look for a case.",
      to_string(declared));
}

}  // namespace judge
