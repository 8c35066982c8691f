// Java solutions.
#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "language/all_languages.h"
#include "language/java/java_source.h"
#include "language/java/jdk.h"
#include "language/language.h"
#include "language/signature_words.h"

namespace judge {
namespace {

// What Build.java takes.
Arguments build_arguments(const Jdk& jdk, const fs::path& folder, const Signature& signature,
                          bool is_traced) {
  const fs::path site_classes = signature.site->has_prelude || is_traced ? jdk.site_classes() : "";
  return Arguments{folder, site_classes} + signature_words(signature);
}

std::string with_users_path(std::string_view text, const fs::path& folder, const fs::path& path) {
  return replace_all(text, (folder / "source.java").native(), display_path(path));
}

class JavaProgram : public Program {
 public:
  JavaProgram(Jdk jdk, Cache::Entry build, const Source& source, Signature signature,
              bool is_sanitized)
      : jdk_(std::move(jdk)),
        build_(std::move(build)),
        path_(source.path),
        signature_(std::move(signature)),
        checks_assertions_(is_sanitized || signature_.site->enables_assertions) {}

  const Syntax& syntax() const override { return java_syntax; }

  HostCommand host(const Limits& limits) const override {
    // The heap, the stack and the JVM. Memory off the heap must not hide in the stack's share.
    const int64_t max_mb =
        reaches_off_heap() ? limits.memory_mb * 17 / 16 + 128 : 3 * limits.memory_mb + 512;
    HostCommand host{
        .command = {command(limits.memory_mb), {"LC_ALL=C.UTF-8"}},
        .readable = jdk_.readable(),
        .is_resident = true,
        .stack_kb = 8192,
        .max_resident_kb = max_mb * 1024,
        .overtime_resident_kb = (limits.memory_mb * 3 / 4 + 64) * 1024,
        .limits_address_space = false,
        .needs_socket_pair = true,  // java.nio makes one when it loads
    };
    host.readable.push_back(build_->folder());
    if (is_traced()) ask_for_traces(host, limits);
    return host;
  }

  Limits allowance(const Limits& limits) const override {
    return {limits.time * (is_traced() ? instrumented_slowdown : 1), limits.memory_mb};
  }

  void explain(Outcome& outcome, const Limits& /*limits*/) const override {
    if (outcome.crash == Outcome::Crash::Exit) {
      outcome.detail = fmt::format("called System.exit({}) before returning", outcome.exit_code);
    }
    outcome.detail = with_users_path(outcome.detail, build_->folder(), path_);
  }

  std::string note() const override {
    if (reaches_off_heap())
      return signature_.site->runs_programs
                 ? ""
                 : "it can take memory outside the heap, so each case gets a new JVM";
    if (!depends_on_hash_order() || signature_.site->runs_programs) return "";
    return "it walks a hash table whose keys have no hashCode, so each case gets a new JVM";
  }

  // jdb takes its first commands from the home folder, and splits its arguments at spaces.
  Command debugger(const fs::path& request) const override {
    const fs::path folder = request.parent_path();
    const Arguments lines =
        Arguments{request} + build_arguments(jdk_, build_->folder(), signature_, false);
    write_scratch_file(folder / "arguments", join(lines, "\n") + "\n");
    const Method& method = signature_.methods[signature_.method().is_constructor ? 1 : 0];
    write_scratch_file(folder / "jdb.ini",
                       fmt::format("stop in {}.{}\nrun\n", signature_.class_name, method.name));
    return {jdk_.debugger(folder) +
                Arguments{"-sourcepath", build_->folder(), "Debugged", folder / "arguments"},
            environment_with({})};
  }

  std::map<uint64_t, size_t> lines_of_places() const override {
    return listed_place_lines(*build_);
  }

 private:
  bool is_traced() const { return fs::exists(*build_ / "lines"); }
  bool depends_on_hash_order() const { return fs::exists(*build_ / "hash-order"); }
  bool reaches_off_heap() const { return fs::exists(*build_ / "off-heap"); }

  std::vector<std::string> command(int64_t memory_mb) const {
    // The old generation alone holds the limit, so that one array may take all of it.
    const int64_t young_mb = memory_mb / 16 + 1;
    const int64_t heap_mb = memory_mb + young_mb + 2;
    std::vector<std::string> options = {
        fmt::format("-Xmx{}m", heap_mb), fmt::format("-Xms{}m", heap_mb),
        fmt::format("-Xmn{}m", young_mb), fmt::format("-XX:MaxDirectMemorySize={}m", memory_mb),
        checks_assertions_ ? "-ea" : "-da",
        // With these pages, an overflow of a deep stack takes gigabytes to throw.
        "-XX:StackReservedPages=0", "-XX:-OmitStackTraceInFastThrow", "-XX:+DisableAttachMechanism",
        // From Java 18 on, reflection would otherwise spin method handles for each case's classes.
        "-Djdk.reflect.useNativeAccessorOnly=true"};
    // Such a case runs on the main thread. A JVM takes no more than a gigabyte here.
    if (depends_on_hash_order() || reaches_off_heap())
      options.push_back(fmt::format("-Xss{}m", std::min<int64_t>(memory_mb, 1024)));
    return jdk_.command(options, "Host") + Arguments{std::to_string(memory_mb)} +
           build_arguments(jdk_, build_->folder(), signature_, is_traced());
  }

  Jdk jdk_;
  Cache::Entry build_;
  fs::path path_;
  Signature signature_;
  bool checks_assertions_;  // as the problem's site does
};

// Returns the folder in which it was compiled.
fs::path run_java_compiler(const Jdk& jdk, const Source& source, const Signature& signature,
                           CacheEntry& entry, const BuildContext& context) {
  const std::string text = submitted_text(source.text, java_syntax);
  refuse_if_not_utf8(source, text);
  const bool is_traced = context.options.traces();
  const auto prepare = [&](const fs::path& folder) {
    write_scratch_file(folder / "original", text);
    write_scratch_file(folder / "source.java",
                       signature.site->has_prelude
                           ? with_site_imports(text) + java_site_classes(signature, text)
                           : text);
    return build_arguments(jdk, folder, signature, is_traced);
  };
  const Arguments options = {"-Xmx1g", "-Xmn64m", "-Xss64m", "-XX:TieredStopAtLevel=1",
                             fmt::format("-Djudge.traces={}", is_traced)};
  Tool tool{jdk.command(options, "CompileServer"), entry.folder(), /*limits_address_space=*/false};
  if (context.options.authors_folder(source)) tool.readable = jdk.readable();
  if (context.resident && !is_traced && !tool.readable) {
    if (const auto folder =
            context.resident->run(tool, context.protections, prepare, entry.folder()))
      return *folder;
  }
  tool.arguments = jdk.command(options, "Compile") + prepare(entry.folder());
  const ToolResult result = context.run(tool);
  refuse_if_over_limit(source, result);
  if (!result.succeeded) throw JudgeError("Java failed:\n{}", result.output);
  return entry.folder();
}

void compile_java(const Jdk& jdk, const Source& source, const Signature& signature,
                  CacheEntry& entry, const BuildContext& context) {
  const fs::path folder = run_java_compiler(jdk, source, signature, entry, context);
  if (const std::string error = entry.read("error"); !error.empty()) {
    throw CompileError(with_users_path(trim(error), folder, source.path));
  }
  if (const std::string fault = entry.read("mismatch"); !fault.empty()) {
    if (signature.site->runs_programs)
      throw CompileError(fmt::format("{}:1: {}", display_path(source.path), fault));
    throw CompileError(signature_advice(source, signature, fault, java_declaration(signature)));
  }
}

class Java : public Language {
 public:
  const Syntax& syntax() const override { return java_syntax; }

  std::optional<std::string> find_missing_tool() const override {
    if (find_javac()) return std::nullopt;
    return "Java was not found; install the package default-jdk-headless";
  }

  fs::path tool(const Site& /*site*/, const BuildContext& /*context*/) const override {
    return find_javac().value_or("javac");
  }

  std::vector<std::string> shortcomings(const BuildContext& context) const override {
    if (Jdk(context).shares_classes()) return {};
    return {
        "classes cannot be archived, with this JDK or with a colon in the cache's path, so "
        "compiling and starting take twice as long"};
  }

  std::string starter(const Signature& signature) const override { return java_starter(signature); }

  bool can_trace() const override { return true; }

  std::shared_ptr<const Program> build(const Source& source, const Signature& stated,
                                       const BuildContext& context) const override {
    Signature signature = stated;
    // As `java` is told the name of the file, that class has the first claim to be run.
    if (const std::string stem = source.path.stem();
        signature.site->runs_programs && is_identifier(stem) && has_word(source.text, stem))
      signature.class_name = stem;
    Jdk jdk(context);
    CacheKey key = jdk.key();
    key.add("source", source.text).add("signature", signature_words(signature));
    key.add("api", signature.api == nullptr ? "" : signature.api->name);
    key.add("probes", context.options.traces() ? "yes" : "no");
    const Cache::Entry build = context.cache.obtain(
        key, [&](CacheEntry& entry) { compile_java(jdk, source, signature, entry, context); });
    return std::make_shared<JavaProgram>(
        std::move(jdk), build, source, signature,
        context.options.purpose == BuildOptions::Purpose::Sanitizing);
  }
};

}  // namespace

const Language& java_language() {
  static const Java language;
  return language;
}

}  // namespace judge
