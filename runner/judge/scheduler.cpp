// Shares out the work of run_batches(). Each worker takes a case of the earliest solution that has
// one; or else loads a problem's cases, builds the next solution or fetches the next batch. The
// lock is held but for those four tasks. Results leave from the front, in order.

#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "judge/runner.h"
#include "judge/solution_progress.h"
#include "judge/suite.h"

namespace judge {
namespace {

// How many solutions a worker may get ahead of a slow one, whose result theirs have to wait for.
constexpr size_t max_ahead_per_worker = 16;

// Lets the other workers on for as long as it lives.
class Unlocked {
 public:
  explicit Unlocked(std::unique_lock<std::mutex>& lock) : lock_(lock) { lock_.unlock(); }
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock_.lock(); }

 private:
  std::unique_lock<std::mutex>& lock_;
};

class Scheduler {
 public:
  Scheduler(Judge& judge, const NextBatch& next_batch, SuiteOptions options,
            SuiteObserver& observer)
      : judge_(judge), next_batch_(next_batch), options_(std::move(options)), observer_(observer) {}

  void run();

 private:
  using Lock = std::unique_lock<std::mutex>;

  // A solution from the start of its build until it is reported.
  struct Entry {
    SolutionResult result;  // until `progress` takes it over
    bool is_built = false;
    std::shared_ptr<const Program> program;  // null if it cannot run; the result tells why
    std::optional<SolutionProgress> progress;
    std::optional<std::string> input_error;
  };

  struct OpenBatch {
    enum class Cases { Unloaded, Loading, Loaded };

    Batch batch;
    Cases cases = Cases::Unloaded;
    std::shared_ptr<const Package> package;
    std::optional<std::string> judge_error;  // from loading
    size_t next_to_build = 0;
    std::deque<Entry> entries;

    bool has_more_to_build() const { return next_to_build < batch.submissions.size(); }
  };

  // A worker's host stays up for as long as it works on the same solution.
  struct Worker {
    std::shared_ptr<const Package> package;
    std::shared_ptr<const Program> program;
    std::optional<Runner> runner;
  };

  void work();
  bool step(Worker& worker, Lock& lock);
  bool prepare_more(Lock& lock);

  void fetch(Lock& lock);
  void load(OpenBatch& open, Lock& lock);
  void build(OpenBatch& open, Lock& lock);
  void run_case(Entry& entry, Worker& worker, Lock& lock);

  void start_if_ready(const OpenBatch& open, Entry& entry);
  void report_finished(bool is_interrupted);
  void report(const OpenBatch& open, Entry& entry);

  Judge& judge_;
  const NextBatch& next_batch_;
  SuiteOptions options_;
  SuiteObserver& observer_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<OpenBatch> batches_;  // all but the last have had all their builds started
  size_t unreported_ = 0;
  size_t preparations_under_way_ = 0;
  size_t cases_done_ = 0;
  size_t cases_in_all_ = 0;
  bool is_fetching_ = false;
  bool has_fetched_all_ = false;
  bool has_failed_ = false;
};

void Scheduler::run() {
  try {
    run_in_parallel(judge_.settings().jobs, [&](size_t) { work(); });
  } catch (const Interrupted&) {
    if (caught_signal() == 0) throw;
    report_finished(/*is_interrupted=*/true);
  }
}

void Scheduler::work() {
  Worker worker;
  try {
    for (Lock lock(mutex_); !has_failed_ && step(worker, lock);) {
      report_finished(/*is_interrupted=*/false);
      throw_if_interrupted(judge_.stop_token());
    }
  } catch (...) {
    const Lock lock(mutex_);
    has_failed_ = true;
    changed_.notify_all();
    throw;
  }
}

// False when there is nothing left for this worker.
bool Scheduler::step(Worker& worker, Lock& lock) {
  for (OpenBatch& open : batches_) {
    for (Entry& entry : open.entries) {
      if (!entry.progress || !entry.progress->has_cases_to_hand_out()) continue;
      run_case(entry, worker, lock);
      return true;
    }
  }
  ++preparations_under_way_;
  const bool has_prepared = prepare_more(lock);
  --preparations_under_way_;
  if (has_prepared) {
    changed_.notify_all();
    return true;
  }
  if (has_fetched_all_ && preparations_under_way_ == 0) return false;
  changed_.wait(lock);
  return true;
}

bool Scheduler::prepare_more(Lock& lock) {
  using Cases = OpenBatch::Cases;
  const bool has_room =
      std::max(unreported_, batches_.size()) < max_ahead_per_worker * judge_.settings().jobs;
  OpenBatch* last = batches_.empty() ? nullptr : &batches_.back();
  if (last != nullptr && last->cases == Cases::Unloaded &&
      (last->next_to_build > 0 || last->batch.builds_after_loading || !has_room)) {
    load(*last, lock);
  } else if (last != nullptr && last->has_more_to_build()) {
    const bool must_wait = last->batch.builds_after_loading && last->cases != Cases::Loaded;
    if (!has_room || must_wait) return false;
    build(*last, lock);
  } else {
    if (!has_room || is_fetching_ || has_fetched_all_) return false;
    fetch(lock);
  }
  return true;
}

void Scheduler::fetch(Lock& lock) {
  std::optional<Batch> batch;
  is_fetching_ = true;
  {
    const Unlocked others_go_on(lock);
    batch = next_batch_();
  }
  is_fetching_ = false;
  has_fetched_all_ = !batch;
  if (!batch) return;
  OpenBatch& open = batches_.emplace_back();
  open.batch = std::move(*batch);
  if (open.batch.submissions.empty()) open.cases = OpenBatch::Cases::Loaded;
}

void Scheduler::load(OpenBatch& open, Lock& lock) {
  open.cases = OpenBatch::Cases::Loading;
  LoadedCases loaded;
  try {
    const Unlocked others_go_on(lock);
    loaded = open.batch.load_cases();
  } catch (const JudgeError& error) {
    open.judge_error = error.what();
  }
  open.cases = OpenBatch::Cases::Loaded;
  open.package = std::move(loaded.package);
  for (std::string& error : loaded.input_errors)
    open.batch.input_errors.push_back(std::move(error));
  if (open.package) cases_in_all_ += open.package->cases.size() * open.batch.submissions.size();
  if (!open.package && !open.judge_error) open.next_to_build = open.batch.submissions.size();
  for (Entry& entry : open.entries) start_if_ready(open, entry);
}

void Scheduler::build(OpenBatch& open, Lock& lock) {
  Entry& entry = open.entries.emplace_back();
  ++unreported_;
  SolutionResult& result = entry.result;
  result.submission = std::move(open.batch.submissions[open.next_to_build++]);
  const Submission& submission = result.submission;
  try {
    const Unlocked others_go_on(lock);
    result.detail = submission.reason_to_skip().value_or("");
    if (result.detail.empty())
      entry.program = judge_.build(submission.solution, submission.package->problem);
  } catch (const CompileError& error) {
    result.verdict = Verdict::CompileError;
    result.detail = error.what();
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JudgeError;
    result.detail = error.what();
  } catch (const InputError& error) {
    entry.input_error = error.what();
  }
  entry.is_built = true;
  start_if_ready(open, entry);
}

void Scheduler::start_if_ready(const OpenBatch& open, Entry& entry) {
  if (!entry.is_built || !open.package) return;
  entry.result.submission.package = open.package;
  if (!entry.program) return;
  entry.result.note = entry.program->note();
  entry.result.can_be_sanitized = entry.program->can_be_sanitized();
  entry.progress.emplace(std::move(entry.result), options_);
}

void Scheduler::run_case(Entry& entry, Worker& worker, Lock& lock) {
  SolutionProgress& progress = *entry.progress;
  const std::shared_ptr<const Package>& package = progress.submission().package;
  const size_t index = progress.hand_out();
  CaseResult result{Verdict::JudgeError};
  try {
    const Unlocked others_go_on(lock);
    if (!worker.runner || worker.program != entry.program || worker.package != package) {
      worker.runner.emplace(judge_, *package, entry.program);
      worker.package = package;
      worker.program = entry.program;
    }
    result = worker.runner->run_case(package->cases[index]);
  } catch (const JudgeError& error) {
    result.detail = error.what();
  } catch (const InputError& error) {
    entry.input_error = error.what();
  }
  progress.record(index, std::move(result));
  if (const auto news = progress.take_recheck()) observer_.rechecked(*news);
  observer_.progressed(++cases_done_, cases_in_all_);
}

void Scheduler::report_finished(bool is_interrupted) {
  for (; !batches_.empty(); batches_.pop_front()) {
    OpenBatch& open = batches_.front();
    if (open.cases != OpenBatch::Cases::Loaded && !is_interrupted) return;
    for (const std::string& error : std::exchange(open.batch.input_errors, {}))
      observer_.found_bad_input(error);
    for (; !open.entries.empty(); open.entries.pop_front()) {
      Entry& entry = open.entries.front();
      const bool is_over = entry.progress ? entry.progress->is_over() : entry.is_built;
      if (!is_over && !is_interrupted) return;
      report(open, entry);
      --unreported_;
      changed_.notify_all();
    }
    if (open.has_more_to_build() && !is_interrupted) return;
    changed_.notify_all();
  }
}

void Scheduler::report(const OpenBatch& open, Entry& entry) {
  SolutionResult result = entry.progress ? entry.progress->conclude() : std::move(entry.result);
  if (open.package) {
    cases_in_all_ -=
        result.cases.empty() ? open.package->cases.size() : result.count(Verdict::Skipped);
  }
  if (open.judge_error && entry.program) {
    result.verdict = Verdict::JudgeError;
    result.detail = *open.judge_error;
  }
  if (result.verdict == Verdict::WrongAnswer && result.note.empty() && entry.program)
    result.note = entry.program->doubt();
  if (result.verdict == Verdict::Skipped && result.detail.empty()) result.detail = "interrupted";
  const bool has_nothing_to_run =
      open.cases == OpenBatch::Cases::Loaded && !open.package && !open.judge_error;
  if (entry.input_error) {
    observer_.found_bad_input(*entry.input_error);
  } else if (!has_nothing_to_run) {
    observer_.finished(result);
  }
}

}  // namespace

void run_batches(Judge& judge, const NextBatch& next_batch, const SuiteOptions& options,
                 SuiteObserver& observer) {
  Scheduler(judge, next_batch, options, observer).run();
}

}  // namespace judge
