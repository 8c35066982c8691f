// A YAML document, for this layer only. Each wrong value is an InputError that points at it.
#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <vector>

#include "base/document.h"

namespace judge {

// Each reader takes a map, which may be null, and gives nothing if the key has no value.
class YamlFile {
 public:
  explicit YamlFile(const Document& document);

  const YAML::Node& root() const { return root_; }

  static YAML::Node find(const YAML::Node& map, std::string_view key);
  YAML::Node map(const YAML::Node& parent, std::string_view key) const;
  std::optional<std::string> text(const YAML::Node& map, std::string_view key) const;
  std::optional<double> number(const YAML::Node& map, std::string_view key, double least,
                               double most) const;

  // The items of a list, or the words of a string.
  std::optional<std::vector<std::string>> words(const YAML::Node& map, std::string_view key) const;

  [[noreturn]] void refuse(const YAML::Mark& mark, std::string_view cause) const;

 private:
  const Document& document_;
  YAML::Node root_;
};

// Nothing unless all of the text is a number within the bounds.
std::optional<double> number_between(std::string_view text, double least, double most);

}  // namespace judge
