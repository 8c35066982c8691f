#include "formats/icpc/yaml_file.h"

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "base/text.h"

namespace judge {

YamlFile::YamlFile(const Document& document) : document_(document) {
  try {
    root_ = YAML::Load(document.text);
  } catch (const YAML::Exception& error) {
    refuse(error.mark, "this is not YAML: " + error.msg);
  }
  if (!root_.IsNull() && !root_.IsMap()) refuse(root_.Mark(), "expected keys with their values");
}

YAML::Node YamlFile::find(const YAML::Node& map, std::string_view key) {
  if (!map.IsMap()) return {};
  for (const auto& member : map) {
    if (member.first.Scalar() == key) return member.second;
  }
  return {};
}

YAML::Node YamlFile::map(const YAML::Node& parent, std::string_view key) const {
  const YAML::Node node = find(parent, key);
  if (!node.IsNull() && !node.IsMap())
    refuse(node.Mark(), fmt::format("{} must have keys with their values", key));
  return node;
}

std::optional<std::string> YamlFile::text(const YAML::Node& map, std::string_view key) const {
  const YAML::Node node = find(map, key);
  if (node.IsNull()) return std::nullopt;
  if (!node.IsScalar()) refuse(node.Mark(), fmt::format("{} must be a single value", key));
  return node.Scalar();
}

std::optional<double> YamlFile::number(const YAML::Node& map, std::string_view key, double least,
                                       double most) const {
  const std::optional<std::string> written = text(map, key);
  if (!written) return std::nullopt;
  if (const std::optional<double> value = number_between(*written, least, most)) return value;
  refuse(find(map, key).Mark(), fmt::format("{} must be a number from {} to {}", key, least, most));
}

std::optional<std::vector<std::string>> YamlFile::words(const YAML::Node& map,
                                                        std::string_view key) const {
  const YAML::Node node = find(map, key);
  if (node.IsNull()) return std::nullopt;
  if (node.IsScalar()) return split_words(node.Scalar());
  const std::string cause = fmt::format("{} must be a string or a list of strings", key);
  if (!node.IsSequence()) refuse(node.Mark(), cause);
  std::vector<std::string> items;
  items.reserve(node.size());
  for (const auto& item : node) {
    if (!item.IsScalar()) refuse(node.Mark(), cause);
    items.push_back(item.Scalar());
  }
  return items;
}

void YamlFile::refuse(const YAML::Mark& mark, std::string_view cause) const {
  const auto offset = static_cast<size_t>(std::max(mark.pos, 0));
  throw InputError(document_.point_at(std::min(offset, document_.text.size()), cause));
}

std::optional<double> number_between(std::string_view text, double least, double most) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  return std::nullopt;
}

}  // namespace judge
