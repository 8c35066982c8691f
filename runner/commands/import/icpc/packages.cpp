#include "commands/import/icpc/packages.h"

#include <algorithm>

#include "archive/archive.h"
#include "base/error.h"
#include "commands/import/icpc/package_writer.h"
#include "commands/import/inputs.h"
#include "formats/icpc/zip_index.h"

namespace judge {
namespace {

constexpr uint64_t max_unpacked_package_mb = 8192;
constexpr uint64_t max_unpacked_package_files = 200'000;

bool marks_package(const fs::path& file) {
  return file.filename() == "problem.yaml" || file.filename() == "domjudge-problem.ini";
}

bool is_package_folder(const fs::path& folder) {
  return is_taken(folder / "problem.yaml") || is_taken(folder / "domjudge-problem.ini");
}

std::string package_problem_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return !is_word_character(c) && c != '-'; }, '_');
  return name.empty() || name.starts_with('-') ? "_" + name : name;
}

// `source` is what the user knows it by, and ends in its name.
void import_package(const fs::path& folder, const fs::path& source, bool is_named,
                    const ImportOptions& options, ImportResult& result) {
  ImportItem item{.kind = ImportItem::Kind::Package, .source = source, .declaration = "a program"};
  const fs::path last = normal_folder(source).filename();
  const std::string name =
      package_problem_name(has_extension(last, ".zip .kpp") ? last.stem() : last);
  try {
    PackageFiles files(folder, display_path(normal_folder(source)));
    PackageContents contents = read_package(files);
    item.examples = std::ranges::count(contents.cases, "examples", &PackageCase::set);
    item.tests = contents.cases.size() - item.examples;
    write_package(files, std::move(contents), name, options, item);
    item.problem = name;
  } catch (const UnsupportedPackage& unsupported) {
    return result.unsupported.push_back(
        {source, unsupported.kind, unsupported.cause, "", is_named});
  } catch (const InputError& error) {
    item.error = error.what();
  }
  result.items.push_back(std::move(item));
}

void find_package_folders(const fs::path& folder, std::vector<fs::path>& found) {
  if (is_package_folder(folder)) return found.push_back(folder);
  for (const fs::path& entry : list_folder(folder)) {
    if (is_folder(entry)) find_package_folders(entry, found);
  }
}

void import_zipped_packages(const fs::path& zip, bool is_named, const ImportOptions& options,
                            ImportResult& result) {
  const TemporaryFolder scratch;
  const fs::path root = scratch.path() / "unpacked";
  std::vector<fs::path> folders;
  try {
    // Without its links, a group would silently lack cases.
    if (std::ranges::any_of(zip_index(zip), &ZipEntry::is_link))
      throw InputError("it has links, which are not unpacked; unzip it, and import the folder");
    Unpacker(max_unpacked_package_mb, max_unpacked_package_files).unpack(zip, root);
    find_package_folders(root, folders);
    if (folders.empty()) throw InputError("it has no problem package");
  } catch (const InputError& error) {
    return result.items.push_back(
        {.source = zip, .error = fmt::format("{}: {}", display_path(zip), error.what())});
  }
  for (const fs::path& folder : folders) {
    import_package(folder, folder == root ? zip : zip / folder.lexically_relative(root),
                   is_named && folders.size() == 1, options, result);
  }
}

}  // namespace

bool holds_package(const fs::path& path) {
  if (is_folder(path)) return is_package_folder(path);
  std::error_code ignored;
  if (!has_extension(path, ".zip .kpp") || !fs::is_regular_file(path, ignored)) return false;
  return has_extension(path, ".kpp") ||
         std::ranges::any_of(zip_index(path), marks_package, &ZipEntry::name);
}

void import_packages(const fs::path& path, bool is_named, const ImportOptions& options,
                     ImportResult& result) {
  if (is_folder(path)) return import_package(path, path, is_named, options, result);
  import_zipped_packages(path, is_named, options, result);
}

}  // namespace judge
