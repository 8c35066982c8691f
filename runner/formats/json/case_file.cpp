#include "formats/json/case_file.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/error.h"
#include "base/text.h"
#include "formats/json/text_cases.h"
#include "json/cleanup.h"
#include "json/fields.h"
#include "json/writer.h"
#include "problem/form.h"
#include "problem/input_layout.h"
#include "rules/read_input.h"
#include "value/notation.h"

namespace judge {
namespace {

class CaseReader {
 public:
  CaseReader(const Signature& signature, const RuleBook* book, Answers answers, Faults& faults)
      : signature_(signature),
        book_(book),
        answers_(answers),
        faults_(faults),
        expected_(signature.answer_type()) {
    for (const Parameter& parameter : signature.parameters()) {
      names_.push_back(parameter.name);
      subjects_.push_back("argument " + parameter.name);
      arguments_.emplace_back(parameter.type);
    }
  }

  // Converts the elements of {"args": [[...], ...], "expected": [...]} as they are parsed.
  bool take_element(std::span<const JsonNode> parents, const JsonNode& element) {
    using namespace std::string_view_literals;
    if (parents.size() == 3 && parents[1].text == "expected"sv)
      return expected_.take(parents[2], element);
    if (parents.size() != 4 || parents[1].text != "args"sv) return false;
    const size_t index = parents[2].children.size();
    return index < arguments_.size() && arguments_[index].take(parents[3], element);
  }

  void read(const JsonNode& node, Case& result) {
    faults_.attempt([&] { read_fields(node, result); });
    if (!faults_.empty()) {  // a case that failed may have left elements behind
      for (ArrayConverter& argument : arguments_) argument.clear();
      expected_.clear();
    }
  }

 private:
  void read_fields(const JsonNode& node, Case& result) {
    std::vector<std::string_view> keys = {"name", "args",        "expected",
                                          "note", "unconfirmed", "generated"};
    if (book_ != nullptr) keys.emplace_back("input");
    const JsonFields fields(node, "a case", std::move(keys), faults_);
    faults_.attempt([&] { result.label = optional_text(fields, "name"); });
    faults_.attempt([&] { result.note = optional_text(fields, "note"); });
    if (const JsonNode* doubt = fields.find("unconfirmed"))
      faults_.attempt([&] { result.is_unconfirmed = to_bool(*doubt, "\"unconfirmed\""); });
    const JsonNode* text = book_ != nullptr ? fields.find("input") : nullptr;
    faults_.attempt([&] {
      Case read = text != nullptr ? read_text(*text)
                                  : Case{.arguments = read_arguments(fields.require("args"))};
      result.arguments = std::move(read.arguments);
      result.spelled = std::move(read.spelled);
    });
    if (const JsonNode* mark = fields.find("generated"))
      faults_.attempt([&] { result.is_generated = to_bool(*mark, "\"generated\""); });
    const JsonNode* expected = fields.find("expected");
    result.lacks_answer = expected == nullptr;
    if (expected != nullptr) {
      result.expected = expected_.finish(*expected, "\"expected\"");
    } else if (answers_ == Answers::Required) {
      throw Fault{
          node.offset,
          R"(the key "expected" is missing from a case; `judge generate --answers` fills it in)"};
    }
    if (!faults_.empty()) return;  // calls with parts missing cannot be matched with methods
    const ProblemForm& form = signature_.form();
    form.check_arguments(signature_, result.arguments,
                         (text != nullptr ? *text : fields.require("args")).offset);
    if (expected != nullptr)
      form.check_answer(signature_, result.arguments, result.expected, expected->offset);
  }

  static std::string optional_text(const JsonFields& fields, std::string_view key) {
    const JsonNode* node = fields.find(key);
    if (node == nullptr || node->kind == JsonNode::Kind::Null) return "";
    return to_string(*node, json_string(key));
  }

  Case read_text(const JsonNode& node) const {
    const std::string text = to_string(node, "\"input\"");
    try {
      return read_input(*book_, text);
    } catch (const Fault& fault) {
      const auto line =
          1 + std::ranges::count(std::string_view(text).substr(0, fault.offset), '\n');
      throw Fault{node.offset, fmt::format("in line {} of this input, {}", line, fault.cause)};
    }
  }

  Values read_arguments(const JsonNode& node) {
    if (node.kind == JsonNode::Kind::Object) {
      const JsonFields named(node, "\"args\"", names_, faults_);
      return convert([&](size_t i) -> const JsonNode& { return named.require(names_[i]); });
    }
    const std::vector<JsonNode>& listed = to_array(node, "\"args\"");
    if (listed.size() != names_.size()) {
      throw Fault{node.offset,
                  fmt::format("{} takes {}, but this case has {}", declaration(signature_),
                              counted(names_.size(), "argument"), listed.size())};
    }
    return convert([&](size_t i) -> const JsonNode& { return listed[i]; });
  }

  template <class NodeOf>
  Values convert(const NodeOf& node_of) {
    Values arguments(names_.size());
    for (size_t i = 0; i < arguments.size(); ++i) {
      faults_.attempt([&] { arguments[i] = arguments_[i].finish(node_of(i), subjects_[i]); });
    }
    return arguments;
  }

  const Signature& signature_;
  const RuleBook* book_;  // of a program
  Answers answers_;
  Faults& faults_;
  std::vector<std::string_view> names_;
  std::vector<std::string> subjects_;
  std::vector<ArrayConverter> arguments_;
  ArrayConverter expected_;
};

std::string set_of(const fs::path& file_or_folder) {
  std::error_code ignored;
  return fs::is_directory(file_or_folder, ignored) ? file_or_folder.filename()
                                                   : file_or_folder.stem();
}

bool runs_before(const fs::path& a, const fs::path& b) {
  const std::string first = set_of(a);
  const std::string second = set_of(b);
  return first == "examples" || second == "examples" ? second != "examples"
                                                     : natural_less(first, second);
}

// Null for a class.
std::unique_ptr<const RuleBook> book_of_program(const Signature& signature) {
  if (!signature.site->runs_programs) return nullptr;
  return std::make_unique<const RuleBook>(
      Problem{signature, signature.layout ? signature.layout->constraints : Constraints()});
}

void refuse_if_not_json(const Value& value) {
  if (!survives_json(value))
    throw InputError("this case cannot be saved: it has bytes that are not UTF-8");
}

std::string format_case(const Case& test, bool is_text) {
  if (test.is_streamed())
    throw InputError("{}: a set in JSON cannot hold this streamed case",
                     display_path(test.input_file));
  refuse_if_not_json(test.expected);
  std::ranges::for_each(test.input(), refuse_if_not_json);
  JsonObject object;
  if (!test.label.empty()) object.add("name", test.label);
  object.add_json(is_text ? "input" : "args",
                  is_text ? to_json(test.input()[0]) : json_array(test.arguments));
  object.add("expected", test.expected);
  if (!test.note.empty()) object.add("note", test.note);
  if (test.is_unconfirmed) object.add("unconfirmed", true);
  if (test.is_generated) object.add("generated", true);
  return object.text();
}

// The text of a valid set, with more cases after its last one.
std::string with_lines_added(std::string text, const std::vector<std::string>& lines) {
  const std::string line_end = contains(text, "\r\n") ? "\r\n" : "\n";
  const std::string blanked = to_strict_json(text).text;
  if (!trim(blanked).starts_with('[')) {
    if (!text.empty() && !text.ends_with('\n')) text += line_end;
    return text + join(lines, line_end) + line_end;
  }
  const size_t close = blanked.rfind(']');
  const size_t last = blanked.find_last_not_of(" \t\r\n", close - 1);
  // A trailing comma was blanked; it shows once another element follows.
  const std::string gap =
      to_strict_json("[0" + text.substr(last + 1, close - last - 1) + "0]").text;
  const bool needs_comma = text[last] != '[' && !contains(gap, ",");
  const size_t end = text.find_last_not_of(" \t\r\n", close - 1) + 1;
  const std::string lead = line_end + "  ";
  text.replace(end, close - end, lead + join(lines, "," + lead) + line_end);
  if (needs_comma) text.insert(last + 1, ",");
  return text;
}

}  // namespace

std::vector<Case> parse_cases(const Document& document, const std::string& set,
                              const Signature& signature, Answers answers) {
  Faults faults(document);
  const std::unique_ptr<const RuleBook> book = book_of_program(signature);
  CaseReader reader(signature, book.get(), answers, faults);
  std::vector<Case> cases;
  std::unordered_set<std::string> names;
  const auto take_case = [&](const JsonNode& node) {
    Case& test = cases.emplace_back();
    test.set = set;
    test.index = cases.size() - 1;
    reader.read(node, test);
    // Names can clash only once a case has a label, so a large set is spared the search.
    if (names.empty() && test.label.empty()) return;
    if (names.empty()) {
      for (size_t i = 0; i < test.index; ++i) names.insert(cases[i].name());
    }
    if (!names.insert(test.name()).second)
      faults.add({node.offset, fmt::format("two cases are called {}; rename one", test.name())});
  };
  try {
    faults.attempt([&] {
      parse_json_items(document.text, take_case,
                       std::bind_front(&CaseReader::take_element, &reader));
    });
  } catch (const std::bad_alloc&) {
    throw InputError("{}: there is not enough memory for its cases; make them fewer or smaller",
                     document.name);
  }
  faults.raise();
  return cases;
}

std::vector<fs::path> list_case_files(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  // Such a folder is the user's own, with whatever their tools keep there.
  const bool is_shared = has_only_tests(folder);
  std::erase_if(files, [&](const fs::path& file) {
    const std::string extension = lowercase(file.extension().native());
    return (extension != ".json" && extension != ".jsonl") || file.filename() == "problem.json" ||
           (is_shared && file.stem() != "saved");
  });
  std::ranges::stable_sort(files, runs_before);
  return files;
}

bool may_have_name(const std::string& set, std::string_view prefix) {
  const std::string lead = set + "/";
  return lead.starts_with(prefix) || prefix.starts_with(lead);
}

std::vector<Case> load_cases(const fs::path& folder, const Signature& signature,
                             std::string_view prefix) {
  std::vector<Case> cases;
  std::vector<std::string> errors;
  const std::unique_ptr<const RuleBook> book = book_of_program(signature);
  std::vector<fs::path> files = list_case_files(folder);
  if (book) std::ranges::move(list_case_folders(folder), std::back_inserter(files));
  std::ranges::stable_sort(files, runs_before);
  std::string previous;
  for (const fs::path& file : files) {
    const std::string name = set_of(file);
    if (!may_have_name(name, prefix)) continue;
    try {
      if (name == std::exchange(previous, name))
        throw InputError("{}: two files hold the set {}; rename one", display_path(file), name);
      std::vector<Case> set = book && fs::is_directory(file)
                                  ? load_text_cases(file, *book)
                                  : parse_cases(read_json_document(file), name, signature);
      if (cases.empty()) cases.swap(set);
      cases.insert(cases.end(), std::move_iterator(set.begin()), std::move_iterator(set.end()));
    } catch (const InputError& error) {
      errors.emplace_back(error.what());
    }
  }
  if (!errors.empty()) throw InputError(join(errors, "\n"));
  return cases;
}

size_t count_cases(const fs::path& folder) {
  size_t count = 0;
  for (const fs::path& set : list_case_folders(folder)) count += list_inputs(set).size();
  for (const fs::path& file : list_case_files(folder)) {
    count += to_strict_json(read_json_document(file).text).outer_objects;
  }
  return count;
}

std::string format_cases(const std::vector<Case>& cases) {
  std::string text = "[";
  for (const Case& test : cases)
    text += (text.size() > 1 ? ",\n  " : "\n  ") + format_case(test, !test.spelled.empty());
  return text + "\n]\n";
}

std::string with_answers(const std::string& text, const std::map<size_t, Value>& answers) {
  std::vector<JsonNode> cases;
  parse_json_items(
      text, [&](JsonNode&& item) { cases.push_back(std::move(item)); },
      [](auto parents, const JsonNode& /*element*/) { return parents.size() > 2; });
  const std::string blanked = to_strict_json(text).text;
  const auto end_before = [&](size_t next) {
    return blanked.find_last_not_of(" \t\r\n,", next - 1) + 1;
  };
  std::string edited;
  size_t copied = 0;
  for (const auto& [index, answer] : answers) {
    refuse_if_not_json(answer);
    const std::vector<JsonNode>& keys = cases.at(index).children;
    const size_t close =
        blanked.rfind('}', index + 1 < cases.size() ? cases[index + 1].offset : text.size());
    const auto find_key = [&](std::string_view name) {
      return std::ranges::find_if(
          keys, [&](const JsonNode& each) { return lowercase(each.text) == name; });
    };
    const auto key = find_key("expected");
    const bool is_new = key == keys.end();
    const size_t end = end_before(is_new || key + 1 == keys.end() ? close : key[1].offset);
    edited.append(text, copied, (is_new ? end : key->children[0].offset) - copied);
    edited += (is_new ? ", \"expected\": " : "") + to_json(answer);
    if (is_new && find_key("generated") == keys.end()) edited += R"(, "generated": true)";
    copied = end;
  }
  return edited.append(text, copied);
}

std::vector<std::string> append_cases(const fs::path& folder, const std::string& set,
                                      const Signature& signature, const std::vector<Case>& cases) {
  const FolderLock lock(folder);
  if (signature.site->runs_programs && !list_inputs(folder / set).empty())
    throw InputError("{}: this set is a folder of files; save to another",
                     display_path(folder / set));
  fs::path file = folder / (set + ".json");
  for (const fs::path& existing : list_case_files(folder)) {
    if (existing.stem() == set) file = existing;
  }
  Document document = fs::exists(file) ? read_json_document(file) : Document{file, "[]\n"};
  std::vector<Case> stored = parse_cases(document, set, signature);
  std::map<Values, size_t> index_of;
  for (const Case& test : stored) index_of.emplace(test.input(), test.index);

  std::vector<std::string> names;
  std::vector<std::string> lines;
  for (Case test : cases) {
    const auto [entry, is_new] = index_of.emplace(test.input(), stored.size());
    if (is_new) {
      test.set = set;
      test.index = stored.size();
      lines.push_back(format_case(test, is_verbatim(signature, test.input())));
      stored.push_back(test);
    }
    const Case& kept = stored[entry->second];
    if (kept.expected != test.expected) {
      throw InputError("{}: {} has these arguments already, and expects {}; edit it there",
                       document.name, kept.name(), abbreviate(to_text(kept.expected), 60));
    }
    names.push_back(kept.name());
  }
  if (lines.empty()) return names;
  document.text = with_lines_added(std::move(document.text), lines);
  if (document.text.size() > max_json_bytes) {
    throw InputError("{}: it would grow past the limit of {} MB; save to another set",
                     display_path(file), max_json_bytes / megabyte);
  }
  parse_cases(document, set, signature);  // never write what cannot be read back
  write_file(file, document.text);
  return names;
}

}  // namespace judge
