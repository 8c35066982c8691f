#include "commands/call/input_file.h"

#include <algorithm>
#include <iostream>

#include "base/encoding.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "json/fields.h"
#include "problem/form.h"
#include "rules/read_input.h"

namespace judge {
namespace {

Document read_standard_input() {
  Document document{"standard input", ""};
  std::string block(megabyte, '\0');
  while (std::cin.read(block.data(), std::ssize(block)).gcount() > 0) {
    document.text.append(block, 0, std::cin.gcount());
    if (document.text.size() > max_json_bytes)
      throw InputError("standard input: it has more than {} MB", max_json_bytes / megabyte);
  }
  if (const std::optional<Fault> fault = decode(document.text))
    throw InputError("standard input: {}", fault->cause);
  return document;
}

// Reads `[3, [1, 2]]`, and moves `at` past it.
Values read_argument_array(std::string_view text, size_t& at, const Signature& signature) {
  const auto take = [&](std::string_view sign) {
    at = std::min(text.find_first_not_of(" \t\r\n", at), text.size());
    if (!text.substr(at).starts_with(sign))
      throw Fault{at, fmt::format("a {} is missing, as {} takes {}", sign, declaration(signature),
                                  counted(signature.parameters().size(), "argument"))};
    ++at;
  };
  Values arguments;
  take("[");
  for (const Parameter& parameter : signature.parameters()) {
    if (!arguments.empty()) take(",");
    try {
      arguments.push_back(read_value(text, at, parameter.type));
    } catch (const Fault& fault) {
      throw Fault{fault.offset, fmt::format("argument {} {}", parameter.name, fault.cause)};
    }
  }
  take("]");
  signature.form().check_arguments(signature, arguments, 0);
  return arguments;
}

// A case as the judge stores or reports it. Its other members are of no use here.
FailedTest read_json_case(std::string_view text, const Signature& signature) {
  const JsonNode root = parse_json(text);
  const JsonNode* found = find_member(root, "counterexample");
  const JsonNode& object = found != nullptr ? *found : root;
  const JsonNode* arguments = find_member(object, "args");
  if (arguments == nullptr) throw Fault{object.offset, R"(it has no "args")"};
  size_t at = arguments->offset;
  FailedTest test{read_argument_array(text, at, signature)};
  const JsonNode* expected = find_member(object, "expected");
  if (expected == nullptr || (expected->kind == JsonNode::Kind::Null && found != nullptr))
    return test;
  test.expected = to_value(*expected, signature.answer_type(), R"("expected")");
  signature.form().check_answer(signature, test.arguments, *test.expected, expected->offset);
  return test;
}

// An array of one argument looks like the site's line for an array, which goes first.
FailedTest read_panel_or_array(std::string_view text, const Signature& signature) {
  try {
    return read_failed_test(text, signature);
  } catch (const Fault&) {
    if (!trim(text).starts_with('[') || contains(trim(text), "]\n[") || contains(text, "Expected"))
      throw;
    size_t end = 0;
    FailedTest test{read_argument_array(text, end, signature)};
    if (!trim(text.substr(end)).empty()) throw;
    return test;
  }
}

}  // namespace

FailedTest read_input_file(const std::string& path, const Problem& problem) {
  const Signature& signature = problem.signature;
  static const LazyRE2 json_object{R"(^\s*\{\s*"\w+"\s*:)"};
  const Document document =
      path == "-" ? read_standard_input() : Document::read(path, max_json_bytes);
  if (!signature.site->runs_programs) document.require_utf8();
  try {
    static const LazyRE2 stored_case{R"-(^\s*\{\s*"(name|args|format)"\s*:)-"};
    if (signature.site->runs_programs && !has_match(document.text, stored_case))
      return {read_input(RuleBook(problem), document.text).input()};
    if (has_match(document.text, json_object)) return read_json_case(document.text, signature);
    return read_panel_or_array(document.text, signature);
  } catch (const Fault& fault) {
    throw InputError(document.point_at(std::min(fault.offset, document.text.size()), fault.cause));
  }
}

}  // namespace judge
