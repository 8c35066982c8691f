// What a solution must define: a class with one method, or with a constructor and several.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "problem/site.h"
#include "value/type.h"
#include "value/value.h"

namespace judge {

class ProblemForm;

struct Api;
struct InputLayout;

// What a solution gets for a value of a case.
enum class Passing {
  Itself,
  Nothing,
  Node,        // the node with that number, or for an array each, in the argument `of`
  Cycle,       // nothing, but the last node of the list `of` leads to the one at that index
  SharedTail,  // nothing, but from that index on the list `of` has the nodes of the other such list
  Api,         // what the signature's API gives
};

struct Parameter {
  std::string name;
  Type type;
  Passing passing = Passing::Itself;
  std::string of;
};

// Its parameters are those of a case. See as_declared.
struct Method {
  std::string name;
  std::vector<Parameter> parameters;
  Type returns;
  bool is_constructor = false;
};

struct Signature {
  std::string class_name;
  // A case calls the first once, and then the others, if there are any, in any order.
  std::vector<Method> methods = {Method{}};
  const Site* site = &topcoder;
  const ProblemForm* judged_by = nullptr;  // unless the methods tell the form
  std::string decoder;                     // the method that undoes the first, in a round trip
  const Api* api = nullptr;
  std::shared_ptr<const InputLayout> layout;  // of a program that has parameters

  const Method& method() const { return methods.front(); }
  Method& method() { return methods.front(); }

  // How a case runs the class; see problem/form.h.
  const ProblemForm& form() const;

  // The types of a case's arguments and of its answer.
  const std::vector<Parameter>& parameters() const;
  Type answer_type() const;
};

// A problem with one method. What only LeetCode has, a node or a void method, makes it that site's.
// Throws a Fault if a void method has no array to change.
Signature method_signature(std::string class_name, Method method, const Site& site = topcoder);

// A problem whose cases construct an object and call its methods.
Signature class_signature(const std::string& class_name, std::vector<Parameter> constructor,
                          std::vector<Method> methods);

// A program that reads standard input. Its answer is what it prints. Without parameters, the one
// argument of a case is its text.
Signature program_signature();
Signature program_signature(std::vector<Parameter> parameters, InputLayout layout);

// With the methods and the parameters that a solution has.
Signature as_declared(Signature signature);

// Those that its methods take or return, one for each class.
std::vector<const NodeKind*> node_kinds_of(const Signature& signature);

using SpellType = std::string (*)(Type);

// "int howManyMoves(int r1, int c1)", or for a constructor "Tally(int start)".
std::string declaration(const Method& method, SpellType spell = to_string);

// "Tally(); void add(int n); int total()".
std::string declaration(const Signature& signature, SpellType spell = to_string);

}  // namespace judge
