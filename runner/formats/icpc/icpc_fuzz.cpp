// The first byte chooses which of a package's files the rest is.
#include "base/encoding.h"
#include "base/error.h"
#include "formats/icpc/package_settings.h"
#include "formats/icpc/submission_rules.h"
#include "formats/icpc/tex_statement.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
  const int choice = take_choice(input, 6);
  const Document document{"file", std::string(input)};
  PackageSettings settings;
  try {
    if (choice == 0) settings = read_package_settings(document);
    if (choice == 1) default_validator_rules(read_group_settings(document, {}).validator_flags);
    if (choice == 2) demands_on("accepted/a.py", read_submission_rules(document));
    if (choice == 3) read_domjudge_settings(document, settings);
    if (choice == 4) settings.time_limit = read_time_limit_file(document);
    if (choice == 5) require(is_utf8(tex_title(input) + tex_as_text(input, {{"n", "5"}})));
  } catch (const InputError&) {
  } catch (const UnsupportedPackage&) {
  }
  require(settings.time_limit.value_or(settings.limit_for(Seconds(1))).count() > 0);
}
