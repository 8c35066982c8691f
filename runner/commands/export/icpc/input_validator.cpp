#include "commands/export/icpc/input_validator.h"

#include "commands/export/icpc/answer_text.h"
#include "commands/export/icpc/check_library.h"
#include "commands/export/icpc/python_checks.h"
#include "commands/export/icpc/python_formula.h"
#include "problem/input_layout.h"

namespace judge {
namespace {

constexpr std::string_view validator_start = R"py(#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid case. The problem's own part is at the end."""

import math
import re
import sys
from collections import Counter, defaultdict, namedtuple
from fractions import Fraction


def reject(cause):
    print(cause, file=sys.stderr)
    sys.exit(43)


content = sys.stdin.buffer.read()
if content[-1:] not in (b"", b"\n") or b"\r" in content:
    reject("each line must end with a line feed alone")
)py";

constexpr std::string_view validator_reader = R"py(
lines = content.split(b"\n")[:-1]
taken = 0
stated = {}
arrays = {}  # those of the block that is being read

# `depth` counts the levels of arrays in what is written.
Item = namedtuple("Item", "name kind depth is_indexed is_length")
SPELLINGS = {
    "int": re.compile(rb"0|-?[1-9][0-9]{0,9}"),
    "long": re.compile(rb"0|-?[1-9][0-9]{0,18}"),
    "double": re.compile(rb"-?(0|[1-9][0-9]*)(\.[0-9]+)?"),
    "bool": re.compile(rb"[01]"),
    "char": re.compile(rb"\S"),
    "string": re.compile(rb"\S+"),
}
BOUNDS = {"int": 2**31, "long": 2**63, "bool": 2}


def misread(item, cause):
    reject(f"line {taken}: {item.name[:-1]} {cause}")


def next_line(item):
    global taken
    taken += 1
    if taken > len(lines):
        misread(item, "is missing")
    return lines[taken - 1]


def scalar(word, item):
    if not SPELLINGS[item.kind].fullmatch(word):
        misread(item, f"has {word[:40]}, which is no {item.kind}")
    if item.kind not in BOUNDS:
        return {"double": lambda x: Fraction(x.decode()), "char": ord}.get(item.kind, bytes)(word)
    number = int(word)
    if not -BOUNDS[item.kind] <= number < BOUNDS[item.kind]:
        misread(item, f"has {number}, which is no {item.kind}")
    return number


def is_word(item):
    return (item.kind, item.depth) in (("string", 0), ("char", 1))


def length_of(name, is_indexed):
    if (name, is_indexed) in stated:
        return stated[name, is_indexed]
    if is_indexed and name in LENGTH_RULES:
        counts, added = LENGTH_RULES[name]
        known = arrays.get(counts, globals().get(counts, ()))
        if len(arrays[name]) < len(known):
            return known[len(arrays[name])] + added
    try:
        return LENGTHS[name]() if name in LENGTHS and not is_indexed else None
    except (NameError, Outside, ZeroDivisionError):
        return None


def repeat(count):
    """Without a count, up to the lines that close the input."""
    done = 0
    while (taken < len(lines) - CLOSING_LINES) if count is None else (done < count):
        yield
        done += 1


def read_row(item):
    line = next_line(item)
    if is_word(item):
        return line if item.depth == 0 else tuple(line)
    if item.depth == 0:
        return line[0] if item.kind == "char" and len(line) == 1 else scalar(line, item)
    return tuple(scalar(word, item) for word in line.split(b" ")) if line else ()


def read_items(items):
    """Gives each with its value, before it reads the next."""
    first = items[0]
    if first.depth > (0 if first.kind == "string" else 1):
        row = first._replace(depth=first.depth - 1)
        yield first, tuple(read_row(row) for _ in repeat(length_of(first.name, first.is_indexed)))
        return
    if len(items) == 1:
        yield first, read_row(first)
        return
    words = next_line(first).split(b" ")
    words = [] if words == [b""] else words
    for later, item in zip(range(len(items) - 1, -1, -1), items):
        is_array = item.depth > 0 and not is_word(item)
        count = length_of(item.name, item.is_indexed) if is_array else 1
        count = len(words) - later if count is None else int(count)
        if not 0 <= count <= len(words):
            misread(item, "does not fit on the line")
        own, words = words[:count], words[count:]
        if is_array:
            yield item, tuple(scalar(word, item) for word in own)
        else:
            yield item, tuple(own[0]) if item.depth else scalar(own[0], item)
    if words:
        misread(items[-1], "must end the line")


def read_line(*items, store=globals().__setitem__):
    if not items and next_line(Item("a blank line_", "string", 0, False, False)):
        reject(f"line {taken} must be blank")
    for item, value in read_items(items) if items else ():
        if item.is_length:
            stated[item.name, item.is_indexed] = value
        else:
            store(item.name, value)


def read_block(*block):
    global arrays
    arrays = {item.name: [] for item in parts(block)}
    counts = [length_of(name, False) for name in arrays]
    for _ in repeat(next((count for count in counts if count is not None), None)):
        for items in block:
            read_line(*items, store=lambda name, value: arrays[name].append(value))
        for name, array in arrays.items():
            check_length(name, array[-1], stated.pop((name, True), None))
    globals().update((name, tuple(array)) for name, array in arrays.items())


def check_length(name, value, length):
    if length is not None and len(value) != length:
        reject(f"{name[:-1]} has the length {len(value)}, and not {length}")


def read_end():
    if taken < len(lines):
        reject(f"line {taken + 1}: the input must end here")
    for (name, _), length in stated.items():
        check_length(name, globals()[name], length)

)py";

std::string python_items(const InputLayout::Line& line, const std::vector<Parameter>& parameters) {
  std::vector<std::string> items;
  items.reserve(line.items.size());
  for (const InputLayout::Item item : line.items) {
    const Type type = type_of(item, parameters);
    items.push_back(fmt::format(
        R"(Item("{}", "{}", {}, {}, {}))", python_variable(parameters[item.parameter].name),
        to_string(Type{type.scalar}), type.depth, item.is_indexed ? "True" : "False",
        item.is_length ? "True" : "False"));
  }
  return join(items, ", ");
}

std::string python_reads(const InputLayout& layout, const std::vector<Parameter>& parameters) {
  std::string code;
  for (const InputLayout::Line& line : layout.lines) {
    std::vector<std::string> block;
    block.reserve(line.block.size());
    for (const InputLayout::Line& inner : line.block)
      block.push_back("[" + python_items(inner, parameters) + "]");
    code += line.repeats ? fmt::format("read_block({})\n", join(block, ", "))
                         : fmt::format("read_line({})\n", python_items(line, parameters));
  }
  return code + "read_end()\n";
}

std::string python_length_rules(const Problem& problem) {
  const std::vector<Parameter>& parameters = problem.signature.parameters();
  std::vector<std::string> rules;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (const auto rule = find_length_rule(problem.constraints, parameters, i)) {
      rules.push_back(fmt::format(R"("{}": ("{}", {}))", python_variable(parameters[i].name),
                                  python_variable(parameters[rule->counts].name), rule->added));
    }
  }
  return join(rules, ", ");
}

}  // namespace

std::string input_validator(const Problem& problem, const Notify& warn) {
  const Signature& signature = problem.signature;
  const PythonChecks checks = python_checks(problem);
  for (const std::string& constraint : checks.unchecked)
    warn("the input validator does not check " + constraint);
  if (signature.site->runs_programs && signature.layout == nullptr) {
    warn(R"(without "parameters" and "input", the input validator checks only the ends of lines)");
    return fmt::format("{}sys.exit(42)\n", validator_start);
  }
  const std::vector<Parameter>& parameters = signature.parameters();
  const InputLayout layout = signature.layout ? *signature.layout : default_layout(parameters);
  return fmt::format(
      "{}\n{}\n{}\nLENGTHS = {{{}}}\nLENGTH_RULES = {{{}}}\nCLOSING_LINES = "
      "{}\n{}\n{}sys.exit(42)\n",
      validator_start, check_library, validator_reader, join(checks.lengths, ", "),
      python_length_rules(problem), closing_lines(layout, parameters),
      python_reads(layout, parameters), checks.code);
}

std::string describe_as_input(Type type) {
  if (!type.is_array()) return describe_as_text(type);
  const std::string_view how = type.scalar == Scalar::Char   ? ", with nothing between them"
                               : type.scalar == Scalar::Bool ? " (1 for true, 0 for false)"
                                                             : "";
  if (type.depth > 1)
    return fmt::format("a line with the number of rows, and a line with each row's elements{}",
                       how);
  return fmt::format("a line with the number of elements, and a line with {}{}",
                     type.scalar == Scalar::String ? "each" : "them", how);
}

}  // namespace judge
