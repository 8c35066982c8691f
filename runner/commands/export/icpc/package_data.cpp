#include "commands/export/icpc/package_data.h"

#include <algorithm>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/unix_lines.h"
#include "commands/export/icpc/answer_text.h"
#include "commands/export/icpc/package_names.h"
#include "problem/form.h"
#include "problem/input_layout.h"

namespace judge {
namespace {

Case write_case(const Signature& signature, const Case& test, const fs::path& data,
                const std::string& folder, const std::string& name) {
  Case written{.set = folder, .label = name, .arguments = {""}, .expected = ""};
  written.input_file = data / folder / (name + ".in");
  written.answer_file = data / folder / (name + ".ans");
  if (!signature.site->runs_programs) {
    const std::vector<Parameter>& parameters = signature.parameters();
    write_scratch_file(written.input_file,
                       write_input(default_layout(parameters), parameters, test.arguments));
    write_scratch_file(written.answer_file, answer_text(test.expected, signature.answer_type()));
    return written;
  }
  if (test.is_streamed()) {
    copy_unix_lines(test.input_file, written.input_file);
    copy_unix_lines(test.answer_file, written.answer_file);
  } else {
    write_scratch_file(written.input_file, signature.form().request(signature, test.input()));
    write_scratch_file(written.answer_file, with_unix_lines(test.expected.as<std::string>()));
  }
  return written;
}

// A group's score is the least of its cases', and the package's is the sum of its groups'.
void write_scoring(const fs::path& data, const std::map<std::string, double>& worths) {
  double total = 0;
  for (const auto& [folder, worth] : worths) {
    write_scratch_file(
        data / folder / "testdata.yaml",
        fmt::format("on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: min\n",
                    worth));
    total += worth;
  }
  write_scratch_file(
      data / "testdata.yaml",
      fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ignore_sample\n", total));
  write_scratch_file(data / "secret/testdata.yaml",
                     "on_reject: continue\ngrader_flags: first_error accept_if_any_accepted\n");
}

}  // namespace

std::vector<Case> write_package_data(const Package& package, const fs::path& data,
                                     const Notify& warn) {
  const std::map<std::string, double>& points = package.problem.points;
  const bool has_only_examples = std::ranges::all_of(package.cases, &Case::is_example);
  if (has_only_examples) warn("there are only examples, so they are the secret cases too");

  std::vector<Case> written;
  std::map<std::string, std::string> groups;
  std::set<std::string> group_names;
  std::map<std::string, double> worths;
  const size_t digits = std::to_string(package.cases.size()).size();
  for (size_t i = 0; i < package.cases.size(); ++i) {
    throw_if_interrupted();
    const Case& test = package.cases[i];
    std::set<std::string> none;
    const std::string name = allowed_name(
        fmt::format("{:0{}}-{}", i + 1, digits, replace_all(test.name(), "/", "-")), none);
    const auto write_to = [&](const std::string& folder, double worth) {
      written.push_back(write_case(package.problem.signature, test, data, folder, name));
      worths[folder] = worth;
    };
    if (test.is_example()) write_to("sample", 0);
    if (test.is_example() && !has_only_examples && !points.contains(test.set)) continue;
    if (!groups.contains(test.set)) groups[test.set] = allowed_name(test.set, group_names);
    write_to(points.empty() ? "secret" : "secret/" + groups[test.set],
             points.contains(test.set) ? points.at(test.set) : 0);
  }
  if (!points.empty()) write_scoring(data, worths);
  for (const auto& [set, group] : groups) {
    if (!points.empty() && !points.contains(set))
      warn(
          fmt::format("the set {} has no points, yet passing it alone is partially accepted", set));
  }
  std::ranges::stable_sort(written, {}, &Case::set);
  return written;
}

}  // namespace judge
