#include "formats/json/signature_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "formats/json/constraint_fields.h"
#include "formats/json/program_fields.h"
#include "json/writer.h"
#include "problem/api.h"
#include "problem/form.h"
#include "problem/passing.h"
#include "rules/rule_book.h"

namespace judge {
namespace {

constexpr size_t max_parameters = 100;
constexpr size_t max_methods = 100;

std::string to_identifier(const JsonNode& node, std::string_view subject) {
  if (node.kind == JsonNode::Kind::String && is_identifier(node.text)) return node.text;
  throw wrong_node(node, subject, "a name of letters, digits and underscores");
}

Type to_type(const JsonNode& node, std::string_view subject,
             std::optional<Type> (*parse)(std::string_view)) {
  if (const auto type = parse(to_string(node, subject))) return *type;
  throw wrong_node(
      node, subject,
      "int, long, double, char, bool, string, a node such as ListNode, or an array such as int[]");
}

const Site& to_site(const JsonNode& node) {
  const std::string name = lowercase(to_string(node, "\"style\""));
  for (const Site* site : all_sites) {
    if (site->name == name) return *site;
  }
  throw wrong_node(node, "\"style\"", R"("topcoder", "leetcode" or "program")");
}

// The keys of a parameter that the solution does not get as it is.
constexpr std::pair<std::string_view, Passing> passing_keys[] = {
    {"hidden", Passing::Nothing}, {"node_of", Passing::Node},
    {"cycle_of", Passing::Cycle}, {"shared_tail_of", Passing::SharedTail},
    {"api", Passing::Api},
};

// The one of the `choices` that the node names.
template <class Choices, class Name>
const auto& to_choice(const JsonNode& node, std::string_view subject, const Choices& choices,
                      Name name) {
  const auto found = std::ranges::find(choices, to_string(node, subject), name);
  if (found != choices.end()) return *found;
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const auto& choice : choices) names.emplace_back(std::invoke(name, choice));
  throw wrong_node(node, subject, "one of " + join(names, ", "));
}

class SignatureReader {
 public:
  explicit SignatureReader(Faults& faults) : faults_(faults) {}

  Problem read(const JsonFields& fields) && {
    const JsonNode* style = fields.find("style");
    const bool is_program = style != nullptr && lowercase(style->text) == program_site.name;
    Signature signature = is_program ? read_program(fields) : read_class_or_method(fields);
    if (signature.layout) {
      constraints_ = signature.layout->constraints;
    } else if (const JsonNode* rules = fields.find("rules")) {
      faults_.attempt([&] { constraints_.rules = read_rules(*rules, faults_); });
    }
    if (const JsonNode* answer = fields.find("answer"))
      faults_.attempt([&] { read_answer(*answer); });
    const RuleBook checked(signature, constraints_, faults_);
    return {std::move(signature), std::move(constraints_)};
  }

 private:
  Signature read_class_or_method(const JsonFields& fields) {
    if (const JsonNode* misplaced = fields.find("input"))
      faults_.add({misplaced->offset, R"("input" is for the style "program")"});
    std::string class_name;
    faults_.attempt([&] { class_name = to_identifier(fields.require("class"), "\"class\""); });
    Signature signature = fields.find("methods") != nullptr ? read_class(class_name, fields)
                                                            : read_only_method(fields);
    signature.class_name = class_name;
    return signature;
  }

  Signature read_program(const JsonFields& fields) {
    for (const std::string_view key :
         {"class", "method", "methods", "returns", "max_calls", "judged_by", "decoder", "answer"}) {
      if (const JsonNode* misplaced = fields.find(key))
        throw Fault{misplaced->offset, fmt::format(R"(a program has no "{}")", key)};
    }
    if (fields.find("parameters") == nullptr && fields.find("input") == nullptr)
      return program_signature();
    const JsonNode& list = fields.require("parameters");
    Method method;
    read_parameters(list, method, /*is_first=*/true);
    for (const Parameter& parameter : method.parameters) {
      if (parameter.type.node != nullptr || parameter.passing != Passing::Itself)
        throw Fault{list.offset, fmt::format("a program cannot read {}, as it is no plain value",
                                             parameter.name)};
    }
    InputLayout layout = read_layout(fields.require("input"), method.parameters);
    layout.constraints = constraints_;
    if (const JsonNode* rules = fields.find("rules"); rules != nullptr && faults_.empty())
      layout.constraints.rules = read_rules(*rules, faults_);
    if (faults_.empty())
      require_readable(layout, method.parameters, fields.require("input").offset);
    return program_signature(std::move(method.parameters), std::move(layout));
  }

  void read_answer(const JsonNode& node) {
    const JsonFields fields(node, "\"answer\"", with_constraint_keys({}), faults_);
    constraints_.answer = read_keys(fields, faults_);
  }

  void read_max_calls(const JsonFields& fields, const std::string& method) {
    const JsonNode* node = fields.find("max_calls");
    if (node == nullptr) return;
    const int64_t count = to_value(*node, {Scalar::Int}, "\"max_calls\"").as<int64_t>();
    if (count < 1) throw wrong_node(*node, "\"max_calls\"", "1 or more");
    constraints_.max_calls[method] = count;
  }

  void read_passing(const JsonFields& fields, Parameter& parameter) {
    for (const auto& [key, passing] : passing_keys) {
      const JsonNode* node = fields.find(key);
      const std::string subject = fmt::format("\"{}\"", key);
      if (node == nullptr || (passing == Passing::Nothing && !to_bool(*node, subject))) continue;
      if (has_methods_) throw Fault{node->offset, subject + R"( is for a class with one "method")"};
      if (parameter.passing != Passing::Itself)
        throw Fault{node->offset, "a parameter is passed in only one way"};
      if (passing == Passing::Api) {
        api_ = &to_choice(*node, subject, all_apis(), &Api::name);
      } else if (passing != Passing::Nothing) {
        parameter.of = to_identifier(*node, subject);
      }
      parameter.passing = passing;
    }
  }

  // Leaves the signature as it was if it throws.
  void read_form(const JsonFields& fields, Signature& plain) {
    Signature signature = plain;
    signature.api = api_;
    const JsonNode* form = fields.find("judged_by");
    if (form != nullptr)
      signature.judged_by = to_choice(*form, "\"judged_by\"", named_forms(), &ProblemForm::name);
    if (const JsonNode* decoder = fields.find("decoder"))
      signature.decoder = to_identifier(*decoder, "\"decoder\"");
    const size_t offset = fields.require("parameters").offset;
    check_passing(signature, offset);
    if (const std::string_view need = signature.form().unmet_need(signature); !need.empty())
      throw Fault{form != nullptr ? form->offset : offset,
                  fmt::format("judging this takes {}", need)};
    if (!signature.decoder.empty() && as_declared(signature).methods.size() != 2)
      throw Fault{fields.require("decoder").offset, R"("decoder" needs "judged_by": "round_trip")"};
    if (api_ != nullptr || form != nullptr) signature.site = &leetcode;
    plain = std::move(signature);
  }

  void read_parameter(const JsonNode& node, Method& method, bool is_first) {
    std::vector<std::string_view> known = {"name", "type"};
    for (const auto& [key, passing] : passing_keys) known.push_back(key);
    const JsonFields fields(node, "a parameter", with_constraint_keys(known), faults_);
    Parameter parameter;
    faults_.attempt([&] { read_passing(fields, parameter); });
    faults_.attempt([&] { parameter.name = to_identifier(fields.require("name"), "\"name\""); });
    parameter.type = to_type(fields.require("type"), "\"type\"", parse_type);
    const std::string& name = parameter.name;
    if (!name.empty() && std::ranges::count(method.parameters, name, &Parameter::name) > 0)
      throw Fault{node.offset, "two parameters are called " + name};
    if (Keys keys = read_keys(fields, faults_); !keys.empty() && !name.empty())
      constraints_.parameters.emplace(is_first ? name : method.name + "." + name, std::move(keys));
    method.parameters.push_back(parameter);
  }

  void read_parameters(const JsonNode& list, Method& method, bool is_first) {
    const std::vector<JsonNode>& nodes = to_array(list, "\"parameters\"");
    if (nodes.size() > max_parameters)
      throw Fault{list.offset, fmt::format("there may be at most {} parameters", max_parameters)};
    for (const JsonNode& node : nodes)
      faults_.attempt([&] { read_parameter(node, method, is_first); });
  }

  // The keys that a problem with one method shares with each of a class's "methods".
  Method read_method(const JsonFields& fields, bool is_first) {
    Method method;
    faults_.attempt([&] { method.name = to_identifier(fields.require("method"), "\"method\""); });
    faults_.attempt([&] {
      method.returns = to_type(fields.require("returns"), "\"returns\"", parse_result_type);
    });
    faults_.attempt([&] { read_parameters(fields.require("parameters"), method, is_first); });
    return method;
  }

  Signature read_only_method(const JsonFields& fields) {
    if (const JsonNode* misplaced = fields.find("max_calls"))
      faults_.add({misplaced->offset, R"("max_calls" is for a class with "methods")"});
    Method method = read_method(fields, /*is_first=*/true);
    const Site* site = &topcoder;
    if (const JsonNode* style = fields.find("style"))
      faults_.attempt([&] { site = &to_site(*style); });
    Signature signature{.methods = {method}};
    try {
      signature = method_signature("", method, *site);
    } catch (const Fault& fault) {
      faults_.add({fields.require("returns").offset, fault.cause});
    }
    if (faults_.empty()) faults_.attempt([&] { read_form(fields, signature); });
    // The rules must not see a way of passing that is at fault.
    if (!faults_.empty()) {
      for (Parameter& parameter : signature.method().parameters)
        parameter.passing = Passing::Itself;
    }
    return signature;
  }

  Signature read_class(const std::string& class_name, const JsonFields& fields) {
    has_methods_ = true;
    for (const std::string_view key : {"judged_by", "decoder"}) {
      if (const JsonNode* misplaced = fields.find(key))
        faults_.add(
            {misplaced->offset, fmt::format(R"("{}" is for a class with one "method")", key)});
    }
    for (const std::string_view key : {"method", "returns"}) {
      if (const JsonNode* misplaced = fields.find(key))
        faults_.add(
            {misplaced->offset, fmt::format(R"("{}" belongs in each of the "methods")", key)});
    }
    Signature signature = class_signature(class_name, {}, {});
    if (const JsonNode* parameters = fields.find("parameters"))
      faults_.attempt([&] { read_parameters(*parameters, signature.method(), /*is_first=*/true); });
    const JsonNode& list = fields.require("methods");
    if (to_array(list, "\"methods\"").empty() || list.children.size() > max_methods)
      throw Fault{list.offset, fmt::format("there must be 1 to {} methods", max_methods)};
    for (const JsonNode& node : list.children) {
      faults_.attempt([&] {
        const JsonFields entry(node, "a method", {"method", "parameters", "returns", "max_calls"},
                               faults_);
        Method method = read_method(entry, /*is_first=*/false);
        read_max_calls(entry, method.name);
        if (!method.name.empty() &&
            std::ranges::count(signature.methods, method.name, &Method::name) > 0)
          throw Fault{node.offset, "the class or another method is called " + method.name};
        signature.methods.push_back(std::move(method));
      });
    }
    faults_.attempt([&] { read_max_calls(fields, Constraints::all_methods); });
    return signature;
  }

  Faults& faults_;
  Constraints constraints_;
  bool has_methods_ = false;
  const Api* api_ = nullptr;
};

std::vector<std::string> format_parameters(const Problem& problem, size_t method) {
  std::vector<std::string> parameters;
  for (const Parameter& parameter : problem.signature.methods[method].parameters) {
    const Keys own = {{key::name, parameter.name}, {key::type, parameter.type}};
    const Keys& stated =
        problem.constraints.keys_of(qualified_name(problem.signature, method, parameter));
    std::string members = format_members(own);
    for (const auto& [key, passing] : passing_keys) {
      if (passing != parameter.passing) continue;
      const std::string_view text =
          passing == Passing::Api ? problem.signature.api->name : parameter.of;
      members += fmt::format(", \"{}\": {}", key,
                             passing == Passing::Nothing ? "true" : json_string(text));
    }
    parameters.push_back("{" + members + (stated.empty() ? "" : ", " + format_members(stated)) +
                         "}");
  }
  return parameters;
}

std::string format_method(const Problem& problem, size_t index) {
  const Method& method = problem.signature.methods[index];
  JsonObject object;
  object.add("method", method.name)
      .add_json("parameters", "[" + join(format_parameters(problem, index), ", ") + "]")
      .add("returns", to_string(method.returns));
  if (const int64_t limit = problem.constraints.max_calls_to(method.name))
    object.add("max_calls", limit);
  return object.text();
}

}  // namespace

std::vector<std::string_view> signature_keys() {
  return {"class",     "method", "parameters", "returns",   "style",   "methods",
          "max_calls", "rules",  "answer",     "judged_by", "decoder", "input"};
}

Problem read_signature(const JsonFields& fields, Faults& faults) {
  return SignatureReader(faults).read(fields);
}

JsonMembers format_signature(const Problem& problem) {
  const Signature& signature = problem.signature;
  const Method& first = signature.method();
  std::vector<std::string> methods;
  for (size_t i = 1; i < signature.methods.size(); ++i)
    methods.push_back(format_method(problem, i));
  std::vector<std::string> rules;
  rules.reserve(problem.constraints.rules.size());
  for (const Keys& rule : problem.constraints.rules) rules.push_back(format_rule(rule));

  JsonMembers members;
  if (signature.site != Signature().site)
    members.emplace_back("style", json_string(signature.site->name));
  if (signature.site->runs_programs) {
    if (signature.layout) {
      members.emplace_back("parameters", multiline_array(format_parameters(problem, 0)));
      members.emplace_back("input", layout_json(*signature.layout, first.parameters));
    }
    if (!rules.empty()) members.emplace_back("rules", multiline_array(rules));
    return members;
  }
  members.emplace_back("class", json_string(signature.class_name));
  if (!first.is_constructor) members.emplace_back("method", json_string(first.name));
  members.emplace_back("parameters", multiline_array(format_parameters(problem, 0)));
  if (first.is_constructor) members.emplace_back("methods", multiline_array(methods));
  if (const int64_t limit = problem.constraints.max_calls_to(Constraints::all_methods))
    members.emplace_back("max_calls", to_json(limit));
  if (!rules.empty()) members.emplace_back("rules", multiline_array(rules));
  if (!first.is_constructor) members.emplace_back("returns", json_string(to_string(first.returns)));
  if (signature.judged_by != nullptr)
    members.emplace_back("judged_by", json_string(signature.judged_by->name()));
  if (!signature.decoder.empty()) members.emplace_back("decoder", json_string(signature.decoder));
  if (!problem.constraints.answer.empty())
    members.emplace_back("answer", "{" + format_members(problem.constraints.answer) + "}");
  return members;
}

std::string multiline_array(const std::vector<std::string>& items) {
  return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", join(items, ",\n    "));
}

}  // namespace judge
