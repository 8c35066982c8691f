#include "commands/scoreboard/arrivals.h"

#include <algorithm>
#include <map>
#include <set>

#include "archive/archive.h"
#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "commands/scoreboard/hand_ins.h"

namespace judge {
namespace {

// For all the archives of one contestant together, and for that of a whole class.
constexpr uint64_t max_megabytes = 32;
constexpr uint64_t max_entries = 5'000;
constexpr uint64_t max_class_megabytes = 1024;
constexpr uint64_t max_class_entries = 100'000;
constexpr int max_nested_archives = 3;

// "Ann Lee_1234_assignsubmission_file_main.cpp", and "leeann_LATE_1234_56789_main.cpp". A file's
// number on Canvas is longer than a day's or a month's.
const LazyRE2 moodle_name{R"(^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$)", RE2::Latin1};
const LazyRE2 canvas_name{R"(^(.+?)(?:_(?i:late))?_([1-9]\d*)_[1-9]\d{2,}_(.+)$)", RE2::Latin1};

// An entry of the class's folder.
struct Delivery {
  fs::path path;
  std::string name;           // of its contestant; empty if it has none
  std::string id;             // on the site that it was downloaded from
  std::string file_name;      // as the contestant gave it; empty for a folder
  std::string numbered_name;  // as Canvas has it
};

// Not so for "hw_2026_11_ann.zip" beside "hw_2026_12_bob.zip", which would become one contestant.
bool are_from_canvas(const std::vector<fs::path>& entries) {
  std::map<std::string, std::string> names;  // by the id, which has only one
  std::set<std::string> people;
  size_t files = 0;
  size_t archives = 0;
  bool has_others = false;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    const Match download = is_folder(entry) ? Match() : find_match(name, canvas_name);
    has_others |=
        !download && (is_folder(entry) || archive_stem(entry) || has_match(name, moodle_name));
    if (!download) continue;
    if (names.emplace(download[2], download[1]).first->second != download[1]) return false;
    people.emplace(download[1]);
    ++files;
    archives += archive_stem(entry) ? 1 : 0;
  }
  return people.size() > 1 || files == 1 || (has_others && archives < 2);
}

// Canvas adds "-1" to a name that it has seen, but "task-1.py" may be named after its problem.
std::string without_upload_count(std::string_view name, const std::vector<fs::path>& problems) {
  static const LazyRE2 upload_count{R"(-\d{1,2}(\.\w+)$)"};
  const std::string stem = folded_name(fs::path(name).stem().native());
  const auto is_named = [&](const fs::path& problem) {
    return stem.ends_with(with_digit_for_numeral(problem.filename().native()));
  };
  return std::ranges::any_of(problems, is_named) ? std::string(name)
                                                 : replace_matches(name, upload_count, R"(\1)");
}

// Of uploads that would get one name, the last has it. The others stay beside it, with numbers.
void keep_names_apart(std::vector<Delivery>& deliveries) {
  std::map<std::pair<std::string, std::string>, std::vector<Delivery*>> uploads;
  for (Delivery& each : deliveries) {
    if (each.numbered_name.empty()) continue;
    if (const fs::path name = each.file_name; name == each.numbered_name)
      each.numbered_name = name.stem().native() + " (first)" + name.extension().native();
    uploads[{each.id, each.file_name}].push_back(&each);
  }
  for (auto& [name, all] : uploads) {
    std::ranges::sort(all, natural_less, &Delivery::numbered_name);
    all.pop_back();
    for (Delivery* earlier : all) earlier->file_name = earlier->numbered_name;
  }
}

std::vector<Delivery> read_deliveries(const std::vector<fs::path>& entries,
                                      const std::vector<fs::path>& problems = {}) {
  const bool has_canvas = are_from_canvas(entries);
  std::vector<Delivery> deliveries;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    const bool is_file = !is_folder(entry);
    Match download = find_match(name, moodle_name);
    const bool is_canvas = !download && is_file && has_canvas;
    if (is_canvas) download = find_match(name, canvas_name);
    Delivery& delivery = deliveries.emplace_back(Delivery{
        entry, is_file ? archive_stem(entry).value_or("") : name, "", is_file ? name : ""});
    if (!download) continue;
    delivery.name = download[1];
    delivery.id = download[2];
    if (is_canvas) {
      delivery.numbered_name = download[3];
      delivery.file_name = without_upload_count(download[3], problems);
    } else if (is_file && !download[3].empty() && !download[3].starts_with('.')) {
      delivery.file_name = download[3];
    }
  }
  keep_names_apart(deliveries);
  return deliveries;
}

constexpr std::string_view is_a_download =
    "it holds a download with several contestants; judge it by itself";

bool holds_a_download(const fs::path& folder) {
  const std::vector<fs::path> entries = list_folder(folder);
  if (entries.size() == 1 && fs::is_directory(fs::symlink_status(entries[0])))
    return holds_a_download(entries[0]);
  std::set<std::string> senders;
  for (const Delivery& inner : read_deliveries(entries)) {
    const bool is_hand_in =
        inner.file_name.empty() || archive_stem(inner.path) || language_of(inner.path) != nullptr;
    if (!inner.id.empty() && is_hand_in) senders.insert(inner.name);
  }
  return senders.size() > 1;
}

bool is_plain_file(const fs::path& entry) {
  std::error_code ignored;
  return fs::is_regular_file(fs::symlink_status(entry, ignored));
}

// All but folders, without following a link or looking into what a tool made.
void list_files(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::path& entry : list_folder(folder)) {
    std::error_code ignored;
    if (is_made_by_tool(entry)) continue;
    if (fs::is_directory(fs::symlink_status(entry, ignored))) {
      list_files(entry, files);
    } else {
      files.push_back(entry);
    }
  }
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  list_files(folder, files);
  return files;
}

// Fills one contestant's folder in the scratch folder. An archive becomes a folder of its name.
class Stager {
 public:
  explicit Stager(Arrival& arrival) : arrival_(arrival) {}

  void add(const Delivery& delivery) {
    if (!delivery.file_name.empty()) return add_file(delivery.path, delivery.file_name, {});
    for (const fs::path& file : files_below(delivery.path))
      add_file(file, file.lexically_relative(delivery.path), delivery.path);
  }

 private:
  void add_file(const fs::path& file, const fs::path& name, const fs::path& own_folder) {
    std::error_code error;
    fs::path place = arrival_.folder / name;
    // Neither of two files with one name is lost, and nothing is written through a link.
    for (int copy = 2; is_taken_or_linked(place); ++copy)
      place = arrival_.folder / fmt::format("copy {}", copy) / name;
    fs::create_directories(place.parent_path(), error);
    const fs::path target = fs::weakly_canonical(file, error);
    const bool is_own =
        is_plain_file(file) || (!own_folder.empty() && is_plain_file(target) &&
                                lies_within(target, fs::weakly_canonical(own_folder, error)));
    if (!is_own) {
      fs::create_symlink(target, place, error);  // for the sorting to turn down
    } else if (archive_stem(file)) {
      return unpack(file, place, 1);
    } else if (const uintmax_t size = fs::file_size(file, error); size > max_hand_in_bytes) {
      write_scratch_file(place, "");
      fs::resize_file(place, size, error);  // only its size is ever asked for
    } else {
      fs::copy_file(file, place, error);
    }
    if (error) refuse(place, "it cannot be read: " + error.message());
  }

  bool is_taken_or_linked(const fs::path& place) const {
    std::error_code ignored;
    for (fs::path above = place.parent_path(); above != arrival_.folder;
         above = above.parent_path()) {
      if (fs::is_symlink(above, ignored)) return true;
    }
    return fs::exists(fs::symlink_status(place, ignored));
  }

  void unpack(const fs::path& archive, const fs::path& folder, int depth) {
    try {
      if (depth > max_nested_archives)
        throw InputError("it lies within {} other archives", max_nested_archives);
      unpacker_.unpack(archive, folder);
    } catch (const InputError& error) {
      return refuse(folder, error.what());
    }
    for (const fs::path& inner : files_below(folder)) {
      if (!archive_stem(inner)) continue;
      const TemporaryFolder aside;
      fs::rename(inner, aside.path() / "archive");
      unpack(aside.path() / "archive", inner, depth + 1);
    }
  }

  void refuse(const fs::path& place, std::string reason) {
    arrival_.refused.push_back(
        {arrival_.name / place.lexically_relative(arrival_.folder), std::move(reason)});
  }

  Arrival& arrival_;
  Unpacker unpacker_{max_megabytes, max_entries};
};

bool can_stay_in_place(const std::vector<Delivery>& deliveries) {
  const auto is_archive = [](const fs::path& file) { return archive_stem(file).has_value(); };
  return deliveries.size() == 1 && deliveries[0].file_name.empty() &&
         std::ranges::none_of(files_below(deliveries[0].path), is_archive);
}

}  // namespace

fs::path class_folder(const fs::path& named, const fs::path& scratch) {
  if (is_folder(named)) return named;
  if (!archive_stem(named) || !fs::exists(named))
    throw InputError("{}: there is no such folder", display_path(named));
  try {
    Unpacker(max_class_megabytes, max_class_entries).unpack(named, scratch);
  } catch (const InputError& error) {
    throw InputError("{}: {}", display_path(named), error.what());
  }
  // Whoever zips a folder gets that folder in the archive.
  std::vector<Delivery> top = read_deliveries(list_folder(scratch));
  std::erase_if(
      top, [](const Delivery& each) { return each.name.empty() || is_made_by_tool(each.path); });
  if (top.size() != 1 || !top[0].file_name.empty() || !top[0].id.empty()) return scratch;
  const auto is_loose_source = [](const Delivery& each) {
    return each.name.empty() && language_of(each.path) != nullptr;
  };
  const std::vector<Delivery> inner = read_deliveries(list_folder(top[0].path));
  const auto contestants = std::ranges::count_if(inner, [](const Delivery& each) {
    return !each.name.empty() && !is_made_by_tool(each.path);
  });
  return contestants < 2 && std::ranges::any_of(inner, is_loose_source) ? scratch : top[0].path;
}

std::vector<Arrival> gather_arrivals(const std::vector<fs::path>& entries,
                                     const std::vector<fs::path>& problems, const fs::path& scratch,
                                     std::vector<UnusedFile>& unused) {
  std::map<std::string, std::map<std::string, std::vector<Delivery>>> by_name_and_id;
  for (Delivery& delivery : read_deliveries(entries, problems)) {
    if (delivery.name.empty()) {
      unused.push_back({delivery.path.filename(), "it is in no contestant's folder"});
    } else if (delivery.file_name.empty() && delivery.id.empty() &&
               holds_a_download(delivery.path)) {
      unused.push_back({delivery.name, std::string(is_a_download)});
    } else {
      by_name_and_id[delivery.name][delivery.id].push_back(std::move(delivery));
    }
  }
  std::vector<Arrival> arrivals;
  for (const auto& [name, by_id] : by_name_and_id) {
    for (const auto& [id, deliveries] : by_id) {
      Arrival& arrival = arrivals.emplace_back();
      arrival.name = by_id.size() == 1 || id.empty() ? name : fmt::format("{} ({})", name, id);
      arrival.folder = can_stay_in_place(deliveries) ? deliveries[0].path : scratch / arrival.name;
      if (arrival.folder == deliveries[0].path) continue;
      fs::create_directories(arrival.folder);
      Stager stager(arrival);
      for (const Delivery& delivery : deliveries) stager.add(delivery);
      if (!id.empty() || !holds_a_download(arrival.folder)) continue;
      unused.push_back({deliveries[0].path.filename(), std::string(is_a_download)});
      arrivals.pop_back();
    }
  }
  std::ranges::sort(arrivals, natural_less, &Arrival::name);
  return arrivals;
}

}  // namespace judge
