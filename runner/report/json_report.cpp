#include "report/json_report.h"

#include <fmt/format.h>

#include "report/failure.h"

namespace judge {
namespace {

constexpr std::string_view opening = R"({"format": 1, "results": [)";

std::string milliseconds_json(Seconds time) {
  return fmt::format("{:.3f}", time.count() * 1000);
}

// An object without its closing brace, so that a long array can be appended in place.
std::string left_open(const JsonObject& object) {
  std::string text = object.text();
  text.pop_back();
  return text;
}

// Of several that are declared, the one that it got: scripts compare the two keys.
Verdict expected_verdict(const SolutionResult& result) {
  const std::set<Verdict>& declared = result.submission.solution.declared;
  return declared.contains(result.verdict) ? result.verdict : *declared.begin();
}

std::string further_members(const JsonObject& object) {
  return object.empty() ? "" : ", " + left_open(object).substr(1);
}

}  // namespace

std::string case_json(const std::string& name, const Values& arguments, const Value* expected,
                      const CaseResult& result) {
  JsonObject object;
  object.add("name", name).add("verdict", std::string(to_string(result.verdict)));
  object.add_json("args", json_array(arguments));
  object.add_json("expected", expected != nullptr ? to_json(*expected) : "null");
  object.add_json("actual", result.actual ? to_json(*result.actual) : "null");
  object.add_json("cpu_ms", milliseconds_json(result.cpu_time)).add("memory_kb", result.memory_kb);
  object.add("detail", result.detail);
  if (!result.log.empty()) object.add("printed", result.log);
  return object.text();
}

JsonReport::JsonReport(const std::string& destination) : file_(destination) {}

void JsonReport::add(const SolutionResult& result, const JsonObject& more) {
  JsonObject head;
  head.add("problem", result.package().name).add("solution", result.submission.name);
  head.add("verdict", std::string(to_string(result.verdict)));
  head.add("expected_verdict", std::string(to_string(expected_verdict(result))));
  head.add("detail", result.detail);
  if (result.verdict == Verdict::Unsure) head.add("advice", how_to_settle(result));
  if (!result.note.empty()) head.add("note", result.note);
  file_.append(std::exchange(is_empty_, false) ? opening : ",");
  file_.append("\n  " + left_open(head) + further_members(more) + ", \"cases\": [");
  for (size_t i = 0; i < result.cases.size(); ++i) {
    const Case& test = result.package().cases[i];
    file_.append(i == 0 ? "\n    " : ",\n    ");
    file_.append(case_json(test.name(), test.input(), &test.expected, result.cases[i]));
  }
  file_.append("]}");
  file_.flush();
}

void JsonReport::finish(const JsonObject& more) {
  file_.append(fmt::format("{}\n]{}}}\n", is_empty_ ? opening : "", further_members(more)));
  file_.finish();
}

}  // namespace judge
