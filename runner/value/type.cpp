#include "value/type.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

// In lower case and without spaces. The first spelling of each scalar is the one that we write.
constexpr std::pair<std::string_view, Scalar> scalar_spellings[] = {
    {"int", Scalar::Int},           {"integer", Scalar::Int},  {"int32", Scalar::Int},
    {"int32_t", Scalar::Int},       {"long", Scalar::Long},    {"longlong", Scalar::Long},
    {"longlongint", Scalar::Long},  {"longint", Scalar::Long}, {"longinteger", Scalar::Long},
    {"int64", Scalar::Long},        {"int64_t", Scalar::Long}, {"double", Scalar::Double},
    {"float", Scalar::Double},      {"char", Scalar::Char},    {"character", Scalar::Char},
    {"string(char)", Scalar::Char}, {"bool", Scalar::Bool},    {"boolean", Scalar::Bool},
    {"string", Scalar::String},     {"str", Scalar::String},
};

// What stands before and after the type of an array's elements.
constexpr std::pair<std::string_view, std::string_view> array_spellings[] = {
    {"", "[]"}, {"", "()"}, {"vector<", ">"}, {"tuple(", ")"}, {"list<", ">"}, {"list[", "]"},
};

bool remove_array(std::string_view& spelling) {
  for (const auto& [before, after] : array_spellings) {
    if (spelling.starts_with(before) && spelling.substr(before.size()).ends_with(after)) {
      spelling = spelling.substr(before.size(), spelling.size() - before.size() - after.size());
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Type> parse_type(std::string_view spelling) {
  std::string compact = replace_all(replace_all(lowercase(spelling), "std::", ""), "\u00A0", "");
  std::erase_if(compact, is_space);
  std::string_view rest = compact;
  if (rest.starts_with("const")) rest.remove_prefix(5);
  if (rest.ends_with('&')) rest.remove_suffix(1);
  int depth = 0;
  while (depth < Type::most_depth && remove_array(rest)) ++depth;
  for (const auto& [name, scalar] : scalar_spellings) {
    if (rest == name) return Type{scalar, depth};
  }
  return std::nullopt;
}

std::string to_string(Type type) {
  if (type.is_array()) return to_string(type.element()) + "[]";
  const auto* spelling =
      std::find_if(std::begin(scalar_spellings), std::end(scalar_spellings),
                   [&](const auto& entry) { return entry.second == type.scalar; });
  return std::string(spelling->first);
}

std::string with_article(Type type) {
  return (type.scalar == Scalar::Int ? "an " : "a ") + to_string(type);
}

}  // namespace judge
