#include "commands/import/icpc/package_tests.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

struct TestGroup {
  fs::path folder;
  GroupSettings settings;
  std::vector<fs::path> inputs;
  std::vector<TestGroup> groups;

  bool is_empty() const { return inputs.empty() && groups.empty(); }
};

// What the legacy format's default grader gives for passing all of a group.
struct FullScore {
  double points = 0;
  bool is_all_or_nothing = true;
};

std::string grader_mode(const GroupSettings& settings) {
  std::string mode = "sum";
  for (const std::string& flag : settings.grader_flags) {
    if (flag == "sum" || flag == "avg" || flag == "min" || flag == "max") mode = flag;
  }
  return mode;
}

FullScore graded_score(const TestGroup& group) {
  std::vector<double> parts(group.inputs.size(), group.settings.accept_score.value_or(1));
  parts.reserve(parts.size() + group.groups.size());
  bool is_whole = group.settings.reject_score == 0;
  for (const TestGroup& inner : group.groups) {
    const FullScore score = graded_score(inner);
    parts.push_back(score.points);
    is_whole = is_whole && score.is_all_or_nothing;
  }
  if (parts.empty()) return {};
  const std::string mode = grader_mode(group.settings);
  if (mode == "min" || parts.size() == 1) return {std::ranges::min(parts), is_whole};
  const double sum = std::accumulate(parts.begin(), parts.end(), 0.0);
  if (mode == "max") return {std::ranges::max(parts), sum == 0};
  return {mode == "avg" ? sum / static_cast<double>(parts.size()) : sum, sum == 0};
}

bool has_grader_settings(const TestGroup& group) {
  return group.settings.accept_score || std::ranges::any_of(group.groups, has_grader_settings);
}

std::string name_not_in(std::set<std::string>& taken, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; !taken.insert(name).second; ++number)
    name = fmt::format("{}-{}", wanted, number);
  return name;
}

class PackageTestReader {
 public:
  PackageTestReader(PackageFiles& files, const PackageSettings& settings)
      : files_(files), settings_(settings) {}

  PackageTests read() {
    const GroupSettings root = settings_of("data", {});
    const TestGroup sample = read_group("data/sample", root);
    const TestGroup secret = read_group("data/secret", root);
    for (const auto& [lack, paths] : incomplete_)
      files_.warn(fmt::format("left out, for lack of {}: {}", lack, first_few(paths)));
    if (secret.is_empty()) {
      throw InputError("{}: data/secret has no .in file with its .ans{}{}", files_.shown(),
                       files_.warnings().empty() ? "" : "; ", first_few(files_.warnings()));
    }
    uses_grader_ = settings_.is_legacy || has_grader_settings(secret);
    add_set("examples", sample);
    if (uses_grader_ && std::ranges::count(root.grader_flags, "ignore_sample") == 0) {
      if (grader_mode(root) == "sum") {
        add_points("examples", graded_score(sample));
      } else if (settings_.is_scoring) {
        files_.warn(
            "the package does not add up its samples and its secret cases; here only "
            "the secret ones score");
      }
    }
    add_secret(secret);
    if (!partial_.empty()) {
      files_.warn("the package's scores for these are not all-or-nothing, as they are here: " +
                  first_few(partial_));
    }
    tests_.validator_flags = settings_.validator_flags;
    tests_.validator_flags.insert(tests_.validator_flags.end(), flags_.begin(), flags_.end());
    return std::move(tests_);
  }

 private:
  GroupSettings with_file(const fs::path& file, const GroupSettings& settings) const {
    std::optional<Document> document = files_.read(file);
    if (!document) return settings;
    document->text = with_constants(document->text, settings_.constants);
    return read_group_settings(*document, settings);
  }

  GroupSettings settings_of(const fs::path& folder, const GroupSettings& above) const {
    if (!files_.has_folder(folder)) return above.inherited();
    return with_file(folder / "test_group.yaml",
                     with_file(folder / "testdata.yaml", above.inherited()));
  }

  TestGroup read_group(const fs::path& folder, const GroupSettings& above) {
    TestGroup group{folder, settings_of(folder, above)};
    for (const fs::path& entry : files_.list(folder)) {
      const auto beside = [&](const char* ending) {
        return fs::path(entry).replace_extension(ending);
      };
      if (files_.has_folder(entry)) {
        if (entry.extension() == ".files")
          throw UnsupportedPackage{"with files", "its solutions read files: " + entry.native()};
        TestGroup inner = read_group(entry, group.settings);
        if (!inner.is_empty()) group.groups.push_back(std::move(inner));
      } else if (entry.extension() == ".ans" && !files_.has_file(beside(".in"))) {
        incomplete_["an input"].push_back(beside(".in"));
      } else if (entry.extension() == ".in" && !files_.has_file(beside(".ans"))) {
        incomplete_["an answer"].push_back(beside(".ans"));
      } else if (entry.extension() == ".in") {
        take_flags(entry, settings_.is_legacy ? group.settings
                                              : with_file(beside(".yaml"), group.settings));
        group.inputs.push_back(entry);
      }
    }
    return group;
  }

  void take_flags(const fs::path& input, const GroupSettings& settings) {
    if (first_input_.empty()) {
      first_input_ = input;
      flags_ = settings.validator_flags;
    }
    if (settings.validator_flags == flags_) return;
    throw UnsupportedPackage{"with flags that differ",
                             fmt::format("the output validator's flags differ between {} and {}",
                                         first_input_.native(), input.native())};
  }

  void add_secret(const TestGroup& secret) {
    // Since the legacy format, a folder may be only a way to keep order.
    const auto has_score = [](const TestGroup& group) {
      return group.settings.max_score.has_value();
    };
    if (!uses_grader_ && std::ranges::none_of(secret.groups, has_score) && settings_.is_scoring) {
      add_set("secret", secret);
      add_points("secret",
                 {secret.settings.max_score.value_or(100),
                  !secret.settings.aggregation.empty() && secret.settings.aggregation != "sum"});
      return;
    }
    const TestGroup loose{secret.folder, secret.settings, secret.inputs};
    add_set("secret", loose);
    if (uses_grader_) add_points("secret", graded_score(loose));
    std::set<std::string> sets = {"examples", "secret", "output_validator"};
    for (const TestGroup& group : secret.groups) {
      const std::string set = name_not_in(sets, group.folder.filename());
      add_set(set, group);
      add_points(set, uses_grader_ ? graded_score(group)
                                   : FullScore{group.settings.max_score.value_or(0),
                                               group.settings.aggregation != "sum"});
      if (settings_.is_scoring && !uses_grader_ && !has_score(group))
        files_.warn(fmt::format("the group {} has no max_score, so it gets no points", set));
      if (group.settings.needs_other_groups)
        files_.warn("require_pass is ignored: a set's points need only its own cases");
    }
    const bool adds_up =
        uses_grader_ ? grader_mode(secret.settings) == "sum"
                     : secret.settings.aggregation.empty() || secret.settings.aggregation == "sum";
    if (settings_.is_scoring && !adds_up && !secret.groups.empty())
      files_.warn("the package does not add up the scores of its groups, as is done here");
  }

  void add_set(const std::string& set, const TestGroup& group) {
    std::set<std::string> names;
    add_cases(set, group, "", names);
  }

  void add_cases(const std::string& set, const TestGroup& group, const std::string& prefix,
                 std::set<std::string>& names) {
    for (const fs::path& input : group.inputs)
      tests_.cases.push_back({input, set, name_not_in(names, prefix + input.stem().native())});
    for (const TestGroup& inner : group.groups)
      add_cases(set, inner, prefix + inner.folder.filename().native() + "-", names);
  }

  void add_points(const std::string& set, FullScore score) {
    if (!settings_.is_scoring || score.points == 0) return;
    tests_.points[set] = score.points;
    if (!score.is_all_or_nothing) partial_.push_back(set);
  }

  PackageFiles& files_;
  const PackageSettings& settings_;
  PackageTests tests_;
  bool uses_grader_ = true;
  fs::path first_input_;
  std::vector<std::string> flags_;  // that input's
  std::map<std::string, std::vector<std::string>> incomplete_;
  std::vector<std::string> partial_;
};

}  // namespace

PackageTests read_package_tests(PackageFiles& files, const PackageSettings& settings) {
  return PackageTestReader(files, settings).read();
}

}  // namespace judge
