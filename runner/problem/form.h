// A problem's form: how a case runs a solution, and what its answer is. Through it, every case is a
// list of calls, and every answer has a result for each call.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/signature.h"

namespace judge {

// A view into a case's arguments.
struct Call {
  size_t method = 0;  // an index into Signature::methods
  const Values* arguments = nullptr;
};

class ProblemForm {
 public:
  virtual ~ProblemForm() = default;

  // As "judged_by" in problem.json, or "" if the methods tell this form.
  virtual std::string_view name() const { return ""; }

  // Each language has a way to run a solution for each of these, which sends:
  //
  //   result      what the one call returns
  //   argument    its first argument, after the call
  //   both        the two of them
  //   round_trip  what the second method makes of the first's result
  //   handover    the same, with an object for each method
  //   iteration   each result of hasNext, and after each that is true the result of next
  //   calls       the result of each call. The request is their number, and then for each the
  //               index of its method and its arguments
  //   program     nothing. The request is its standard input, and the answer its standard output
  virtual std::string_view way_to_run() const = 0;

  // Makes the signature's one method into those that a solution has.
  virtual void declare_methods(Signature& /*signature*/) const {}

  // What the signature lacks for this form, as in "a method that returns a node", or "".
  virtual std::string_view unmet_need(const Signature& /*signature*/) const { return ""; }

  virtual const std::vector<Parameter>& case_parameters(const Signature& signature) const = 0;
  virtual Type answer_type(const Signature& signature) const = 0;
  virtual Type result_type(const Method& method) const { return method.returns; }

  // These finish values that were read with the types of the case, where those leave something
  // open. They throw a Fault at `offset` whose cause is a whole sentence.
  virtual void check_arguments(const Signature& /*signature*/, Values& /*arguments*/,
                               size_t /*offset*/) const {}
  virtual void check_answer(const Signature& /*signature*/, const Values& /*arguments*/,
                            Value& /*answer*/, size_t /*offset*/) const {}

  // Between checked arguments and their calls.
  virtual std::vector<Call> calls(const Signature& signature, const Values& arguments) const = 0;
  virtual Values arguments(const Signature& signature, std::span<const Call> calls) const = 0;

  virtual std::span<const Value> results(const Value& answer) const = 0;

  // What a solution's process is sent, and what it sends back; see value/wire.h for how, and for
  // what reading throws.
  virtual std::string request(const Signature& signature, const Values& arguments) const = 0;
  virtual Value read_answer(std::string_view bytes, const Signature& signature,
                            const Values& arguments) const = 0;

  // One line on the wrong result of call number `call`. `difference` compares the two results, and
  // is empty where they say it all.
  struct Mistake {
    size_t call;
    const Value& expected;
    const Value& received;
    std::string difference;
  };
  virtual std::string describe(const Signature& signature, const Values& arguments,
                               const Mistake& mistake) const = 0;

  // How a checker or a validator of the user's gets the arguments, and then any answers.
  virtual Type checker_type(Type type) const { return type; }
  virtual Values checker_values(const Signature& /*signature*/, Values values) const {
    return values;
  }
};

// One call, whose result is the answer.
const ProblemForm& result_form();

// One run of a program.
const ProblemForm& program_form();

// Arguments that give a program this very text, whatever its parameters are.
Values verbatim(const Signature& signature, std::string text);
bool is_verbatim(const Signature& signature, const Values& arguments);

// One call to a void method. The answer is its first argument after the call.
const ProblemForm& changed_argument_form();

// The forms of one call that have a name:
//
//   prefix      the first argument after the call, cut to the length that the method returns
//   copy        the result, which must share no node with the argument, nor change it
//   node_value  the number in the node that the method returns, or null
//   node_index  its index in the first list, or -1
//   node_index_in_kept_list   the same, and that list must be as it was
//   round_trip, handover, iteration   see way_to_run
const std::vector<const ProblemForm*>& named_forms();
const ProblemForm* form_named(std::string_view name);

// A case has two arguments, the methods to call and each call's arguments:
//
//   ["Tally", "add", "total"], [[], [5], []]  ->  [null, null, 5]
const ProblemForm& call_sequence_form();

// "howManyMoves(4, 6)".
std::string call_text(const Signature& signature, const Call& call);

// All the calls of a case: "Tally(); add(5); total()".
std::string call_text(const Signature& signature, const Values& arguments);

}  // namespace judge
