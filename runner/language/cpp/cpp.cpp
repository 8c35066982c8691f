// C++ solutions.
#include <csignal>

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "language/all_languages.h"
#include "language/cpp/build/compiler.h"
#include "language/cpp/build/compiler_messages.h"
#include "language/cpp/build/cpp_build.h"
#include "language/cpp/build/driver_source.h"
#include "language/cpp/build/includes.h"
#include "language/cpp/build/leetcode_advice.h"
#include "language/cpp/build/linker.h"
#include "language/cpp/place_lines.h"
#include "language/cpp/sanitizer_report.h"
#include "language/language.h"
#include "source/reserved_names.h"

namespace judge {
namespace {

constexpr int tool_stack_kb = 256 << 10;

// The lines of the compiler's output that warn of a missing return.
std::string return_warnings(std::string_view output) {
  std::string lines;
  for (const std::string_view line : split_lines(output)) {
    if (contains(line, "-Wreturn-type")) lines.append(line) += '\n';
  }
  return lines;
}

// glibc and libstdc++ print why they abort.
std::optional<std::string> abort_reason(std::string_view log) {
  static const LazyRE2 assertion{
      R"((?m)^(?:.*?program: )?(.*?)(?:: .*)?: Assertion (.*?)(?: failed\.)?$)", RE2::Latin1};
  const std::vector<Match> failures = find_matches(log, assertion);
  if (failures.empty()) return std::nullopt;
  return fmt::format("failed assertion {} at {}", failures.back()[2], failures.back()[1]);
}

class CppProgram : public Program {
 public:
  CppProgram(Cache::Entry entry, const Source& source, const Signature& signature,
             const Compiler& compiler)
      : entry_(std::move(entry)),
        source_{source.path, compiler.traces() ? source.text : std::string()},
        method_(signature.class_name + "::" + signature.method().name),
        doubt_(advice_on_wrong_answer(compiler.choice())),
        protections_(compiler.context().protections),
        is_traced_(compiler.traces()),
        is_checked_(compiler.checks()),
        is_lenient_(compiler.is_lenient()) {
    if (compiler.sanitizes()) sanitizer_.emplace(entry_, protections_);
  }

  const Syntax& syntax() const override { return cpp_syntax; }

  HostCommand host(const Limits& limits) const override {
    const int64_t memory_kb = limits.memory_mb * 1024;
    HostCommand host{
        .command = {{*entry_ / "program"}, {}},
        .readable = {*entry_ / "program"},
        .may_start_in_solution = true,
        .stack_kb = memory_kb,
        // Above the limit, so that a stack overflow can show itself even if each call allocates.
        .max_resident_kb = memory_kb + std::min<int64_t>(memory_kb, 1 << 19) + 16384,
    };
    if (const std::string folder = entry_->read("libraries"); !folder.empty())
      host.readable.emplace_back(folder);
    if (sanitizer_) {
      host.command.environment = SanitizerReport::environment(is_traced_, is_lenient_);
      host.readable.emplace_back("/proc");
      host.limits_address_space = false;
      host.stack_kb = std::min<int64_t>(memory_kb / 2, 1 << 20);  // ASan takes at most 1 GB
    } else {
      host.command.arguments.push_back(std::to_string(memory_kb));
    }
    if (is_traced_) {
      ask_for_traces(host, limits);
      host.stack_kb = std::min<int64_t>(host.stack_kb, 1 << 18);  // endless recursion ends sooner
    }
    return host;
  }

  Limits allowance(const Limits& limits) const override {
    if (!sanitizer_) return limits;
    return {limits.time * (is_checked_ ? 1 : instrumented_slowdown), limits.memory_mb * 4 + 512};
  }

  void explain(Outcome& outcome, const Limits& /*limits*/) const override {
    if (outcome.ending != Outcome::Ending::Crashed) return;
    if (sanitizer_) sanitizer_->explain(outcome);
    if (outcome.signal == SIGABRT)
      outcome.detail = abort_reason(outcome.log).value_or(outcome.detail);
    if (outcome.crash == Outcome::Crash::MissingReturn) {
      outcome.detail += "\n" + return_warnings(entry_->read("warnings"));
    }
    outcome.detail = tidy_diagnostics(outcome.detail, source_);
  }

  std::string note() const override { return entry_->read("note"); }
  std::string doubt() const override { return doubt_; }
  bool can_be_sanitized() const override { return !sanitizer_; }
  bool is_sanitized() const override { return sanitizer_.has_value(); }

  std::map<uint64_t, size_t> lines_of_places() const override {
    return find_place_lines(*entry_, source_, protections_);
  }

  std::optional<Tool> as_tool() const override {
    Tool tool{.arguments = {*entry_ / "program", std::to_string(tool_stack_kb)},
              .readable = {{entry_->folder()}},
              .environment = {"JUDGE_ALONE=1"}};
    if (const std::string folder = entry_->read("libraries"); !folder.empty())
      tool.readable->emplace_back(folder);
    return tool;
  }

  Command debugger(const fs::path& request) const override {
    const std::optional<fs::path> gdb = find_program("gdb");
    if (!gdb) throw InputError("gdb was not found; install the package gdb");
    return Command{{*gdb, "-quiet", "-ex", "set startup-with-shell off", "-ex", "set confirm off",
                    "-ex", "set print frame-arguments all", "-ex", "break " + method_, "-ex", "run",
                    *entry_ / "program"},
                   environment_with({"JUDGE_ARGUMENTS=" + request.string()})};
  }

 private:
  Cache::Entry entry_;
  Source source_;
  std::string method_;
  std::string doubt_;
  Protections protections_;
  bool is_traced_;
  bool is_checked_;
  bool is_lenient_;
  std::optional<SanitizerReport> sanitizer_;
};

std::string cpp_method_starter(const Method& method, const Site& site, bool has_remark) {
  std::vector<std::string> parameters;
  for (const Parameter& parameter : method.parameters) {
    const Type type = parameter.type;
    const bool is_reference =
        site.passes_mutable_arrays && type.is_array() && (!type.is_node() || type.is(Shape::Api));
    parameters.push_back(cpp_type(type) + (is_reference ? "& " : " ") + parameter.name);
  }
  const Type result = method.returns;
  return fmt::format(
      "  {}{}({}) {{\n{}{}  }}\n", method.is_constructor ? "" : cpp_type(result) + " ", method.name,
      join(parameters, ", "), has_remark ? fmt::format("    // {}\n", starter_remark) : "",
      result == void_type ? "" : "    return {};\n");
}

class Cpp : public Language {
 public:
  const Syntax& syntax() const override { return cpp_syntax; }
  std::optional<std::string> find_missing_tool() const override { return find_missing_compiler(); }

  fs::path tool(const Site& site, const BuildContext& context) const override {
    return choose_compiler(site, context).command[0];
  }

  std::vector<std::string> shortcomings(const BuildContext& context) const override {
    const Compiler compiler(*all_sites[0], context);
    std::vector<std::string> lines = Linker(compiler).shortcomings();
    for (const Site* site : all_sites) {
      const CompilerChoice choice = choose_compiler(*site, context);
      if (choice.is_stand_in) lines.push_back(advice_on_stand_in(choice));
    }
    return lines;
  }

  std::string starter(const Signature& signature) const override {
    if (signature.site->runs_programs)
      return fmt::format(
          "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {{\n  // {}\n}}\n",
          starter_remark);
    const Signature usable = with_usable_names(signature, cpp_syntax);
    std::vector<std::string> methods;
    methods.reserve(signature.methods.size());
    for (const Method& method : usable.methods) {
      methods.push_back(cpp_method_starter(method, *signature.site, methods.empty()));
    }
    const std::string_view includes =
        signature.site->has_prelude ? "" : "#include <bits/stdc++.h>\nusing namespace std;\n\n";
    return fmt::format("{}class {} {{\n public:\n{}}};\n", includes, signature.class_name,
                       join(methods, "\n"));
  }

  bool can_trace() const override { return true; }

  bool may_be_helper(const fs::path& file) const override {
    return lowercase(file.extension().native()).starts_with(".h");
  }

  std::vector<fs::path> companions(const Source& source) const override {
    return local_includes(source);
  }

  std::shared_ptr<const Program> build(const Source& source, const Signature& signature,
                                       const BuildContext& context) const override {
    const Compiler compiler(*signature.site, context);
    return std::make_shared<CppProgram>(build_cpp(source, signature, compiler), source, signature,
                                        compiler);
  }
};

}  // namespace

const Language& cpp_language() {
  static const Cpp language;
  return language;
}

}  // namespace judge
