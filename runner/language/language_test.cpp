#include "language/language.h"

#include <gmock/gmock.h>

#include "language/python/imports.h"
#include "language/signature_words.h"
#include "problem/form.h"

namespace judge {
namespace {

Signature tally() {
  return class_signature(
      "Tally", {{"root", tree_type}},
      {{.name = "add", .parameters = {{"from", {Scalar::Int, 1}}}, .returns = void_type},
       {.name = "all", .returns = list_type}});
}

TEST(SignatureWords, NameTheConstructorAndEachMethod) {
  EXPECT_THAT(signature_words(tally()),
              testing::ElementsAre(testing::HasSubstr(" has_prelude"), "calls",
                                   "Tally void TreeNode:#val,>left,>right,", "add void int[]",
                                   "all ListNode:#val,>next,"));
  EXPECT_THAT(signature_words({"P", {{"f", {}, {Scalar::Bool}}}}),
              testing::ElementsAre("site", "result", "P void", "f bool"));
}

TEST(Starter, HasEveryMethodOfAClass) {
  EXPECT_EQ(language_named("python")->starter(tally()), R"(class Tally:
    def __init__(self, root: Optional[TreeNode]) -> None:
        # Write your solution here. Until then, judge skips this file.
        pass

    def add(self, from_: List[int]) -> None:
        pass

    def all(self) -> Optional[ListNode]:
        return None
)");
  EXPECT_EQ(language_named("java")->starter(tally()), R"(class Tally {
    public Tally(TreeNode root) {
        // Write your solution here. Until then, judge skips this file.
    }

    public void add(int[] from) {
    }

    public ListNode all() {
        return null;
    }
}
)");
}

TEST(Language, AStarterIsOneUntilItsCodeChanges) {
  const Signature signature{"P", {{"f", {{"a", {Scalar::String, 1}}}, {Scalar::Int}}}};
  for (const Language* language : all_languages()) {
    const std::string starter = language->starter(signature);
    EXPECT_TRUE(language->is_starter(starter + "\n\n", signature));
    EXPECT_FALSE(language->is_starter(replace_all(starter, "return ", "return 1 + "), signature));
  }
}

TEST(UntrustedSource, MayReadOnlyItsAuthorsFolder) {
  const TemporaryFolder root;
  const fs::path ann = root.path() / "ann";
  write_scratch_file(ann / "week/own.py", "");
  write_scratch_file(root.path() / "bob/his.py", "");
  fs::create_symlink("../../bob/his.py", ann / "week/taken.py");
  const Source source{ann / "week/a.py", "import own, taken"};

  EXPECT_EQ(BuildOptions{}.authors_folder(source), std::nullopt);
  EXPECT_EQ(BuildOptions{.untrusted_folders = {root.path()}}.authors_folder(source), ann);
  EXPECT_THAT(sibling_modules(source, ann), testing::Contains(ann / "week/own.py"));
  EXPECT_THAT(sibling_modules(source, ann), testing::Not(testing::Contains(ann / "week/taken.py")));
}

}  // namespace
}  // namespace judge
