#include "judge/judge.h"

#include "base/error.h"
#include "source/method_names.h"

namespace judge {
namespace {

std::shared_ptr<const Program> build_as_named(const Solution& solution, const Signature& signature,
                                              const BuildContext& context) {
  const Language& language = *solution.language;
  return language.build(
      solution.source, named_as_in(as_declared(signature), solution.source.text, language.syntax()),
      context);
}

}  // namespace

Judge::Judge(const Settings& settings, const Notify& notify)
    : settings_(settings),
      cache_(CachePlace::from_environment(), notify),
      context_{cache_, settings.build, settings.protections, notify} {}

Limits Judge::limits(const Problem& problem) const {
  return {problem.limits.time * settings_.time_scale, problem.limits.memory_mb};
}

Limits Judge::limits(const Problem& problem, const Syntax& language) const {
  Limits scaled = limits(problem);
  const auto factor = problem.time_factors.find(std::string(language.name));
  if (factor != problem.time_factors.end()) scaled.time *= factor->second;
  return scaled;
}

std::shared_ptr<const Program> Judge::build(const Solution& solution, const Problem& problem) {
  using Purpose = BuildOptions::Purpose;
  BuildContext context = context_;
  if (problem.mimics_site && context.options.purpose == Purpose::Judging)
    context.options.purpose = Purpose::Checking;
  return build_as_named(solution, problem.signature, context);
}

std::shared_ptr<const Program> Judge::build_traced(const Solution& solution,
                                                   const Signature& signature, const Notify& notice,
                                                   const Arguments& flags) {
  if (!solution.language->can_trace()) return nullptr;
  BuildContext tracing = context_;
  tracing.options.purpose = BuildOptions::Purpose::Tracing;
  tracing.options.flags = tracing.options.flags + flags;
  const auto go_without = [&](std::string_view cause) {
    if (notice) {
      notice(fmt::format("warning: {} runs without sanitizers and coverage: {}",
                         display_path(solution.source.path), cause.substr(0, cause.find('\n'))));
    }
    return nullptr;
  };
  try {
    return build_as_named(solution, signature, tracing);
  } catch (const CompileError& error) {
    return go_without(error.what());
  } catch (const JudgeError& error) {
    return go_without(error.what());
  }
}

std::shared_ptr<const Program> Judge::build_trusted(const fs::path& file,
                                                    const Signature& signature,
                                                    std::string_view role,
                                                    BuildOptions::Purpose purpose) {
  if (!fs::exists(file)) throw InputError("{}: the {} does not exist", display_path(file), role);
  const Solution trusted = Solution::read_undeclared(file);
  if (const auto missing = trusted.language->find_missing_tool()) {
    throw InputError("{}: cannot run the {}: {}", display_path(file), role, *missing);
  }
  BuildContext plain = context_;
  plain.options.purpose = purpose;
  plain.options.untrusted_folders.clear();
  try {
    return build_as_named(trusted, signature, plain);
  } catch (const CompileError& error) {
    throw JudgeError("the {} does not compile:\n{}", role, error.what());
  }
}

std::shared_lock<std::shared_mutex> Judge::share_cores() {
  const std::lock_guard turn(turnstile_);
  return std::shared_lock(cores_);
}

std::unique_lock<std::shared_mutex> Judge::take_all_cores() {
  const std::lock_guard turn(turnstile_);
  return std::unique_lock(cores_);
}

}  // namespace judge
