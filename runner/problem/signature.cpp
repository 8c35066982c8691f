#include "problem/signature.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/document.h"
#include "base/text.h"
#include "problem/form.h"
#include "problem/input_layout.h"
#include "problem/passing.h"

namespace judge {

const ProblemForm& Signature::form() const {
  if (site->runs_programs) return program_form();
  if (judged_by != nullptr) return *judged_by;
  if (method().is_constructor) return call_sequence_form();
  return method().returns == void_type ? changed_argument_form() : result_form();
}

const std::vector<Parameter>& Signature::parameters() const {
  return form().case_parameters(*this);
}

Type Signature::answer_type() const {
  return form().answer_type(*this);
}

Signature method_signature(std::string class_name, Method method, const Site& site) {
  const bool is_void = method.returns == void_type;
  if (is_void && (method.parameters.empty() || !method.parameters[0].type.is_array())) {
    throw Fault{0,
                "a void method is judged by what it does to its first argument, which must be "
                "an array, a ListNode or a TreeNode"};
  }
  const auto has_nodes = [](Type type) { return type.node != nullptr; };
  const bool needs_leetcode = is_void || has_nodes(method.returns) ||
                              std::ranges::any_of(method.parameters, has_nodes, &Parameter::type);
  return {std::move(class_name), {std::move(method)}, needs_leetcode ? &leetcode : &site};
}

Signature class_signature(const std::string& class_name, std::vector<Parameter> constructor,
                          std::vector<Method> methods) {
  methods.insert(methods.begin(),
                 {class_name, std::move(constructor), void_type, /*is_constructor=*/true});
  return {class_name, std::move(methods), &leetcode};
}

Signature program_signature() {
  return {"Main", {{"main", {{"input", {Scalar::String}}}, {Scalar::String}}}, &program_site};
}

Signature program_signature(std::vector<Parameter> parameters, InputLayout layout) {
  Signature signature = program_signature();
  signature.method().parameters = std::move(parameters);
  signature.layout = std::make_shared<const InputLayout>(std::move(layout));
  return signature;
}

Signature as_declared(Signature signature) {
  signature.method().parameters = declared_parameters(signature);
  const auto declare_nested = [](Type& type) {
    if (type.node != nullptr && type.node->shape == Shape::Nested) type.node = &nested_integer;
  };
  for (Method& method : signature.methods) {
    declare_nested(method.returns);
    for (Parameter& parameter : method.parameters) declare_nested(parameter.type);
  }
  if (signature.methods.size() == 1) signature.form().declare_methods(signature);
  return signature;
}

std::vector<const NodeKind*> node_kinds_of(const Signature& signature) {
  std::vector<const NodeKind*> kinds;
  const auto add = [&](Type type) {
    if (type.node != nullptr &&
        std::ranges::count(kinds, type.node->class_name, &NodeKind::class_name) == 0)
      kinds.push_back(type.node);
  };
  for (const Method& method : signature.methods) {
    for (const Parameter& parameter : method.parameters) add(parameter.type);
    add(method.returns);
  }
  return kinds;
}

std::string declaration(const Method& method, SpellType spell) {
  std::vector<std::string> parameters;
  parameters.reserve(method.parameters.size());
  for (const Parameter& parameter : method.parameters)
    parameters.push_back(spell(parameter.type) + " " + parameter.name);
  return fmt::format("{}{}({})", method.is_constructor ? "" : spell(method.returns) + " ",
                     method.name, join(parameters, ", "));
}

std::string declaration(const Signature& signature, SpellType spell) {
  std::vector<std::string> methods;
  methods.reserve(signature.methods.size());
  for (const Method& method : signature.methods) methods.push_back(declaration(method, spell));
  return join(methods, "; ");
}

}  // namespace judge
