// The problems of a workspace, with what can be told of each without judging.
#pragma once

#include <string>
#include <vector>
#include "workspace/workspace.h"

namespace judge {

// What `judge challenge` can do for a problem.
enum class Challengeable {
  Yes,
  Unconfirmed,     // its counterexamples may be invalid inputs, or right answers
  NeedsReference,  // until then it finds only crashes and broken limits
  No,              // nothing tells what an input is like
};

struct CatalogueEntry {
  std::string name;
  std::string origin;
  size_t cases = 0;
  size_t solutions = 0;
  Challengeable challengeable = Challengeable::No;
};

struct Catalogue {
  std::vector<CatalogueEntry> entries;
  std::vector<std::string> errors;  // one bad problem does not keep the rest from being listed
};

// The glob is matched in any letter case, against the name, the tags, the origin and each part of
// the origin between commas. The statement must have the phrase, in any letter case and spacing.
// Throws an InputError if there is no workspace.
Catalogue read_catalogue(const Workspace& workspace, const std::string& glob,
                         const std::string& phrase = "");

}  // namespace judge
