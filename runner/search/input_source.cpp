#include "search/input_source.h"

#include <unordered_set>

#include "base/error.h"
#include "base/text.h"
#include "formats/json/constraint_fields.h"
#include "inputs/generate/draw.h"
#include "inputs/generate/generator.h"
#include "search/problem_generator.h"
#include "search/stored_cases.h"

namespace judge {
namespace {

class DrawnInputs : public InputSource {
 public:
  DrawnInputs(InputSpace space, InputPlan plan, bool has_validator)
      : space_(std::move(space)),
        generator_(space_, plan.seed, plan.small_inputs),
        seeds_(plan.seed),
        has_validator_(has_validator) {}

  bool finds_any() const { return generator_.finds_any(); }

  const InputSpace& space() const override { return space_; }
  std::optional<Values> next() override { return generator_.next(); }
  std::optional<Values> at_size(int size) override {
    return draw_at_size(space_, seeds_.next(), size);
  }
  bool is_finished() const override { return generator_.is_finished(); }
  std::optional<size_t> total() const override { return generator_.total(); }
  void learn(const Values& input, const Traces& /*traces*/) override {
    if (has_validator_) generator_.learn(input);
  }
  bool is_guessing() const override { return space_.is_guessed(); }

  Shrunk shrink(Values input, const InputTest& still_fails,
                const std::function<bool()>& has_time) override {
    return judge::shrink(space_, std::move(input), still_fails, has_time);
  }

 private:
  InputSpace space_;
  Generator generator_;
  Random seeds_;
  bool has_validator_;  // without one, a valid input is no news
};

// The built-in inputs, with the generator's among them.
class MixedInputs : public DrawnInputs {
 public:
  MixedInputs(InputSpace space, InputPlan plan, bool has_validator,
              std::unique_ptr<InputSource> generated)
      : DrawnInputs(std::move(space), plan, has_validator), generated_(std::move(generated)) {}

  std::optional<Values> next() override {
    // A generator is slow, so it gets a smaller share of a long search.
    ++attempts_;
    const bool is_its_turn = attempts_ % (attempts_ < even_attempts ? 2 : 8) == 0;
    std::optional<Values> input =
        DrawnInputs::is_finished() || (is_its_turn && !generated_->is_finished())
            ? generated_->next()
            : DrawnInputs::next();
    return input && given_.insert(digest(*input)).second ? input : std::nullopt;
  }

  std::optional<Values> at_size(int size) override { return generated_->at_size(size); }

  bool is_finished() const override {
    return total() ? given_.size() >= *total()
                   : DrawnInputs::is_finished() && generated_->is_finished();
  }

 private:
  static constexpr int64_t even_attempts = 2000;

  std::unique_ptr<InputSource> generated_;
  std::unordered_set<size_t> given_;
  int64_t attempts_ = 0;
};

std::unique_ptr<InputSource> open_with_generator(Judge& judge, const Package& package,
                                                 InputPlan plan) {
  const Problem& problem = package.problem;
  InputSpace space(problem);
  if (problem.constraints.unread.empty() && space.missing().empty()) {
    auto mixed = std::make_unique<MixedInputs>(std::move(space), plan, !problem.validator.empty(),
                                               open_problem_generator(judge, package, plan));
    if (mixed->finds_any()) return mixed;
  }
  return open_problem_generator(judge, package, plan);
}

}  // namespace

void refuse_if_unbounded(const Package& package, const InputSpace& space) {
  const std::vector<std::string> missing = missing_lines(space.missing());
  if (missing.empty()) return;
  std::string text = fmt::format(
      "{}: making inputs takes constraints or a \"generator\". Add these keys, with the problem's "
      "own values:\n{}",
      problem_file(package), indent(join(missing, "\n"), "  "));
  const std::vector<std::string>& unread = package.problem.constraints.unread;
  if (!unread.empty()) text += "The statement says:\n" + indent(join(unread, "\n"), "  ");
  throw InputError(std::string(trim(text)));
}

std::vector<std::string> missing_lines(const std::vector<MissingKeys>& missing) {
  std::vector<std::string> lines;
  lines.reserve(missing.size());
  for (const auto& [parameter, keys] : missing)
    lines.push_back(parameter + ": " + format_members(keys));
  return lines;
}

std::unique_ptr<InputSource> open_input_source(Judge& judge, const Package& package,
                                               const std::vector<Case>& stored, InputPlan plan) {
  const Signature& signature = package.problem.signature;
  if (signature.site->runs_programs && !signature.layout && package.problem.generator.empty())
    throw InputError(
        R"({}: making a program's inputs takes "parameters" and "input", or a "generator")",
        problem_file(package));
  if (!package.problem.generator.empty()) return open_with_generator(judge, package, plan);
  const std::vector<Values> models = model_inputs(stored);
  InputSpace space(package.problem, models);
  refuse_if_unbounded(package, space);
  auto source =
      std::make_unique<DrawnInputs>(std::move(space), plan, !package.problem.validator.empty());
  for (const Values& model : models) source->learn(model, {});
  if (!source->finds_any()) {
    throw InputError(
        "{}: found no input that keeps the constraints and has at most {} elements in each "
        "argument; its rules may contradict each other",
        problem_file(package), with_commas(max_scalars));
  }
  return source;
}

}  // namespace judge
