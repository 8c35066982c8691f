// The forms in which a case is one call, and its arguments are the method's.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/document.h"
#include "base/text.h"
#include "base/unix_lines.h"
#include "json/writer.h"
#include "problem/form.h"
#include "problem/input_layout.h"
#include "problem/passing.h"

namespace judge {
namespace {

// Void if there is none.
Type first_type(const Method& method) {
  return method.parameters.empty() ? void_type : method.parameters[0].type;
}

bool is_passed_first(const Method& method) {
  return !method.parameters.empty() && method.parameters[0].passing == Passing::Itself;
}

bool has_fields(Type type) {
  return type.is_node() && !type.node->fields.empty();
}

bool is_intact(WireReader& wire, Type type, const Value& original) {
  try {
    return wire.take(type) == original;
  } catch (const UnusableAnswer&) {
    return false;
  }
}

class ResultForm : public ProblemForm {
 public:
  std::string_view way_to_run() const override { return "result"; }

  const std::vector<Parameter>& case_parameters(const Signature& signature) const override {
    return signature.method().parameters;
  }

  Type answer_type(const Signature& signature) const override {
    return result_type(signature.method());
  }

  std::vector<Call> calls(const Signature& /*signature*/, const Values& arguments) const override {
    return {{0, &arguments}};
  }

  Values arguments(const Signature& /*signature*/, std::span<const Call> calls) const override {
    return *calls[0].arguments;
  }

  std::span<const Value> results(const Value& answer) const override { return {&answer, 1}; }

  std::string request(const Signature& signature, const Values& arguments) const override {
    return passed_arguments(signature, arguments).bytes;
  }

  Value read_answer(std::string_view bytes, const Signature& signature,
                    const Values& arguments) const override {
    WireReader wire(bytes);
    Value answer = take_answer(wire, signature.method(), arguments);
    wire.require_end();
    return answer;
  }

  std::string describe(const Signature& /*signature*/, const Values& /*arguments*/,
                       const Mistake& mistake) const override {
    return mistake.difference;
  }

 protected:
  virtual Value take_answer(WireReader& wire, const Method& method,
                            const Values& /*arguments*/) const {
    return wire.take(result_type(method));
  }
};

class ChangedArgumentForm : public ResultForm {
 public:
  std::string_view way_to_run() const override { return "argument"; }

  Type result_type(const Method& method) const override { return first_type(method); }

  std::string_view unmet_need(const Signature& signature) const override {
    const std::vector<Parameter>& parameters = signature.method().parameters;
    const bool gets_a_node = parameters.size() > 1 && parameters[0].type == list_type &&
                             parameters[1].passing == Passing::Node &&
                             !parameters[1].type.is_array();
    return is_passed_first(signature.method()) || gets_a_node
               ? ""
               : "a first argument that the method gets, or a list of which it gets a node";
  }

  std::string describe(const Signature& signature, const Values& /*arguments*/,
                       const Mistake& mistake) const override {
    return fmt::format("{} after the call: {}", signature.method().parameters[0].name,
                       mistake.difference.empty() ? "differs" : mistake.difference);
  }

 protected:
  // A method that gets only a node of a list cannot reach those before it.
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& arguments) const override {
    Value changed = wire.take(result_type(method));
    if (is_passed_first(method)) return changed;
    const auto& list = arguments[0].as<Values>();
    auto& rest = changed.as<Values>();
    rest.insert(rest.begin(), list.begin(), std::find(list.begin(), list.end(), arguments[1]));
    return changed;
  }
};

class PrefixForm : public ChangedArgumentForm {
 public:
  std::string_view name() const override { return "prefix"; }
  std::string_view way_to_run() const override { return "both"; }

  std::string_view unmet_need(const Signature& signature) const override {
    const Method& method = signature.method();
    const bool counts = method.returns.is(Scalar::Int) || method.returns.is(Scalar::Long);
    return counts && is_passed_first(method) && first_type(method).is_array() &&
                   !first_type(method).is_node()
               ? ""
               : "a method that takes an array first, and returns an int";
  }

  std::string describe(const Signature& signature, const Values& /*arguments*/,
                       const Mistake& mistake) const override {
    return fmt::format("{} up to the returned length: {}", signature.method().parameters[0].name,
                       mistake.difference);
  }

 protected:
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& /*arguments*/) const override {
    const int64_t count = wire.take(method.returns).as<int64_t>();
    Value array = wire.take(first_type(method));
    if (count < 0 || std::cmp_greater(count, array.length()))
      throw UnusableAnswer{
          fmt::format("{}, but the array has the length {}", count, array.length())};
    array.as<Values>().resize(count);
    return array;
  }
};

class ProgramForm : public ResultForm {
 public:
  std::string_view way_to_run() const override { return "program"; }

  std::string request(const Signature& signature, const Values& arguments) const override {
    return is_verbatim(signature, arguments)
               ? with_unix_lines(arguments[0].as<std::string>())
               : write_input(*signature.layout, signature.parameters(), arguments);
  }

  Value read_answer(std::string_view bytes, const Signature& /*signature*/,
                    const Values& /*arguments*/) const override {
    return std::string(bytes);
  }

  // A checker gets texts that do not depend on how a file was saved.
  Values checker_values(const Signature& signature, Values values) const override {
    const size_t first_text = signature.layout ? signature.parameters().size() : 0;
    for (size_t i = first_text; i < values.size(); ++i)
      values[i] = with_unix_lines(values[i].as<std::string>());
    return values;
  }
};

class CopyForm : public ResultForm {
 public:
  std::string_view name() const override { return "copy"; }
  std::string_view way_to_run() const override { return "both"; }

  std::string_view unmet_need(const Signature& signature) const override {
    const Method& method = signature.method();
    return has_fields(method.returns) && is_passed_first(method) &&
                   method.returns == first_type(method)
               ? ""
               : "a method that takes nodes first, and returns the same type";
  }

 protected:
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& arguments) const override {
    const auto [copy, origins] = wire.take_nodes(*method.returns.node);
    if (std::ranges::count(origins, NodeGraph::none) < copy.size())
      throw UnusableAnswer{"a copy that shares a node with its input"};
    if (!is_intact(wire, method.returns, arguments[0]))
      throw UnusableAnswer{"a copy, but has changed its input"};
    return value_of_nodes(*method.returns.node, copy);
  }
};

class NodeIndexForm : public ResultForm {
 public:
  std::string_view name() const override { return "node_index"; }

  Type result_type(const Method& /*method*/) const override { return {Scalar::Int}; }

  std::string_view unmet_need(const Signature& signature) const override {
    const std::vector<const NodeKind*> kinds = node_kinds_of(signature);
    return signature.method().returns.is_list() && first_list(signature.method()) &&
                   kinds.size() == 1
               ? ""
               : "a method that takes a list, and returns one of its nodes";
  }

 protected:
  // The first list's nodes have the first numbers.
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& arguments) const override {
    const std::vector<int64_t> origins = wire.take_nodes(*method.returns.node).origins;
    if (origins.empty()) return -1;
    const size_t list = first_list(method).value();
    if (origins[0] < 0 || std::cmp_greater_equal(origins[0], arguments[list].length()))
      throw UnusableAnswer{"a node that is not in " + method.parameters[list].name};
    return origins[0];
  }

  static std::optional<size_t> first_list(const Method& method) {
    for (size_t i = 0; i < method.parameters.size(); ++i) {
      if (method.parameters[i].type.is_list()) return i;
    }
    return std::nullopt;
  }
};

class KeptListForm : public NodeIndexForm {
 public:
  std::string_view name() const override { return "node_index_in_kept_list"; }
  std::string_view way_to_run() const override { return "both"; }

  std::string_view unmet_need(const Signature& signature) const override {
    const std::vector<Parameter> declared = declared_parameters(signature);
    const std::optional<size_t> list = first_list(signature.method());
    const bool gets_it_first =
        list && !declared.empty() && declared[0].name == signature.parameters()[*list].name;
    return gets_it_first ? NodeIndexForm::unmet_need(signature)
                         : "a method that takes a list first";
  }

 protected:
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& arguments) const override {
    Value index = NodeIndexForm::take_answer(wire, method, arguments);
    const size_t list = first_list(method).value();
    if (!is_intact(wire, method.parameters[list].type, arguments[list]))
      throw UnusableAnswer{"an answer, but has changed " + method.parameters[list].name};
    return index;
  }
};

class NodeValueForm : public ResultForm {
 public:
  std::string_view name() const override { return "node_value"; }

  Type result_type(const Method& /*method*/) const override { return {Scalar::Any}; }

  std::string_view unmet_need(const Signature& signature) const override {
    return has_fields(signature.method().returns) ? "" : "a method that returns a node";
  }

  void check_answer(const Signature& /*signature*/, const Values& /*arguments*/, Value& answer,
                    size_t offset) const override {
    if (!answer.is_null() && !answer.is<int64_t>())
      throw Fault{offset, "the answer must be the number in a node, or null"};
  }

  // No language has an int that may be null, so a checker gets it as a string of JSON.
  Type checker_type(Type type) const override {
    return type.is(Scalar::Any) ? Type{Scalar::String} : type;
  }

  Values checker_values(const Signature& signature, Values values) const override {
    for (Value& answer : std::span(values).subspan(signature.parameters().size()))
      answer = to_json(answer);
    return values;
  }

 protected:
  // As on the site, a new node with the right number will do.
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& /*arguments*/) const override {
    const NodeGraph graph = wire.take_nodes(*method.returns.node).graph;
    if (!graph.nodes.empty() && graph.nodes[0][0] == NodeGraph::no_number)
      throw UnusableAnswer{"a node that holds something other than an int"};
    return graph.nodes.empty() ? Value::null() : graph.nodes[0][0];
  }
};

class RoundTripForm : public ResultForm {
 public:
  explicit RoundTripForm(std::string_view name) : name_(name) {}

  std::string_view name() const override { return name_; }
  std::string_view way_to_run() const override { return name_; }

  Type result_type(const Method& method) const override { return first_type(method); }

  std::string_view unmet_need(const Signature& signature) const override {
    const Method& method = signature.method();
    return method.parameters.size() == 1 && is_passed_first(method) &&
                   method.returns != void_type && !signature.decoder.empty()
               ? ""
               : R"(a method with one parameter and a result, and a "decoder")";
  }

  void declare_methods(Signature& signature) const override {
    const Method encoder = signature.method();
    signature.methods.push_back(
        {signature.decoder, {{"data", encoder.returns}}, first_type(encoder)});
  }

  std::string describe(const Signature& signature, const Values& /*arguments*/,
                       const Mistake& mistake) const override {
    return fmt::format("after {}: {}", signature.decoder,
                       mistake.difference.empty() ? "differs" : mistake.difference);
  }

 private:
  std::string_view name_;
};

class IterationForm : public ResultForm {
 public:
  std::string_view name() const override { return "iteration"; }
  std::string_view way_to_run() const override { return "iteration"; }

  std::string_view unmet_need(const Signature& signature) const override {
    const Type result = signature.method().returns;
    return result.is_array() && !result.is_node() ? "" : "a method that returns an array";
  }

  void declare_methods(Signature& signature) const override {
    const Method stated = signature.method();
    signature.methods = {
        {signature.class_name, stated.parameters, void_type, /*is_constructor=*/true},
        {"hasNext", {}, {Scalar::Bool}},
        {"next", {}, stated.returns.element()}};
  }

 protected:
  Value take_answer(WireReader& wire, const Method& method,
                    const Values& /*arguments*/) const override {
    Values elements;
    while (wire.take({Scalar::Bool}).as<bool>())
      elements.push_back(wire.take(method.returns.element()));
    return Value(std::move(elements));
  }
};

}  // namespace

const ProblemForm& program_form() {
  static const ProgramForm form;
  return form;
}

const ProblemForm& result_form() {
  static const ResultForm form;
  return form;
}

const ProblemForm& changed_argument_form() {
  static const ChangedArgumentForm form;
  return form;
}

const std::vector<const ProblemForm*>& named_forms() {
  static const PrefixForm prefix;
  static const CopyForm copy;
  static const NodeValueForm node_value;
  static const NodeIndexForm node_index;
  static const KeptListForm kept_list;
  static const RoundTripForm round_trip("round_trip");
  static const RoundTripForm handover("handover");
  static const IterationForm iteration;
  static const std::vector<const ProblemForm*> forms = {
      &prefix, &copy, &node_value, &node_index, &kept_list, &round_trip, &handover, &iteration};
  return forms;
}

const ProblemForm* form_named(std::string_view name) {
  const auto found = std::ranges::find(named_forms(), name, &ProblemForm::name);
  return found == named_forms().end() ? nullptr : *found;
}

}  // namespace judge
