#include <fmt/format.h>

#include "commands/export/icpc/with_main.h"
#include "language/all_languages.h"
#include "source/source.h"

namespace judge {
namespace {

// So that the solution's own test code does not run.
constexpr std::string_view python_renaming = R"py(import sys as judge_sys

judge_sys.modules["solution"] = judge_sys.modules[__name__]
__name__ = "solution"
judge_output, judge_sys.stdout = judge_sys.stdout, judge_sys.stderr
)py";

// PyPy reserves a kilobyte for each level, which other judges count against the memory limit. Its
// 60,000 allow about 100,000 calls.
constexpr std::string_view deep_recursion =
    R"(__import__("sys").setrecursionlimit(60000 if "PyPy" in __import__("sys").version else 1 << 20))"
    "\n";

// As on the site. Of two with the same name, the later wins.
constexpr std::string_view python_site_modules =
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing";

// A kind is the first letter of a scalar's name.
constexpr std::string_view python_exchange = R"py(

def judge_main(method, array, parameters, result, changes_first):
    from builtins import bool, float, int, len, list, map, next, range, repr, str
    from operator import index

    lines = (line.rstrip("\n") for line in judge_sys.stdin)
    readers = {"i": int, "l": int, "d": float, "b": "1".__eq__, "c": str, "s": str}
    writers = {"d": lambda x: repr(x + 0.0), "b": lambda x: "01"[bool(x)], "c": "".__add__,
               "s": "".__add__}

    def get_line(depth, kind):
        line = next(lines)
        if depth == 0:
            return readers[kind](line)
        return array(line if kind == "c" else map(readers[kind], line.split()))

    def get(depth, kind):
        length = int(next(lines)) if depth else 0
        if depth <= (0 if kind == "s" else 1):
            return get_line(depth, kind)
        return array([get_line(depth - 1, kind) for _ in range(length)])

    def text(value, depth, kind):
        if depth == 0:
            return writers[kind](value) if kind in writers else str(index(value) + 0)
        parts = [text(part, depth - 1, kind) for part in list(value)]
        is_one_line = depth == 1 and kind not in "cs"
        return "\n".join([str(len(parts)), *([" ".join(parts)] if is_one_line else parts)])

    given = [get(*parameter) for parameter in parameters]
    answer = method(*given)
    judge_output.write(text(given[0] if changes_first else answer, *result) + "\n")

)py";

std::string python_kind(Type type) {
  return fmt::format(R"(({}, "{}"))", type.depth, to_string(type)[0]);
}

std::string python_site_imports(const std::string& text) {
  const std::vector<std::string> modules = split_words(python_site_modules);
  std::string lines;
  if (has_word(text, "SortedList") || has_word(text, "SortedDict") || has_word(text, "SortedSet"))
    lines += "from sortedcontainers import *\n";
  for (const std::string& name : modules) lines += fmt::format("from {} import *\n", name);
  return lines + fmt::format("import {}, queue, time\n", join(modules, ", "));
}

// Nothing may come before those.
size_t after_future_imports(const std::string& text) {
  const std::string code = only_code(text, python_syntax);
  const size_t future = code.rfind("from __future__");
  if (future == std::string::npos) return 0;
  const size_t stop = code.find_first_of("(\n", future);
  const bool has_brackets = stop != std::string::npos && code[stop] == '(';
  return text.find('\n', has_brackets ? code.find(')', stop) : future) + 1;
}

}  // namespace

std::string python_with_deep_recursion(std::string text) {
  if (!contains(text, deep_recursion)) text.insert(after_future_imports(text), deep_recursion);
  return text;
}

std::string python_with_main(const std::string& text, const Signature& signature) {
  const Method& method = signature.method();
  std::vector<std::string> parameters;
  parameters.reserve(method.parameters.size());
  for (const Parameter& parameter : method.parameters)
    parameters.push_back(python_kind(parameter.type));
  const size_t start = after_future_imports(text);
  return fmt::format(
      "{}{}{}{}\n{}{}\njudge_main({}().{}, {}.__class__, [{}], {}, {})\n", text.substr(0, start),
      deep_recursion, signature.site->has_prelude ? python_site_imports(text) : "", python_renaming,
      text.substr(start), python_exchange, signature.class_name, method.name,
      signature.site->passes_mutable_arrays ? "[]" : "()", join(parameters, ", "),
      python_kind(signature.answer_type()), method.returns == void_type ? "True" : "False");
}

}  // namespace judge
