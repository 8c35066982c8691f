// Python solutions.
#include <csignal>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "language/all_languages.h"
#include "language/embedded.h"
#include "language/language.h"
#include "language/python/imports.h"
#include "language/python/interpreter.h"
#include "language/python/python_starter.h"
#include "language/signature_words.h"

namespace judge {
namespace {

class PythonProgram : public Program {
 public:
  PythonProgram(Interpreter python, Cache::Entry scripts, Cache::Entry build, const Source& source,
                const Signature& signature)
      : python_(std::move(python)),
        scripts_(std::move(scripts)),
        build_(std::move(build)),
        path_(source.path),
        signature_words_(signature_words(signature)) {}

  const Syntax& syntax() const override { return python_syntax; }

  HostCommand host(const Limits& limits) const override {
    HostCommand host{
        .command = command(limits),
        .readable = {scripts_->folder(), build_->folder()},
        // A forked case installs its filter through ctypes.
        .is_resident = !python_.has_ctypes,
        .stack_kb = limits.memory_mb * 1024,
        // Room to raise a RecursionError, whose traceback is as large as the stack.
        .max_resident_kb = (3 * limits.memory_mb + 64) * 1024,
        .overtime_resident_kb = limits.memory_mb * 1024,
    };
    for (const fs::path& module : list_folder(*build_ / "modules")) {
      if (fs::is_symlink(module)) host.readable.push_back(module);
    }
    python_.open_to(host, split_words(build_->read("imports")));
    if (is_traced()) ask_for_traces(host, limits);
    return host;
  }

  Limits allowance(const Limits& limits) const override {
    return {limits.time * (is_traced() ? instrumented_slowdown : 1), limits.memory_mb};
  }

  void explain(Outcome& outcome, const Limits& limits) const override {
    // Recursion through C code, as with functools.cache, overflows the interpreter's own stack.
    if (outcome.signal == SIGSEGV && outcome.memory_kb >= limits.memory_mb * 1024) {
      outcome.ending = Outcome::Ending::StackOverflow;
      outcome.detail.clear();
    }
    const std::string file = display_path(path_);
    outcome.detail = replace_all(outcome.detail, path_.native(), file);
    outcome.detail = replace_all(outcome.detail, (*build_ / "modules/").native(),
                                 file.substr(0, file.rfind('/') + 1));
  }

  std::string other_dialect() const override { return build_->read("dialect"); }

  std::optional<Tool> as_tool() const override {
    const HostCommand hosted = host({});
    return Tool{
        .arguments = {python_.executable, "-B", *build_ / "source"},
        .readable = hosted.readable,
        .environment = python_.environment() +
                       Arguments{"PYTHONUTF8=1", "PYTHONPATH=" + (*build_ / "modules").string()}};
  }

  Command debugger(const fs::path& request) const override {
    const Arguments host = {python_.executable, "-B", *scripts_ / "debugger.py", build_->folder(),
                            request};
    return {host + signature_words_, environment_with({"PYTHONHASHSEED=0", "PYTHONUTF8=1"})};
  }

  std::map<uint64_t, size_t> lines_of_places() const override {
    return listed_place_lines(*build_);
  }

 private:
  bool is_traced() const { return fs::exists(*build_ / "lines"); }

  Command command(const Limits& limits) const {
    Arguments interpreter = {python_.executable, "-B"};
    // `site` makes each fork slower, and is needed only to set up the finders of editable packages.
    if (python_.editable.empty()) interpreter.emplace_back("-S");
    const Arguments host = {*scripts_ / "host.py", build_->folder(),
                            std::to_string(limits.memory_mb),
                            python_.has_ctypes ? "forking" : "resident",
                            join({python_.search.begin(), python_.search.end()}, "\n")};
    // PyPy's nursery would otherwise be half the processor's cache, which is charged to the case.
    const Arguments settings = {"PYTHONHASHSEED=0", "PYTHONUTF8=1", "OPENBLAS_NUM_THREADS=1",
                                "PYPY_GC_NURSERY=4M"};
    return {interpreter + host + signature_words_, python_.environment() + settings};
  }

  Interpreter python_;
  Cache::Entry scripts_;
  Cache::Entry build_;
  fs::path path_;
  std::vector<std::string> signature_words_;
};

// Runs the interpreter with none of the user's settings.
ToolResult run_python(const Interpreter& python, const std::vector<std::string>& arguments,
                      const CacheEntry& entry, const BuildContext& context) {
  const Arguments isolated = {python.executable, "-I", "-S", "-B", "-X", "utf8"};
  ToolResult result = context.run({isolated + arguments, entry.folder()});
  if (!result.succeeded && result.broken_limit.empty()) {
    throw JudgeError("{} failed:\n{}", python.executable.native(), result.output);
  }
  return result;
}

// The package beside the source that a module's file belongs to, if it may be read whole.
std::optional<fs::path> whole_package_of(const fs::path& module, const fs::path& folder,
                                         const std::optional<fs::path>& boundary) {
  fs::path package = folder / *module.lexically_relative(folder).begin();
  const bool is_whole = fs::is_regular_file(package / "__init__.py") && may_be_read_whole(package);
  if (!is_whole || (boundary && !leads_into(package, *boundary))) return std::nullopt;
  return package;
}

// A confined solution cannot read the folder that it came from. So modules are copied, and
// packages, which have data and import in ways that no text tells, are linked.
void gather_python_sources(const Source& source, CacheEntry& entry, const BuildContext& context) {
  const fs::path folder = source.path.parent_path();
  const std::optional<fs::path> boundary = context.options.authors_folder(source);
  std::string imports;
  const auto copy = [&](const Source& from, const fs::path& to) {
    write_scratch_file(entry / to, submitted_text(from.text, python_syntax));
    for (const fs::path& module : imported_modules(from.text)) imports += module.native() + "\n";
  };
  refuse_if_not_utf8(source, submitted_text(source.text, python_syntax));
  copy(source, "source");
  std::set<fs::path> packages;
  for (const fs::path& module : sibling_modules(source, boundary)) {
    entry.depend_on(module);
    if (const std::optional<fs::path> package = whole_package_of(module, folder, boundary)) {
      packages.insert(*package);
    } else if (fs::is_regular_file(module)) {
      copy(Source::read(module), "modules" / module.lexically_relative(folder));
    }
  }
  fs::create_directory(entry / "modules");
  for (const fs::path& package : packages)
    fs::create_directory_symlink(package, entry / "modules" / package.filename());
  write_scratch_file(entry / "imports", imports);
}

void prepare_python(const Interpreter& python, const CacheEntry& scripts, const Source& source,
                    const Signature& signature, CacheEntry& entry, const BuildContext& context) {
  gather_python_sources(source, entry, context);
  write_scratch_file(entry / "prelude", python_prelude(signature));
  const Arguments arguments =
      Arguments{scripts / "prepare.py", entry.folder(), source.path} + signature_words(signature);
  refuse_if_over_limit(source, run_python(python, arguments, entry, context));
  if (const std::string error = entry.read("error"); !error.empty()) {
    throw CompileError(display_path(source.path) + error);
  }
  if (const std::string fault = entry.read("mismatch"); !fault.empty()) {
    throw CompileError(signature_advice(source, signature, fault, python_declaration(signature)));
  }
  if (context.options.traces()) {
    refuse_if_over_limit(
        source, run_python(python, {scripts / "instrument.py", entry.folder()}, entry, context));
  }
}

fs::path python_program() {
  return find_program(python_name()).value_or(python_name());
}

class Python : public Language {
 public:
  const Syntax& syntax() const override { return python_syntax; }

  std::optional<std::string> find_missing_tool() const override {
    if (find_program(python_name())) return std::nullopt;
    if (environment_variable("PYTHON").empty())
      return "Python 3 was not found; install the package python3";
    return fmt::format("PYTHON names {}, which was not found", python_name());
  }

  fs::path tool(const Site& /*site*/, const BuildContext& /*context*/) const override {
    return python_program();
  }

  std::vector<std::string> shortcomings(const BuildContext& context) const override {
    if (Interpreter::ask(python_program(), context).has_ctypes) return {};
    return {"it was built without ctypes, so each case starts an interpreter of its own"};
  }

  std::string starter(const Signature& signature) const override {
    return signature.site->runs_programs ? fmt::format("# {}\n", starter_remark)
                                         : python_starter(signature);
  }

  bool can_trace() const override { return true; }
  bool has_exact_integers() const override { return true; }

  bool may_be_helper(const fs::path& file) const override { return is_imported_by_sibling(file); }

  std::vector<fs::path> companions(const Source& source) const override {
    return sibling_modules(source);
  }

  std::shared_ptr<const Program> build(const Source& source, const Signature& signature,
                                       const BuildContext& context) const override {
    Interpreter python = Interpreter::ask(python_program(), context);
    const std::optional<fs::path> authors_folder = context.options.authors_folder(source);
    if (authors_folder) python.forget_users_folders();

    const EmbeddedFolder files("language/python/");
    CacheKey key("python");
    key.add_file("python", python.executable).add("host", files.texts());
    const Cache::Entry scripts = context.cache.obtain(key, [&](CacheEntry& entry) {
      files.write_to(entry.folder());
      run_python(python, {"-m", "compileall", "-q", entry.folder()}, entry, context);
    });

    key.add("path", source.path.native()).add("source", source.text);
    key.add("probes", context.options.traces() ? "yes" : "no");
    key.add("signature", signature_words(signature))
        .add("prelude", python_prelude(signature))
        .add("author", authors_folder.value_or("").native());
    const Cache::Entry build = context.cache.obtain(key, [&](CacheEntry& entry) {
      prepare_python(python, *scripts, source, signature, entry, context);
    });
    return std::make_shared<PythonProgram>(std::move(python), scripts, build, source, signature);
  }
};

}  // namespace

const Language& python_language() {
  static const Python language;
  return language;
}

}  // namespace judge
