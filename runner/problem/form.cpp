#include "problem/form.h"

#include <fmt/format.h>

#include "base/text.h"

namespace judge {

// An empty second value tells the text from a lone parameter that is a string.
Values verbatim(const Signature& signature, std::string text) {
  Values arguments = {std::move(text)};
  if (!is_verbatim(signature, arguments)) arguments.emplace_back("");
  return arguments;
}

bool is_verbatim(const Signature& signature, const Values& arguments) {
  if (!signature.layout) return signature.site->runs_programs;
  const std::vector<Parameter>& parameters = signature.parameters();
  return !arguments.empty() && arguments[0].is<std::string>() &&
         (arguments.size() != parameters.size() || !parameters[0].type.is(Scalar::String));
}

std::string call_text(const Signature& signature, const Call& call) {
  std::vector<std::string> texts;
  for (const Value& argument : *call.arguments)
    texts.push_back(to_text(argument, signature.site->value_style));
  return fmt::format("{}({})", signature.methods[call.method].name, join(texts, ", "));
}

std::string call_text(const Signature& signature, const Values& arguments) {
  if (signature.site->runs_programs) return to_text(signature.form().request(signature, arguments));
  std::vector<std::string> texts;
  for (const Call& call : signature.form().calls(signature, arguments))
    texts.push_back(call_text(signature, call));
  return join(texts, "; ");
}

}  // namespace judge
