// What all the work of one command shares: its settings, its builds, and the cores.
#pragma once

#include <memory>
#include <mutex>
#include <shared_mutex>

#include "judge/submission.h"

namespace judge {

struct Settings {
  size_t jobs = 1;
  double time_scale = 1;
  BuildOptions build;
  Protections protections;
};

// Any number of threads may use it at once.
class Judge {
 public:
  Judge(const Settings& settings, const Notify& notify);

  const Settings& settings() const { return settings_; }

  const BuildContext& build_context() const { return context_; }

  // Builds and calls that start from now on throw Interrupted once `stop` is requested.
  void stop_on(std::stop_token stop) { context_.stop = std::move(stop); }
  const std::stop_token& stop_token() const { return context_.stop; }

  // For a command that builds again and again.
  void keep_compilers_warm() { context_.resident = std::make_shared<ResidentTool>(); }

  // The problem's limits, with the time scaled.
  Limits limits(const Problem& problem) const;

  // The same, with the extra time that the problem gives to a language.
  Limits limits(const Problem& problem, const Syntax& language) const;

  // Throws a CompileError.
  std::shared_ptr<const Program> build(const Solution& solution, const Problem& problem);

  // Null if its language cannot trace, or if that build fails. With `notice`, it says why.
  std::shared_ptr<const Program> build_traced(const Solution& solution, const Signature& signature,
                                              const Notify& notice, const Arguments& flags = {});

  // For a reference, a checker or a validator, as `role` says. It is trusted and built for
  // `purpose` whatever the settings, and its failure to compile is a JudgeError.
  std::shared_ptr<const Program> build_trusted(
      const fs::path& file, const Signature& signature, std::string_view role,
      BuildOptions::Purpose purpose = BuildOptions::Purpose::Judging);

  // Held while a case runs. One that runs alone waits for the others, and holds them up.
  std::shared_lock<std::shared_mutex> share_cores();
  std::unique_lock<std::shared_mutex> take_all_cores();

 private:
  Settings settings_;
  Cache cache_;
  BuildContext context_;
  std::mutex turnstile_;  // so that those who share cannot starve one who wants all
  std::shared_mutex cores_;
};

}  // namespace judge
