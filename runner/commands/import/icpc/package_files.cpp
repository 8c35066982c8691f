#include "commands/import/icpc/package_files.h"

#include <algorithm>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "commands/import/inputs.h"

namespace judge {
namespace {

// Links between folders can multiply a package's files without end.
constexpr size_t max_package_entries = 1'000'000;
constexpr size_t max_names_shown = 10;

}  // namespace

PackageFiles::PackageFiles(const fs::path& folder, std::string shown)
    : root_(real_path(folder)), shown_(std::move(shown)) {}

fs::path PackageFiles::real(const fs::path& path) const {
  return real_path(root_ / path);
}

bool PackageFiles::has_file(const fs::path& path) const {
  std::error_code ignored;
  return fs::is_regular_file(root_ / path, ignored) && lies_within(real(path), root_);
}

bool PackageFiles::has_folder(const fs::path& path) const {
  return is_folder(root_ / path) && lies_within(real(path), root_);
}

std::vector<fs::path> PackageFiles::list(const fs::path& folder) {
  throw_if_interrupted();
  const auto is_usable = [&](const fs::path& path) {
    if (has_file(path) || has_folder(path)) return true;
    if (is_taken(root_ / path)) {
      warn(fmt::format(
          "left out {}, which {}", path.native(),
          lies_within(real(path), root_) ? "is no file or folder" : "leads out of the package"));
    }
    return false;
  };
  std::vector<fs::path> paths;
  if (!is_usable(folder) || !has_folder(folder)) return paths;
  for (fs::path above = folder; !above.empty();) {
    above = above.parent_path();
    if (real(above) == real(folder))
      throw InputError("{}/{}: this link leads in a circle", shown_, folder.native());
  }
  for (const fs::path& entry : list_folder(root_ / folder)) {
    if (++listed_ > max_package_entries)
      throw InputError("{}: it has over {} files", shown_, with_commas(max_package_entries));
    const fs::path path = folder / entry.filename();
    if (entry.filename().native().starts_with('-')) {
      warn(fmt::format("left out {}, as the format ignores a name that starts with -",
                       path.native()));
    } else if (is_usable(path)) {
      paths.push_back(path);
    }
  }
  return paths;
}

std::vector<fs::path> PackageFiles::list_deeply(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& entry : list(folder)) {
    const std::vector<fs::path> below = has_file(entry) ? std::vector{entry} : list_deeply(entry);
    files.insert(files.end(), below.begin(), below.end());
  }
  return files;
}

std::optional<Document> PackageFiles::read(const fs::path& path) const {
  if (!is_taken(root_ / path)) return std::nullopt;
  const std::string name = shown_ + "/" + path.native();
  if (!has_file(path)) throw InputError("{}: it is no file within the package", name);
  return Document{name, read_input(real(path)).text};
}

void PackageFiles::warn(const std::string& warning) {
  if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

std::string first_few(const std::vector<std::string>& names) {
  if (names.size() <= max_names_shown) return join(names, ", ");
  return fmt::format("{} and {} more", join({names.begin(), names.begin() + max_names_shown}, ", "),
                     with_commas(names.size() - max_names_shown));
}

}  // namespace judge
