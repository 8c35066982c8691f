// What an import format is: a row of formats/table.cpp, which finds its files and reads them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>

#include "base/document.h"
#include "commands/import/import.h"
#include "commands/import/known_problems.h"

namespace judge {

struct Contents;

// One file to import, or several that belong together.
struct Input {
  fs::path path;          // the one that messages name
  fs::path shown_path;    // from the path that the user gave on, whose folders may tell a round
  bool is_named = false;  // on the command line, so that it may not be ignored
  std::function<Contents()> read;  // set by the format that has taken it; runs on any thread
};

struct Inputs {
  std::vector<fs::path> paths;  // as the user gave them
  std::vector<Input> found;     // each once, in the order of the paths and then of their names
  size_t skipped = 0;           // images, style sheets and the like
  std::vector<Input> packages;  // ICPC packages, whose files no format sees
};

// What is known once every input has been read, and its problems written.
struct ImportContext {
  const ImportOptions& options;
  const std::vector<ImportItem>& items;
  std::multimap<std::string, fs::path> sources;  // of this import, by their stems
  std::optional<KnownProblems> loaded;

  // As they are on first use.
  const KnownProblems& known() { return loaded ? *loaded : loaded.emplace(options.workspace); }
};

// Reads an input that does not tell its problem by itself. These run in the order of their kinds.
struct DeferredRead {
  ImportItem::Kind kind;
  std::function<Contents(const Input& input, ImportContext& context)> read;
};

// What an input turned out to hold.
struct Contents {
  std::vector<ImportedProblem> problems;
  std::optional<ImportedTests> tests;
  std::optional<UnsupportedProblem> unsupported;
  std::optional<DeferredRead> deferred;
  std::optional<Ignored> ignored;  // then `error` is only for a user who named the file
  std::string error;

  bool is_empty() const {
    return problems.empty() && !tests && !unsupported && !deferred && !ignored && error.empty();
  }
};

// A format has only the functions that it needs. Reading may throw an InputError.
struct ImportFormat {
  // Whether a file or folder inside a folder is of no use, and is only to be counted.
  bool (*skips)(const fs::path& entry) = nullptr;

  // For files that are known by their names or neighbours: gives their inputs a `read`.
  void (*find)(Inputs& inputs, const ImportOptions& options) = nullptr;

  // For any other text: adds what it recognises to what the rows above have. Runs on any thread.
  void (*read)(const Input& input, const Document& document, Contents& contents) = nullptr;

  // Whether a file that cannot be opened or decoded may be of this format, and so is an error.
  bool (*expects)(const fs::path& file) = nullptr;
};

std::span<const ImportFormat> import_formats();

// For a user who named a text that no format recognises.
extern const std::string_view unknown_format_advice;

// What the input holds, as the formats read it. Safe on any thread.
Contents read_contents(const Input& input);

// What `read` makes of a statement, in which it takes each byte that is not UTF-8 for U+FFFD. Such
// a byte is an error only if it would be stored, or if the statement cannot be read.
Contents read_despite_bad_bytes(const Document& document,
                                const std::function<Contents(const Document&)>& read);

// The problem that saved tests belong to.
// Goes by --problem, or else by the names and the statements in the last `levels` parts of the
// input's path. If nothing tells, it throws an InputError only for an input that the user named.
std::optional<fs::path> find_tested_problem(const Input& input, int levels,
                                            const ImportContext& context);

}  // namespace judge
