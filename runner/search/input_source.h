// Where new inputs come from: the problem's constraints and its own generator. Where the
// constraints are not complete, a generator serves alone.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "inputs/shrink/shrink.h"
#include "inputs/space/missing.h"
#include "judge/judge.h"
#include "process/outcome.h"

namespace judge {

// The size of the largest inputs. That of the smallest is 0.
constexpr int largest_size = 100;
constexpr int largest_small_size = 10;

using InputTest = std::function<bool(const Values&)>;

// What the traced builds did on an input. Either may be null.
struct Traces {
  std::shared_ptr<const Trace> solution;
  std::shared_ptr<const Trace> reference;
};

// For one thread at a time. Its inputs keep the constraints, but the validator may reject them.
class InputSource {
 public:
  virtual ~InputSource() = default;

  // All that problem.json allows.
  virtual const InputSpace& space() const = 0;

  // One attempt at an input that it has not given yet: small ones first, and soon the largest.
  virtual std::optional<Values> next() = 0;

  // One attempt at an input of a size from 0 to largest_size.
  virtual std::optional<Values> at_size(int size) = 0;

  // Whether next() has given all inputs, or has long failed to come up with a new one.
  virtual bool is_finished() const = 0;

  // How many inputs keep the constraints, if they are few enough to list.
  virtual std::optional<size_t> total() const { return std::nullopt; }

  // Offers a valid input, for later ones to be made from.
  virtual void learn(const Values& /*input*/, const Traces& /*traces*/) {}

  // Whether its inputs may break a rule of the statement that problem.json does not have.
  virtual bool is_guessing() const { return false; }

  // See inputs/shrink/shrink.h.
  virtual Shrunk shrink(Values input, const InputTest& still_fails,
                        const std::function<bool()>& has_time) = 0;
};

struct InputPlan {
  uint64_t seed = 1;
  int64_t small_inputs = 200;  // attempts before the first large one
};

// The `stored` cases are valid. Throws an InputError that says what to add to problem.json, if no
// input can be made.
std::unique_ptr<InputSource> open_input_source(Judge& judge, const Package& package,
                                               const std::vector<Case>& stored, InputPlan plan);

// Throws an InputError that says what to add to problem.json, if a bound is missing.
void refuse_if_unbounded(const Package& package, const InputSpace& space);

// For each parameter, what to add to problem.json: n: "min": 0, "max": 1000.
std::vector<std::string> missing_lines(const std::vector<MissingKeys>& missing);

}  // namespace judge
