// How a program's parameters are written as text: the key "input" of problem.json.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "problem/constraints.h"

namespace judge {

struct InputLayout {
  // "a", "a[i]", "len(a)" or "len(a[i])".
  struct Item {
    size_t parameter = 0;
    bool is_indexed = false;
    bool is_length = false;
  };

  // Its items, of which a blank line has none, or else a block that repeats for each index.
  struct Line {
    std::vector<Item> items;
    std::vector<Line> block;
    bool repeats = false;
  };

  // The length of a[i] is n[i] and a bit, as in len(edges[i]) == n[i] - 1.
  struct LengthRule {
    size_t counts = 0;  // the parameter n
    int added = 0;
  };

  std::vector<Line> lines;
  Constraints constraints;  // which tell how long an array is
};

// A string or an array of chars is one word. An array of words or of rows takes a line for each.
bool is_word(Type type);
bool takes_several_lines(Type type);

Type type_of(InputLayout::Item item, const std::vector<Parameter>& parameters);

// The items of a text such as "n k" or "x[i] y[i]". Throws a Fault at `offset`.
std::vector<InputLayout::Item> parse_layout_items(std::string_view text,
                                                  const std::vector<Parameter>& parameters,
                                                  size_t offset);

std::optional<InputLayout::LengthRule> find_length_rule(const Constraints& constraints,
                                                        const std::vector<Parameter>& parameters,
                                                        size_t array);

bool takes_several_lines(const InputLayout::Line& line, const std::vector<Parameter>& parameters);

// Adds those parameters that are complete after this line.
void add_whole_parameters(const InputLayout::Line& line, std::set<size_t>& read);

// Whether it has a "length" that names only parameters which are complete.
bool has_known_length(const InputLayout& layout, const std::vector<Parameter>& parameters,
                      size_t array, const std::set<size_t>& read);

// How many single lines follow the last rows or block. Those, if nothing counts them, leave as
// many.
size_t closing_lines(const InputLayout& layout, const std::vector<Parameter>& parameters);

// As in problem.json.
std::string layout_json(const InputLayout& layout, const std::vector<Parameter>& parameters);

// Each parameter by itself, and each array after its length.
InputLayout default_layout(const std::vector<Parameter>& parameters);

// Why the text would not read back as these arguments, if it would not.
std::optional<std::string> find_unwritable(const InputLayout& layout,
                                           const std::vector<Parameter>& parameters,
                                           const Values& arguments);

std::string write_input(const InputLayout& layout, const std::vector<Parameter>& parameters,
                        const Values& arguments);

}  // namespace judge
