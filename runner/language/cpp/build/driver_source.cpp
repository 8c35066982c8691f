#include "language/cpp/build/driver_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "language/all_languages.h"
#include "language/embedded.h"
#include "problem/form.h"
#include "source/declarations.h"
#include "source/source.h"

namespace judge {
namespace {

// What runtime/driver_nodes.h needs to know of a class.
std::string fields_source(const NodeKind& kind) {
  std::string visits;
  for (const auto& [name, field] : kind.fields) {
    constexpr std::string_view methods[] = {"number", "number", "link", "links"};
    visits += fmt::format(" visit.{}(node.{});", methods[static_cast<size_t>(field)], name);
  }
  if (visits.empty()) return "";
  return fmt::format(
      "struct {}Fields {{ template <class Class, class Visit> static void each(Class& node, Visit "
      "visit) {{{} }} }};\n",
      kind.class_name, visits);
}

// The struct of runtime/driver.h or driver_nodes.h that reads and writes the type.
std::string codec(Type type) {
  if (type.is(Shape::Nested)) return "Nested";
  if (type.is(Shape::Api)) return "ApiObject";
  if (type.is_node())
    return fmt::format("{}<{}Fields>", type.is(Shape::Record) ? "Record" : "Nodes",
                       type.node->class_name);
  if (type.is_array()) return fmt::format("Array<{} >", codec(type.element()));
  std::string name = to_string(type);
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

// With spaces between the brackets, for C++98.
std::string qualified_type(Type type) {
  if (type.is_node()) return "::" + cpp_type(type);
  if (type.is_array()) return fmt::format("::std::vector< {} >", qualified_type(type.element()));
  return type.is(Scalar::String) ? "::std::string" : cpp_type(type);
}

// Defines Declared<index> as the parameter types that the solution gave the method. A constructor
// has no address, so nothing is known of its types.
std::string declared_source(const Method& method, size_t index) {
  if (method.is_constructor) return fmt::format("typedef List<> Declared{};\n", index);
  return fmt::format(
      "template <class C> __decltype(parameters_of(&C::{0})) declared_by{1}(int);\n"
      "template <class C> List<> declared_by{1}(...);\n"
      "typedef __decltype(declared_by{1}<JudgedClass>(0)) Declared{1};\n",
      method.name, index);
}

// Statements that read a method's arguments, and the list that passes them.
struct ArgumentSource {
  std::string reads;
  std::string passed;
};

ArgumentSource argument_source(const Method& method, size_t method_index,
                               bool keeps_first = false) {
  std::string reads;
  std::vector<std::string> passed;
  for (const Parameter& parameter : method.parameters) {
    const size_t index = passed.size();
    reads += fmt::format(
        "  typedef Argument<{0}, Declared{1}, {2} > Argument{1}_{0};\n"
        "  Argument{1}_{0}::Held argument{1}_{0};\n"
        "  {3}::read(argument{1}_{0});\n",
        index, method_index, qualified_type(parameter.type), codec(parameter.type));
    // What is to be the answer must not be moved from.
    passed.push_back(keeps_first && index == 0
                         ? "argument0_0"
                         : fmt::format("static_cast<Argument{1}_{0}::Passed>(argument{1}_{0})",
                                       index, method_index));
  }
  return {reads, join(passed, ", ")};
}

// TopCoder made the object without parentheses, which leaves its members unset, and never deleted
// it.
std::string setup_source(const Signature& signature, const ArgumentSource& arguments) {
  return fmt::format(
      "  JudgedClass* judged_object = new JudgedClass{};\n"
      "  stop_clock();\n"
      "{}"
      "  start_clock();\n",
      signature.site->zeroes_members ? "()" : "", arguments.reads);
}

std::string result_source(const Signature& signature) {
  const ArgumentSource arguments = argument_source(signature.method(), 0);
  return fmt::format("{}  finish<{} >(judged_object->{}({}));\n",
                     setup_source(signature, arguments), codec(signature.method().returns),
                     signature.method().name, arguments.passed);
}

std::string changed_argument_source(const Signature& signature) {
  const Method& method = signature.method();
  const ArgumentSource arguments = argument_source(method, 0, /*keeps_first=*/true);
  const std::string call = fmt::format("judged_object->{}({})", method.name, arguments.passed);
  const std::string ending = method.returns == void_type
                                 ? call + ";\n  stop_clock()"
                                 : fmt::format("finish<{} >({})", codec(method.returns), call);
  return fmt::format("{}  {};\n  {}::write(argument0_0);\n", setup_source(signature, arguments),
                     ending, codec(method.parameters[0].type));
}

std::string round_trip_source(const Signature& signature, std::string_view decoder) {
  const ArgumentSource arguments = argument_source(signature.method(), 0);
  return fmt::format("{}  auto encoded = judged_object->{}({});\n  finish<{} >({}->{}(encoded));\n",
                     setup_source(signature, arguments), signature.method().name, arguments.passed,
                     codec(signature.methods[1].returns), decoder, signature.methods[1].name);
}

std::string iteration_source(const Signature& signature) {
  const ArgumentSource arguments = argument_source(signature.method(), 0);
  return fmt::format(
      "{}"
      "  JudgedClass* judged_object = new JudgedClass({});\n"
      "  while (judged_object->{}()) {{\n"
      "    put_word(1);\n"
      "    {}::write(judged_object->{}());\n"
      "  }}\n"
      "  finish<Bool>(false);\n",
      arguments.reads, arguments.passed, signature.methods[1].name,
      codec(signature.methods[2].returns), signature.methods[2].name);
}

// The clock runs throughout, as reading it would cost more than most calls do. The constructor's
// arguments outlive all calls, since an object may keep references to them.
std::string call_sequence_source(const Signature& signature) {
  std::string branches;
  for (size_t index = 1; index < signature.methods.size(); ++index) {
    const Method& method = signature.methods[index];
    const ArgumentSource arguments = argument_source(method, index);
    branches += fmt::format(
        "  case {}: {{\n{}  {}(judged_object->{}({}));\n  break;\n  }}\n", index, arguments.reads,
        method.returns == void_type ? "static_cast<void>" : codec(method.returns) + "::write",
        method.name, arguments.passed);
  }
  const ArgumentSource arguments = argument_source(signature.methods[0], 0);
  return fmt::format(
      "  long long calls_left = take_word();\n"
      "  take_word();\n"
      "{}"
      "  JudgedClass* judged_object = new JudgedClass({});\n"
      "  while (--calls_left > 0) switch (take_word()) {{\n{}  }}\n"
      "  stop_clock();\n",
      arguments.reads, arguments.passed, branches);
}

// The body of call_solution(), by the form's way to run.
const std::map<std::string_view, std::string (*)(const Signature&)> form_sources = {
    {"result", result_source},
    {"argument", changed_argument_source},
    {"both", changed_argument_source},
    {"round_trip",
     [](const Signature& signature) { return round_trip_source(signature, "judged_object"); }},
    {"handover",
     [](const Signature& signature) {
       return round_trip_source(signature, "(new JudgedClass())");
     }},
    {"iteration", iteration_source},
    {"calls", call_sequence_source},
};

std::string call_source(const Signature& signature, std::string_view solution) {
  // The keyword finds a class that a global of the same name hides, but is wrong for an alias.
  const bool is_class = defined_classes(solution, cpp_syntax).contains(signature.class_name);
  std::string declared;
  for (size_t index = 0; index < signature.methods.size(); ++index) {
    declared += declared_source(signature.methods[index], index);
  }
  std::string body = form_sources.at(signature.form().way_to_run())(signature);
  for (const NodeKind* kind : node_kinds_of(signature)) declared += fields_source(*kind);
  if (!node_kinds_of(signature).empty()) body.insert(0, "  forget_nodes();\n");
  if (signature.api != nullptr) body.insert(0, "  take_api_tables();\n");
  // The pragmas keep an overload, whose parameters we cannot inspect, from narrowing an argument.
  return fmt::format(
      "namespace judge_driver {{\n"
      "typedef {}::{} JudgedClass;\n"
      "{}"
      "#pragma GCC diagnostic push\n"
      "#pragma GCC diagnostic error \"-Wconversion\"\n"
      "void call_solution() {{\n{}}}\n"
      "#pragma GCC diagnostic pop\n"
      "}}\n",
      is_class ? "class " : "", signature.class_name, declared, body);
}

}  // namespace

std::string cpp_type(Type type) {
  const bool is_value = type.is(Shape::Nested) || type.is(Shape::Record) || type.is(Shape::Api);
  if (type.is_node()) return declared_name(type) + (is_value ? "" : "*");
  if (type.is_array()) return fmt::format("vector<{}>", cpp_type(type.element()));
  return type.is(Scalar::Long) ? "long long" : to_string(type);
}

std::string driver_source(const Signature& signature, std::string_view solution) {
  if (signature.site->runs_programs) {
    return fmt::format(
        "\n\n#line 1 \"{}\"\n#undef int\n#undef void\n"
        "namespace judge_driver {{\nvoid run_program(void (*)());\n"
        "void call_solution() {{ run_program(reinterpret_cast<void (*)()>(&::main)); }}\n}}\n",
        driver_file_name);
  }
  std::string driver(embedded_file("runtime/driver.h"));
  if (!node_kinds_of(signature).empty() || signature.api != nullptr) {
    driver += embedded_file("runtime/driver_nodes.h");
  }
  driver += call_source(signature, solution);
  const std::string code = only_code(driver, cpp_syntax);
  const std::vector<std::string_view> tokens = tokens_of(code);
  std::string text = fmt::format("\n\n#line 1 \"{}\"\n#pragma pack()\n", driver_file_name);
  for (const std::string_view name : std::set(tokens.begin(), tokens.end())) {
    if (is_identifier(name) && !name.starts_with("__") && name != signature.class_name &&
        name != signature.method().name) {
      text += fmt::format("#undef {}\n", name);
    }
  }
  return text + driver;
}

}  // namespace judge
