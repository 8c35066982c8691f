#include "commands/new/new_view.h"

#include <fmt/format.h>
#include <algorithm>
#include "base/encoding.h"
#include "base/text.h"

namespace judge {
namespace {

// JSON for some value of the type, to show the form of a case.
std::string sample_of(Type type) {
  if (type.is_array()) return "[" + sample_of(type.element()) + "]";
  if (type.is(Scalar::String) || type.is(Scalar::Char)) return "\"a\"";
  if (type.is(Scalar::Bool)) return "true";
  return type.is(Scalar::Int) || type.is(Scalar::Long) || type.is(Scalar::Double) ? "1" : "[1]";
}

}  // namespace

std::string format_new_problem(const NewProblem& made) {
  std::string text = declaration(made.signature) + "\n";
  for (const fs::path& file : made.written) text += fmt::format("  wrote {}\n", display_path(file));
  if (std::ranges::count(made.written, made.solution) == 0)
    text += fmt::format("  kept {}\n", display_path(made.solution));

  std::vector<std::string> samples;
  std::string words;
  for (const Parameter& parameter : made.signature.parameters()) {
    samples.push_back(sample_of(parameter.type));
    words += " " + shell_word(samples.back());
  }
  const std::string solution = shell_word(display_path(made.solution));
  const std::string answer = sample_of(made.signature.answer_type());
  text += fmt::format(
      "Add cases between the brackets of {}, like this:\n  {{\"args\": [{}], \"expected\": {}}}\n",
      display_path(made.examples), join(samples, ", "), answer);
  text += fmt::format("Fill in the starter, then: judge test {}\n", solution);
  text += fmt::format("From then on this adds a case too: judge call {}{} --expect {} --save\n",
                      solution, words, shell_word(answer));
  return printable(text);
}

std::string format_new_starter(const NewStarter& made) {
  const Signature& signature = made.package.problem.signature;
  const std::string file = display_path(made.file);
  return printable(fmt::format(
      "{}\n  wrote {}\nRead the problem: judge show {}\nFill in the starter, then: judge test {}\n",
      signature.site->runs_programs ? "a program that reads standard input"
                                    : declaration(signature),
      file, shell_word(made.package.name), shell_word(file)));
}

}  // namespace judge
