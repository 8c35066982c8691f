#include "search/generator_class.h"

#include "base/document.h"
#include "base/error.h"
#include "base/text.h"
#include "json/fields.h"
#include "problem/form.h"
#include "search/input_runner.h"

namespace judge {
namespace {

Signature generator_signature() {
  return {"Generator",
          {{"generate", {{"seed", {Scalar::Int}}, {"size", {Scalar::Int}}}, {Scalar::String}}}};
}

// Throws a Fault.
Values read_generated_arguments(const std::string& text, const Signature& signature) {
  const JsonNode node = parse_json(text);
  const std::vector<JsonNode>& listed = to_array(node, "what it returns");
  if (listed.size() != signature.parameters().size()) {
    throw Fault{node.offset,
                fmt::format("{} takes {}, but this array has {}", declaration(signature),
                            counted(signature.parameters().size(), "argument"), listed.size())};
  }
  Values arguments;
  for (const Parameter& parameter : signature.parameters()) {
    arguments.push_back(
        to_value(listed[arguments.size()], parameter.type, "argument " + parameter.name));
  }
  signature.form().check_arguments(signature, arguments, node.offset);
  return arguments;
}

}  // namespace

GeneratorClass::GeneratorClass(Judge& judge, const Package& package, const std::string& file)
    : signature_(package.problem.signature),
      file_(package.folder / file),
      caller_(judge, judge.build_trusted(file_, generator_signature(), "generator"),
              generator_signature(), judge.limits({.limits = generator_limits})),
      referee_(judge, package) {}

Values GeneratorClass::generate(int64_t seed, int size) {
  const auto failure = [&](std::string_view what, const std::string& cause) {
    return JudgeError("the generator {} {} with seed {} and size {}: {}", display_path(file_), what,
                      seed, size, cause);
  };
  const CaseResult result = caller_.call({seed, size});
  if (result.verdict != Verdict::Accepted) throw failure("failed", result.detail);
  const auto& text = result.actual->as<std::string>();
  try {
    Values input = read_generated_arguments(text, signature_);
    const std::optional<std::string> violation = referee_.find_violation(input);
    if (!violation) return input;
    throw failure("gave an invalid input", *violation + input_line(signature_, input));
  } catch (const Fault& fault) {
    throw failure("gave an invalid input",
                  Document{"its JSON", text}.point_at(fault.offset, fault.cause));
  }
}

}  // namespace judge
