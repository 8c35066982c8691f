#include "judge/referee.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "judge/answer.h"
#include "judge/output.h"
#include "problem/form.h"
#include "rules/read_input.h"

namespace judge {
namespace {

// The problem's own limits bind only its solutions.
constexpr Limits referee_limits{Seconds(5), 1024};

// A class whose method takes a case's arguments and then `answers`, and returns a string.
Signature referee_signature(const Signature& solved, std::string class_name, std::string name,
                            const std::vector<std::string>& answers) {
  Method method{std::move(name), {}, {Scalar::String}};
  for (const Parameter& parameter : solved.parameters()) {
    const bool is_taken = std::ranges::count(answers, parameter.name) > 0;
    method.parameters.push_back({parameter.name + (is_taken ? "_argument" : ""),
                                 solved.form().checker_type(parameter.type)});
  }
  for (const std::string& answer : answers)
    method.parameters.push_back({answer, solved.form().checker_type(solved.answer_type())});
  return {std::move(class_name),
          {std::move(method)},
          solved.site->runs_programs ? &topcoder : solved.site};
}

Signature validator_signature(const Signature& solved) {
  return referee_signature(solved, "Validator", "validate", {});
}

}  // namespace

Signature checker_signature(const Signature& solved) {
  return referee_signature(solved, "Checker", "check", {"expected", "received"});
}

Referee::Referee(Judge& judge, const Package& package)
    : judge_(judge),
      package_(package),
      checker_{"checker", checker_signature},
      validator_{"validator", validator_signature} {}

Ruling Referee::check(const Values& arguments, const Value& expected, const Value& received) {
  const Checker& checker = package_.problem.checker;
  if (!checker.output_validator.empty()) {
    const Signature& signature = package_.problem.signature;
    return output_validator().check(signature.form().request(signature, arguments),
                                    expected.as<std::string>(), received.as<std::string>());
  }
  if (checker.file.empty()) return check_answer(package_.problem, arguments, expected, received);
  Values all = values_of(arguments);
  all.push_back(expected);
  all.push_back(received);
  auto mistake = ask(checker_, checker.file, std::move(all));
  return mistake ? Ruling{Verdict::WrongAnswer, std::move(*mistake)} : Ruling{};
}

Ruling Referee::check(const Case& test, const MemoryFile& output) {
  const Problem& problem = package_.problem;
  if (!problem.checker.output_validator.empty()) return output_validator().check(test, output);
  MemoryFile answer;
  answer.assign_text_of(test.answer_file);
  if (!problem.checker.file.empty()) {
    const Document input = Document::read(test.input_file, streamed_output_limit_bytes);
    try {
      return check(verbatim(problem.signature, input.text), answer.read(0, SIZE_MAX),
                   output.read(0, SIZE_MAX));
    } catch (const Fault& fault) {
      throw InputError(input.point_at(fault.offset, fault.cause));
    }
  }
  const auto blocks = [](const MemoryFile& file) {
    return [&file, offset = size_t{0}]() mutable {
      return file.read(std::exchange(offset, offset + megabyte), megabyte);
    };
  };
  auto mistake = find_wrong_token(blocks(answer), blocks(output), problem.checker.tokens);
  if (!mistake) return {};
  return {problem.needs_checker ? Verdict::Unsure : Verdict::WrongAnswer, std::move(*mistake)};
}

OutputValidator& Referee::output_validator() {
  if (!output_validator_) output_validator_.emplace(judge_, package_);
  return *output_validator_;
}

const RuleBook& Referee::rules() {
  if (!rules_) rules_.emplace(package_.problem);
  return *rules_;
}

Values Referee::values_of(const Values& arguments) {
  if (!is_verbatim(package_.problem.signature, arguments)) return arguments;
  return read_input(rules(), arguments[0].as<std::string>()).arguments;
}

std::optional<std::string> Referee::find_violation(const Values& arguments) {
  const Problem& problem = package_.problem;
  if (problem.signature.layout && is_verbatim(problem.signature, arguments))
    return find_violation(values_of(arguments));
  auto violation = rules().find_certain_violation(arguments);
  return violation || problem.validator.empty() ? violation
                                                : ask(validator_, problem.validator, arguments);
}

std::optional<std::string> Referee::ask(UserClass& asked, const std::string& file, Values values) {
  const fs::path path = package_.folder / file;
  const Signature& solved = package_.problem.signature;
  if (!asked.caller) {
    const Signature signature = asked.signature(solved);
    asked.caller.emplace(judge_, judge_.build_trusted(path, signature, asked.role), signature,
                         judge_.limits({.limits = referee_limits}));
  }
  const CaseResult result =
      asked.caller->call(solved.form().checker_values(solved, std::move(values)));
  if (result.verdict != Verdict::Accepted) {
    throw JudgeError("the {} {} failed: {}", asked.role, display_path(path), result.detail);
  }
  const auto& reason = result.actual->as<std::string>();
  return reason.empty() ? std::nullopt : std::optional(abbreviate(reason, 1000));
}

std::vector<std::string> remove_invalid_cases(Judge& judge, Package& package) {
  Referee referee(judge, package);
  std::vector<std::string> complaints;
  std::erase_if(package.cases, [&](const Case& test) {
    if (test.is_streamed()) return false;
    const std::optional<std::string> violation = referee.find_violation(test.arguments);
    if (violation) {
      complaints.push_back(fmt::format("{}: the case {} breaks the constraints: {}",
                                       display_path(package.folder), test.name(), *violation));
    }
    return violation.has_value();
  });
  return complaints;
}

}  // namespace judge
