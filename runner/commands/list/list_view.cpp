#include "commands/list/list_view.h"

#include <fmt/format.h>

#include <array>

#include "base/encoding.h"
#include "base/text.h"
#include "json/writer.h"
#include "report/table.h"

namespace judge {
namespace {

std::string word_for(Challengeable challengeable) {
  constexpr std::array words = {"yes", "unconfirmed", "no reference", "no"};
  return words.at(static_cast<size_t>(challengeable));
}

}  // namespace

std::string format_catalogue(const Catalogue& catalogue, const Style& style) {
  if (catalogue.entries.empty())
    return "No problem is listed. A pattern such as '*tree*' finds a part of a name.\n";
  std::vector<Row> rows = {{"problem", "cases", "solutions", "challenge", "origin"}};
  for (const CatalogueEntry& entry : catalogue.entries) {
    rows.push_back({one_line(entry.name), with_commas(entry.cases), with_commas(entry.solutions),
                    word_for(entry.challengeable), one_line(entry.origin)});
  }
  return format_table(rows, "lrrlc", style);
}

std::string catalogue_json(const Catalogue& catalogue) {
  std::vector<std::string> lines;
  for (const CatalogueEntry& entry : catalogue.entries) {
    JsonObject object;
    object.add("name", entry.name)
        .add_json("origin", entry.origin.empty() ? "null" : json_string(entry.origin));
    object.add("cases", static_cast<int64_t>(entry.cases))
        .add("solutions", static_cast<int64_t>(entry.solutions));
    lines.push_back("\n  " + object.add("challenge", word_for(entry.challengeable)).text());
  }
  return fmt::format("{{\"format\": 1, \"problems\": [{}\n]}}\n", join(lines, ","));
}

}  // namespace judge
