#include "commands/import/inputs.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "commands/import/icpc/packages.h"

namespace judge {
namespace {

// What a browser saves beside a page, and what a compiler leaves beside a source.
constexpr std::string_view skipped_extensions =
    ".gif .png .jpg .jpeg .svg .ico .webp .css .js .download .woff .woff2 .ttf .o .class .pyc "
    ".exe .bak .orig .swp";

bool is_skipped(const fs::path& entry) {
  const auto skips = [&](const ImportFormat& format) {
    return format.skips != nullptr && format.skips(entry);
  };
  return std::ranges::any_of(import_formats(), skips) ||
         (is_folder(entry) ? entry.native().ends_with("_files")
                           : has_extension(entry, skipped_extensions));
}

class InputFinder {
 public:
  InputFinder(const fs::path& root, const std::vector<fs::path>& named)
      : own_folders_{real_path(root / "testdata"), real_path(root / "solution")}, inputs_{named} {
    for (const fs::path& path : named) named_.insert(real_path(path));
  }

  void add_named(const fs::path& path) {
    if (path.empty()) return add_error(path, "an empty path names no file");
    // One folder more than the user typed may be the round's: `judge import Shelf.cpp`.
    top_ = real_path(path).parent_path().parent_path();
    add(path);
  }

  Inputs take() { return std::move(inputs_); }

 private:
  void add(const fs::path& path) {
    throw_if_interrupted();
    const fs::path real = real_path(path);
    // This also stops at a link that leads back up.
    if (!seen_.insert(real).second) return;
    if (holds_package(path) ||
        (named_.contains(real) && !is_folder(path) && has_extension(path, ".zip")))
      return inputs_.packages.push_back({.path = path, .is_named = named_.contains(real)});
    if (is_folder(path)) return add_folder(path);
    inputs_.found.push_back({path, real.lexically_relative(top_), named_.contains(real)});
  }

  void add_folder(const fs::path& folder) {
    std::vector<fs::path> entries;
    try {
      entries = list_folder(folder);
    } catch (const InputError& error) {
      add_error(folder, error.what());
    }
    for (const fs::path& entry : entries) {
      if (is_folder(entry) && own_folders_.contains(real_path(entry))) continue;
      if (is_skipped(entry)) {
        ++inputs_.skipped;
      } else {
        add(entry);
      }
    }
  }

  void add_error(const fs::path& path, const std::string& error) {
    inputs_.found.push_back({.path = path, .read = [error] { return Contents{.error = error}; }});
  }

  std::set<fs::path> own_folders_;
  std::set<fs::path> named_;
  fs::path top_;
  std::set<fs::path> seen_;
  Inputs inputs_;
};

}  // namespace

Inputs find_inputs(const std::vector<fs::path>& paths, const ImportOptions& options) {
  InputFinder finder(options.workspace.root, paths);
  for (const fs::path& path : paths) finder.add_named(path);
  Inputs inputs = finder.take();
  for (const ImportFormat& format : import_formats()) {
    if (format.find != nullptr) format.find(inputs, options);
  }
  return inputs;
}

Document read_input(const fs::path& file) {
  return Document::read(file, max_input_bytes);
}

Document read_prose(const fs::path& file) {
  Document document = read_input(file);
  document.require_utf8();
  return document;
}

bool has_extension(const fs::path& file, std::string_view extensions) {
  return contains(fmt::format(" {} ", extensions),
                  " " + lowercase(file.extension().native()) + " ");
}

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real;
}

}  // namespace judge
