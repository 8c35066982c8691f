// The manual's examples and the JSON Schema say what the judge does, and its links lead somewhere.

#include "base/text.h"
#include "e2e/scenario.h"

namespace judge {
namespace {

// The words of some output, without those that are measurements.
std::string without_measurements(std::string_view output) {
  Words kept;
  for (const std::string& word : split_words(output)) {
    const bool is_unit =
        word == "µs" || word == "ms" || word == "s" || word == "KB" || word == "MB";
    if (is_unit && !kept.empty()) kept.pop_back();
    if (!is_unit) kept.push_back(word);
  }
  return join(kept, " ");
}

// The commands in a page's blocks of the kind "console", each with what it is shown to print.
std::vector<std::pair<std::string, std::string>> examples_in(std::string_view page) {
  std::vector<std::pair<std::string, std::string>> examples;
  bool is_in_block = false;
  for (const std::string_view line : split_lines(page)) {
    if (line.starts_with("```")) {
      is_in_block = line == "```console";
    } else if (is_in_block && line.starts_with("$ ")) {
      examples.emplace_back(line.substr(2), "");
    } else if (is_in_block) {
      examples.back().second.append(line) += '\n';
    }
  }
  return examples;
}

// The lines of a page that are outside its blocks of code.
std::vector<std::string> prose_of(const fs::path& page) {
  const std::string text = read_file(page, megabyte);
  std::vector<std::string> lines;
  bool is_in_block = false;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("```")) {
      is_in_block = !is_in_block;
    } else if (!is_in_block) {
      lines.emplace_back(line);
    }
  }
  return lines;
}

// The targets of a page's links and images, such as "usage.md#flags".
Words links_in(const fs::path& page) {
  const std::string text = join(prose_of(page), "\n");
  Words targets;
  for (size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
    targets.push_back(text.substr(at + 2, text.find(')', at) - at - 2));
  }
  return targets;
}

// The anchors that GitHub gives a page's headings: "## LeetCode's C++" has "leetcodes-c".
Words anchors_in(const fs::path& page) {
  Words anchors;
  for (const std::string& line : prose_of(page)) {
    if (!line.starts_with('#')) continue;
    std::string anchor = replace_all(lowercase(line.substr(line.find(' ') + 1)), " ", "-");
    std::erase_if(anchor, [](char c) { return !is_word_character(c) && c != '-'; });
    anchors.push_back(anchor);
  }
  return anchors;
}

class Docs : public Scenario {
 protected:
  const fs::path schema = JUDGE_SOURCE_DIR "/docs/problem.schema.json";

  // What `cat` is shown to print becomes that file.
  void expect_examples_of(const fs::path& page) const {
    const auto examples = examples_in(read_file(JUDGE_SOURCE_DIR / page, megabyte));
    ASSERT_GE(examples.size(), 3);
    for (const auto& [command, shown] : examples) {
      if (command.starts_with("cat ")) write(command.substr(4), shown);
      const Finished finished =
          run({"sh", "-c", R"(judge() { "$0" "$@"; }; )" + command, judge_program()});
      EXPECT_EQ(without_measurements(finished.out), without_measurements(shown)) << finished;
    }
  }

  // Debian's own interpreter is the one that has Debian's jsonschema.
  bool schema_accepts(const fs::path& file) const {
    return run({"/usr/bin/python3", "-m", "jsonschema", "-i", file, schema}).code == 0;
  }

  std::string loader_error(const Json& problem) const {
    write("testdata/P/problem.json", problem.dump());
    const std::string error = judge({"test", "--problem", "P"}).err;
    return contains(error, "problem.json:") ? error : "";
  }

  const Json plain = {
      {"class", "P"}, {"method", "f"}, {"returns", "int[]"}, {"parameters", Json::array()}};
};

TEST_F(Docs, TheReadmesExamplesPrintWhatItShows) {
  expect_examples_of("README.md");
}

TEST_F(Docs, TheExamplesOfMakingProblemsPrintWhatThePageShows) {
  copy_problem("BishopMove");
  expect_examples_of("docs/problems.md");
}

TEST_F(Docs, TheExampleOfAnUnsureAnswerPrintsWhatThePageShows) {
  expect_examples_of("docs/answers.md");
}

TEST_F(Docs, TheExampleOfTheLibraryPrintsWhatThePageShows) {
  expect_examples_of("docs/library.md");
}

TEST_F(Docs, TheExamplesForCoachesPrintWhatThePageShows) {
  expect_examples_of("docs/coaching.md");
}

TEST_F(Docs, TheExampleOfAProgramPrintsWhatThePageShows) {
  expect_examples_of("docs/programs.md");
}

TEST_F(Docs, EveryLinkLeadsToAFileAndItsHeading) {
  std::vector<fs::path> pages = list_folder(JUDGE_SOURCE_DIR "/docs");
  pages.emplace_back(JUDGE_SOURCE_DIR "/README.md");
  for (const fs::path& page : pages) {
    if (page.extension() != ".md") continue;
    for (const std::string& link : links_in(page)) {
      if (contains(link, "://")) continue;
      SCOPED_TRACE(page.string() + " links to " + link);
      const size_t hash = link.find('#');
      const fs::path file = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      if (!fs::exists(file)) {
        ADD_FAILURE() << "There is no such file.";
      } else if (hash != std::string::npos) {
        EXPECT_THAT(anchors_in(file), testing::Contains(link.substr(hash + 1)));
      }
    }
  }
}

TEST_F(Docs, TheSchemaAndTheLoaderKnowTheSameKeys) {
  const Json description = Json::parse(read_file(schema, megabyte));
  const auto keys_of_loader = [&](const char* patch) {
    Json problem = plain;
    problem.update(Json::parse(patch));
    const std::string error = loader_error(problem);
    const std::string_view listed = split_lines(error).at(0).substr(error.find("are: ") + 5);
    return split_words(replace_all(listed, ",", ""));
  };
  const auto keys_of = [](const Json& part) {
    Words keys;
    for (const auto& member : part["properties"].items()) keys.push_back(member.key());
    return testing::UnorderedElementsAreArray(keys);
  };
  const Json& definitions = description["definitions"];
  const Words constraints =
      keys_of_loader(R"({"parameters": [{"name": "a", "type": "int[]", "elements": {"x": 1}}]})");
  EXPECT_THAT(keys_of_loader(R"({"x": 1})"), keys_of(description));
  EXPECT_THAT(keys_of_loader(R"({"checker": {"x": 1}})"),
              keys_of(description["properties"]["checker"]["anyOf"][1]));
  EXPECT_THAT(constraints, keys_of(definitions["constraints"]));
  EXPECT_THAT(constraints, testing::UnorderedElementsAreArray(
                               definitions["constraint_key"]["enum"].get<Words>()));
}

TEST_F(Docs, TheSchemaAndTheLoaderAgree) {
  for (const fs::path& folder : list_folder(JUDGE_SOURCE_DIR "/testdata")) {
    EXPECT_TRUE(schema_accepts(folder / "problem.json")) << folder;
  }
  const std::pair<bool, const char*> patches[] = {
      {true, R"({"checker": {"tolerance": 0, "any_order": true}, "time_limit_seconds": 0.5})"},
      {true,
       R"({"returns": "vector <long long>", "validator": "v.py", "unread_constraints": ["x"]})"},
      {true,
       R"({"parameters": [{"name": "a", "type": "String[]", "sorted": "descending", "elements": {"length": "2*3"}}]})"},
      {true, R"({"checker": {"absolute_tolerance": 0.01, "any_order": "unsure"}})"},
      {false, R"({"checker": {"absolute_tolerance": 0.01, "tolerance": 0.01}})"},
      {false, R"({"checker": {"any_order": "maybe"}})"},
      {true,
       R"({"tags": ["dp"], "time_factors": {"python": 2.5}, "reference": "r.py", "seeded_sets": {"a": {"count": 1}}})"},
      {false, R"({"time_factors": {"ruby": 2}})"},
      {false, R"({"reference": "r.py", "seeded_sets": {"a": {"count": 0}}})"},
      {false, R"({"format": 2})"},
      {false, R"({"class": "a b"})"},
      {false, R"({"returns": "text"})"},
      {false, R"({"memory_limit_mb": 1.5})"},
      {false, R"({"time_limit_seconds": 0})"},
      {false, R"({"checker": {"tolerance": -1}})"},
      {false, R"({"parameters": [{"name": "a"}]})"},
      {false, R"({"parameters": [{"name": "a", "type": "int", "maximum": 1}]})"},
      {false, R"({"parameters": [{"name": "a", "type": "int[]", "length": -1}]})"},
      {false, R"({"parameters": [{"name": "a", "type": "int[]", "sorted": "yes"}]})"},
      {false, R"({"parameters": [{"name": "a", "type": "int[]", "elements": {"name": "b"}}]})"},
  };
  for (const auto& [is_valid, patch] : patches) {
    Json problem = plain;
    problem.update(Json::parse(patch));
    EXPECT_EQ(loader_error(problem).empty(), is_valid) << patch;
    EXPECT_EQ(schema_accepts(path("testdata/P/problem.json")), is_valid) << patch;
  }
}

}  // namespace
}  // namespace judge
