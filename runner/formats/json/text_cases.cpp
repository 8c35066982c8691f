#include "formats/json/text_cases.h"

#include <fstream>

#include "base/error.h"
#include "base/text.h"
#include "problem/form.h"
#include "rules/read_input.h"

namespace judge {
namespace {

// Of an input and its answer together. A larger case is streamed.
constexpr size_t max_loaded_bytes = size_t{256} << 10;
constexpr size_t preview_bytes = 4096;
constexpr size_t max_unfit_inputs_shown = 5;

std::string start_of(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw InputError("{}: cannot read it: {}", display_path(file), last_system_error());
  std::string text(preview_bytes, '\0');
  text.resize(stream.read(text.data(), preview_bytes).gcount());
  return text;
}

Case load_pair(const fs::path& input, const RuleBook& book, Answers answers) {
  fs::path answer = fs::path(input).replace_extension(".ans");
  if (!fs::exists(answer)) answer.replace_extension(".out");
  const bool lacks_answer = answers == Answers::Optional && !fs::exists(answer);
  if (!fs::is_regular_file(input) || !(lacks_answer || fs::is_regular_file(answer))) {
    throw InputError(
        "{}: it needs its answer beside it, as {}.ans or .out; `judge generate --answers` writes "
        "that",
        display_path(input), input.stem().native());
  }
  if (fs::file_size(input) + (lacks_answer ? 0 : fs::file_size(answer)) > max_loaded_bytes) {
    return {.arguments = verbatim(book.signature(), start_of(input)),
            .expected = lacks_answer ? "" : start_of(answer),
            .lacks_answer = lacks_answer,
            .input_file = input,
            .answer_file = answer};
  }
  const Document document = Document::read(input, max_loaded_bytes);
  try {
    Case test = read_input(book, document.text);
    test.expected = lacks_answer ? "" : Document::read(answer, max_loaded_bytes).text;
    test.lacks_answer = lacks_answer;
    return test;
  } catch (const Fault& fault) {
    throw InputError(document.point_at(fault.offset, fault.cause));
  }
}

}  // namespace

std::vector<fs::path> list_inputs(const fs::path& set) {
  std::vector<fs::path> files = list_folder(set);
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".in"; });
  return files;
}

bool has_only_tests(const fs::path& folder) {
  std::error_code ignored;
  return !fs::exists(folder / "problem.json", ignored) && !list_inputs(folder / "test").empty();
}

std::vector<fs::path> list_case_folders(const fs::path& folder) {
  if (has_only_tests(folder)) return {folder / "test"};
  std::vector<fs::path> sets = list_folder(folder);
  std::erase_if(sets, [](const fs::path& set) {
    std::error_code ignored;
    return !fs::is_directory(set, ignored) || list_inputs(set).empty();
  });
  return sets;
}

std::vector<Case> load_text_cases(const fs::path& set, const RuleBook& book, Answers answers) {
  std::vector<Case> cases;
  std::vector<std::string> errors;
  for (const fs::path& input : list_inputs(set)) {
    try {
      Case& test = cases.emplace_back(load_pair(input, book, answers));
      test.set = set.filename();
      test.label = input.stem();
      test.index = cases.size() - 1;
    } catch (const InputError& error) {
      if (errors.size() < max_unfit_inputs_shown) errors.emplace_back(error.what());
    }
  }
  if (!errors.empty()) throw InputError(join(errors, "\n"));
  return cases;
}

}  // namespace judge
