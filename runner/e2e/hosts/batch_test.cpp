// Batches and traces, of real builds in every language, confined.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "formats/json/problem_file.h"
#include "judge/caller.h"
#include "value/notation.h"

namespace judge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Inputs = std::vector<Values>;
using Results = std::vector<CaseResult>;

constexpr std::string_view int_to_int =
    R"("method": "f", "returns": "int", "parameters": [{"name": "n", "type": "int"}])";

Value numbers(std::string_view text) {
  return parse_value(text, Type{}.array());
}

// The answer of each, or else its verdict and detail.
std::vector<std::string> endings(const Results& results) {
  std::vector<std::string> texts;
  texts.reserve(results.size());
  for (const CaseResult& result : results) {
    texts.push_back(result.actual ? to_text(*result.actual, ValueStyle::Brackets)
                                  : fmt::format("{} {}", to_string(result.verdict), result.detail));
  }
  return texts;
}

std::string trace_text(const CaseResult& result) {
  std::string text = std::to_string(result.trace->steps);
  for (const protocol::Place& place : result.trace->places)
    text += fmt::format(" {}*{}:{},{}", place.id, place.count, place.left, place.right);
  return text;
}

bool has_compared(const CaseResult& result, int64_t one, int64_t other) {
  return std::ranges::any_of(result.trace->places, [&](const protocol::Place& place) {
    return std::set{place.left, place.right} == std::set{one, other};
  });
}

class Batch : public testing::Test {
 protected:
  // `methods` are members of problem.json, for a class P.
  void given(std::string_view site, std::string_view methods, std::string_view extension,
             std::string_view source) {
    write_scratch_file(folder_.path() / "problem.json",
                       fmt::format(R"({{"class": "P", "style": "{}", {}}})", site, methods));
    signature_ = load_problem(folder_.path()).signature;
    file_ = folder_.path() / fmt::format("a.{}", extension);
    write_scratch_file(file_, source);
  }

  void build_plain() { start(judge_.build(Solution::read(file_), Problem{signature_})); }

  void build_traced() {
    start(judge_.build_traced(Solution::read(file_), signature_,
                              [](const std::string& notice) { throw std::runtime_error(notice); }));
  }

  void restart() { caller_->restart(); }

  Results run(const Inputs& inputs) {
    std::vector<const Values*> batch;
    batch.reserve(inputs.size());
    for (const Values& input : inputs) batch.push_back(&input);
    return caller_->call_in_turn(batch);
  }

  // The lines that have a place, and of which the case reached none.
  std::set<size_t> lines_missed_by(const CaseResult& result) const {
    const std::map<uint64_t, size_t> lines = program_->lines_of_places();
    std::set<size_t> missed;
    for (const auto& [place, line] : lines) missed.insert(line);
    for (const protocol::Place& place : result.trace->places) {
      if (lines.contains(place.id)) missed.erase(lines.at(place.id));
    }
    return missed;
  }

 private:
  // The tests share one cache, so that headers are precompiled once.
  static Judge confining_judge() {
    setenv("XDG_CACHE_HOME", JUDGE_TEST_CACHE, 1);
    return {{.protections = Protections::available()}, [](const std::string&) {}};
  }

  void start(std::shared_ptr<const Program> program) {
    program_ = std::move(program);
    caller_.emplace(judge_, program_, signature_, Limits{.time = Seconds(0.5)});
  }

  TemporaryFolder folder_;
  Judge judge_ = confining_judge();
  Signature signature_;
  fs::path file_;
  std::shared_ptr<const Program> program_;
  std::optional<Caller> caller_;
};

// The same solutions in each language, line for line.
struct Dialect {
  std::string extension;
  std::string site;
  std::string branches;
  std::string counter;
  std::string grafter;
  std::string overflowed;  // how `branches` ends for 6
};

constexpr const char* cpp_branches = R"(int calls; struct P { int own = 0; int f(int n) {
  if (n == 0) return 10 * ++calls + ++own;
  if (n == 4242)
    return -1;
  if (n == 3) return *(volatile int*)nullptr;
  while (n == 5) ++own %= 7;
  if (n == 6) return n * 1000000000;
  for (int i = 0; i < n; ++i) own += 2;
  return own;
} };)";

constexpr const char* cpp_counter = R"(#include <bits/stdc++.h>
struct P { int sum; P(int start) : sum(start) {}
  void add(std::vector<int> all) { for (int n : all) sum += n; }
  int total() { return sum; } };)";

constexpr const char* cpp_grafter = R"(struct P { void f(TreeNode* root, ListNode* head) {
  delete root->left; root->left = new TreeNode(head->next->val); delete head;
} };)";

const Dialect dialects[] = {
    {"cpp", "topcoder", cpp_branches, cpp_counter, cpp_grafter, "1705032704"},
    {"cpp", "leetcode", cpp_branches, cpp_counter, cpp_grafter, "RE signed integer overflow"},
    {"java", "topcoder", R"(class P { static int calls; int own; public int f(int n) {
  if (n == 0) return 10 * ++calls + ++own;
  if (n == 4242)
    return -1;
  if (n == 3) throw new IllegalStateException();
  while (n == 5) try { while (true); } catch (Throwable ignored) {}
  if (n == 6) return n * 1000000000;
  for (int i = 0; i < n; ++i) own += 2;
  return own;
} })",
     R"(class P { int sum; P(int start) { sum = start; }
  public void add(int[] all) { for (int n : all) sum += n; }
  public int total() { return sum; } })",
     R"(class P { public void f(TreeNode root, ListNode head) {
  root.left = new TreeNode(head.next.val + root.hashCode() - 1);
} })",
     "1705032704"},
    {"py", "leetcode", R"(class P:
  def f(self, n):
    if n == 4242:
      return -1
    if n == 3: raise ValueError
    while n == 5: "waits"
    if n == 6: return n * 1000000000 % 2**32
    if n == 0: P.calls += 1; self.own += 1; return 10 * P.calls + self.own
    return sum(2 for _ in range(n))
  calls = own = 0)",
     R"(class P:
  def __init__(self, start): self.sum = start
  def add(self, all): self.sum += sum(all)
  def total(self): return self.sum)",
     R"(class P:
  def f(self, root, head): root.left = TreeNode(head.next.val))",
     "1705032704"},
};

class EachLanguage : public Batch, public testing::WithParamInterface<Dialect> {
 protected:
  const Dialect& dialect = GetParam();
};

TEST_P(EachLanguage, KeepsOnlyGlobalsAndEndsWithAFailure) {
  given(dialect.site, int_to_int, dialect.extension, dialect.branches);
  build_plain();
  EXPECT_THAT(endings(run({{0}, {0}, {7}, {0}})), ElementsAre("11", "21", "14", "31"));
  const Results results = run({{0}, {3}, {0}});
  EXPECT_THAT(endings(results), ElementsAre("11", HasSubstr("RE ")));
  EXPECT_EQ(results[0].trace, nullptr);
}

TEST_P(EachLanguage, TracesBranchesComparisonsAndSteps) {
  given(dialect.site, int_to_int, dialect.extension, dialect.branches);
  build_traced();
  const Results results = run({{0}, {4000}, {4242}, {8}, {4000}, {0}});
  ASSERT_THAT(endings(results), ElementsAre("11", "8000", "-1", "16", "8000", "21"));
  EXPECT_TRUE(has_compared(results[1], 4000, 4242));
  EXPECT_GT(results[1].trace->steps, 50 * results[3].trace->steps);
  EXPECT_FALSE(results[1].trace->has_overflow);
  EXPECT_THAT(lines_missed_by(results[1]), ElementsAre(4));
  EXPECT_THAT(lines_missed_by(results[2]), testing::AllOf(Contains(8), Not(Contains(4))));

  EXPECT_EQ(trace_text(results[4]), trace_text(results[1]));
  restart();
  EXPECT_EQ(trace_text(run({{8}, {4000}}).at(1)), trace_text(results[1]));

  EXPECT_THAT(endings(run({{1}, {3}, {1}})),
              ElementsAre("2", testing::ContainsRegex("^RE .*a\\.[a-z]+:5")));
  const Results endless = run({{1}, {5}, {1}});
  ASSERT_THAT(endings(endless), ElementsAre("2", "TLE took too many steps"));
  EXPECT_GT(endless[1].trace->steps, 1'000'000);

  const Results overflows = run({{6}, {1}});
  EXPECT_THAT(endings(overflows)[0], HasSubstr(dialect.overflowed));
  if (overflows.size() == 1) return;
  EXPECT_EQ(overflows[0].trace->has_overflow, dialect.extension != "py");
  EXPECT_FALSE(overflows[1].trace->has_overflow);
}

TEST_P(EachLanguage, TracesSequencesOfCalls) {
  given(dialect.site, R"("parameters": [{"name": "start", "type": "int"}], "methods": [
      {"method": "add", "parameters": [{"name": "all", "type": "int[]"}], "returns": "void"},
      {"method": "total", "parameters": [], "returns": "int"}])",
        dialect.extension, dialect.counter);
  build_traced();
  const auto calls = [](int start, std::string_view added) {
    return Values{
        Value(Values{std::string("P"), std::string("add"), std::string("total")}),
        Value(Values{Value(Values{start}), Value(Values{numbers(added)}), Value(Values{})})};
  };
  EXPECT_THAT(endings(run({calls(1, "[2, 3, 4]"), calls(5, "[]")})),
              ElementsAre("[null, null, 10]", "[null, null, 5]"));
}

TEST_P(EachLanguage, TracesChangesToNodes) {
  given(dialect.site, R"("method": "f", "returns": "void", "parameters": [
      {"name": "root", "type": "TreeNode"}, {"name": "head", "type": "ListNode"}])",
        dialect.extension, dialect.grafter);
  build_traced();
  EXPECT_THAT(endings(run({{numbers("[1, 2, 3]"), numbers("[4, 5]")},
                           {numbers("[6]"), numbers("[7, 8, 9]")}})),
              ElementsAre("[1, 5, 3]", "[6, 8]"));
}

INSTANTIATE_TEST_SUITE_P(Batch, EachLanguage, testing::ValuesIn(dialects),
                         [](const testing::TestParamInfo<Dialect>& each) {
                           return each.param.extension + "_" + each.param.site;
                         });

// Line n + 2 has the fault for n.
constexpr const char* faults = R"(#include <bits/stdc++.h>
int grid[4][4]; struct P { int f(int n, std::vector<int> three) { std::vector<int> four(4); switch (n) {
  case 1: return four[n + 3];
  case 2: return grid[0][n + 2];
  case 3: { int* gone = new int(1); delete gone; return *gone; }
  case 4: return 1 << (n * 10);
  case 5: return int(n * 1e10) * 0;
  case 6: { int* many = new int[n]; delete many; return 0; }
  case 7: return std::accumulate(three.begin(), three.end(), INT_MAX) * 0;
  case 8: return three[3] * 0;
  default: new int[n]; return (-n << 1) + int(0u - n + n) + n * 2;
} } };)";

class Sanitizers : public Batch {
 protected:
  void build_faults(std::string_view site) {
    given(site, R"("method": "f", "returns": "int", "parameters": [
        {"name": "n", "type": "int"}, {"name": "three", "type": "int[]"}])",
          "cpp", faults);
    build_traced();
  }

  Results run_fault(int n) { return run({{n, numbers("[1, 2, 3]")}}); }

  void expect_report(int n, const std::string& words) {
    EXPECT_THAT(endings(run_fault(n)),
                ElementsAre(testing::AllOf(testing::StartsWith("RE "), HasSubstr(words),
                                           HasSubstr(fmt::format("a.cpp:{}:", n + 2)))));
  }

  void expect_bad_accesses_reported() {
    expect_report(1, "heap-buffer-overflow");
    expect_report(2, "index 4 out of bounds");
    expect_report(3, "heap-use-after-free");
  }
};

TEST_F(Sanitizers, ReportWhatLeetCodeReports) {
  build_faults("leetcode");
  expect_bad_accesses_reported();
  expect_report(4, "shift exponent 40");
  expect_report(5, "outside the range");
  expect_report(6, "alloc-dealloc-mismatch");
  expect_report(7, "signed integer overflow");
  for (const int n : {8, 9}) EXPECT_THAT(endings(run_fault(n)), ElementsAre("0"));
}

TEST_F(Sanitizers, BlameAnAnswerThatWasDeleted) {
  given("leetcode", R"("method": "f", "returns": "ListNode", "parameters": [
      {"name": "head", "type": "ListNode"}])",
        "cpp", "struct P { ListNode* f(ListNode* head) { delete head->next; return head; } };");
  build_traced();
  EXPECT_THAT(endings(run({{numbers("[1]")}, {numbers("[1, 2]")}})),
              ElementsAre("[1]", "RE heap-use-after-free in what it returned"));
}

TEST_F(Sanitizers, ReportOnlyBadAccessesElsewhere) {
  build_faults("topcoder");
  expect_bad_accesses_reported();
  for (const int n : {4, 5, 6, 7, 9}) {
    const CaseResult result = run_fault(n).at(0);
    ASSERT_EQ(result.verdict, Verdict::Accepted) << result.detail;
    EXPECT_EQ(result.trace->has_overflow, n == 4 || n == 7) << n;
  }
}

class Probes : public Batch {
 protected:
  void expect_same_answers(std::string_view extension, std::string_view source) {
    given("leetcode", int_to_int, extension, source);
    const Inputs inputs = {{0}, {1}, {2}, {3}, {200}, {-7}};
    build_plain();
    const std::vector<std::string> plain = endings(run(inputs));
    ASSERT_EQ(plain.size(), inputs.size()) << plain.back();
    build_traced();
    EXPECT_EQ(endings(run(inputs)), plain);
  }
};

TEST_F(Probes, CountTheStepsOfASearchInTheLibrary) {
  const std::pair<const char*, const char*> searches[] = {
      {"py", "class P:\n  def f(self, n): return int(1 in [0] * n)"},
      {"java",
       "class P { public int f(int n) { return new ArrayList<>(Collections.nCopies(n, 0))"
       ".indexOf(1); } }"}};
  for (const auto& [extension, source] : searches) {
    given("leetcode", int_to_int, extension, source);
    build_traced();
    const Results results = run({{1}, {100'000}});
    EXPECT_GT(results.at(1).trace->steps, 100 * results[0].trace->steps) << extension;
  }
}

TEST_F(Probes, KeepTheMeaningOfJava) {
  expect_same_answers("java", R"(package mine;
class P {
  static final int TWO = 1 + 1;
  enum Size { SMALL(1), LARGE(TWO * 9) { int more() { return area + 1; } };
    final int area; Size(int side) { area = side * side; } int more() { return 0; } }
  static class Base { long start; Base(long s) { start = s; } Base() { this(TWO - 5); start *= 3; } }
  int endless(int n) { while (1 < TWO) if (++n > 3) return n; }
  public int f(int n) {
    byte narrow = TWO * 3; narrow += n; char letter = 'a' + 1; letter += 1;
    int judge = 0, at = 0, late, cells[] = {1, 2, 3};
    Integer boxed = 1000 + n, twin = 1000 + n;
    cells[at++] += n; cells[at + 1] *= n-
        /* , */ 1; judge -= 1L << 33;
    if (n > 0) if (n < 2) judge++; else judge--; else if (n == -7); else {}
    if (n >= 0 && (late = n * n) != 4) judge += late;
    outer: for (int i = 0, j = 3; i < j; i++, j += 0) for (var cell : cells) {
      if (cell > i) continue outer;
      do judge += cell; while (judge < -1000 && false);
    }
    switch (n) { case TWO - 1: case TWO + 1: int inner = n; judge += inner; default: }
    IntSupplier lazy = () -> { try { return 6 / n; } catch (ArithmeticException e) { return-n+1; } };
    Base base = new Base(n + 1) { { start += Collections.max(List.of(n, 2)) * Long.MAX_VALUE; } };
    String text = n + 1 + "" + n + 1 + (letter + 1) + (n<1?'x':0) + n * 0.5 + (boxed == twin)
        + (boxed <= twin) + (base.start - Long.MIN_VALUE) + new Base().start + Size.LARGE.more();
    Arrays.sort(cells.clone()); Arrays.fill(cells, 1, 2, Integer.reverse(n));
    judge += text.substring(1).indexOf('1') + Arrays.stream(cells).sum();
    return Objects.hash(text, narrow, judge, at, cells[0], cells[2], lazy.getAsInt(), endless(n));
  }
})");
}

TEST_F(Probes, KeepTheMeaningOfPython) {
  expect_same_answers("py", R"("""A module."""
from __future__ import annotations
class P:
  __odd = [i for i in range(9) if i % 2 == 1]
  def f(self, n: int) -> int:
    """Its text."""
    seen = []
    def note(x): seen.append(x); return x
    def count():
      nonlocal n
      while seen and 0 <= n < 3 != n: yield (n := n + 1)
      else: yield 2**70 > n
    parts = [note(1) < note(n) < note(3), note(0) or note([]) and 5, n if n > 1 else None, *count()]
    parts[1:2] = [max(*seen[:2]), sum(self.__odd), seen[1:].count(n)]
    try: parts.append(6 // (n - 3))
    except ZeroDivisionError: parts.append({1} < {1, 2} != "a")
    finally: parts.append((lambda: n in self.__odd)())
    return sum(i * ord(c) for i, c in enumerate(f"{parts}{seen}{n<2=}{P.f.__doc__}{__doc__}"))
)");
}

}  // namespace
}  // namespace judge
