#include "commands/new/new_starter.h"

#include "base/error.h"
#include "base/text.h"
#include "source/reserved_names.h"
#include "workspace/library.h"

namespace judge {

NewStarter make_starter(const Workspace& workspace, const std::string& name,
                        const Language& language) {
  const bool is_own = is_plain_name(name) && is_problem_folder(workspace.problem_folder(name));
  if (!is_own && !library_problem(name)) {
    throw InputError(
        "{}: no such problem, here or in `judge list --library`. To make one, add its signature in "
        "quotes",
        name);
  }
  NewStarter made{
      workspace.open_package(is_own ? workspace.problem_folder(name) : *library_problem(name))};
  const Signature& signature = made.package.problem.signature;
  refuse_reserved_class(signature, language.syntax());
  made.file = is_own ? made.package.solution_folder / signature.class_name : fs::path(name);
  made.file += language.extensions().front();
  if (fs::exists(fs::symlink_status(made.file)))
    throw InputError("{} exists already, and is left as it is", display_path(made.file));
  write_file(made.file, language.starter(signature));
  return made;
}

}  // namespace judge
