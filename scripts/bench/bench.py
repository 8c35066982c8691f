"""The benchmark that scripts/bench.sh runs.

Each row times whole commands. A piece of work and its baseline take turns, and the ratio is the
median of the rounds' ratios.
"""

import argparse
import itertools
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import library
import sizes
import strangers
import stress

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SOLUTIONS = Path("solution/BishopMove")

BITS = "#include <bits/stdc++.h>\n"
HEADERS = "algorithm cmath cstdio cstring iostream map queue set string vector".split()
EXAMPLES = ("4 6 7 3", "2 5 2 5", "1 3 5 5", "4 6 7 4")
CPP_MAIN = """int main(int, char** a) {
  printf("%d\\n", BishopMove().howManyMoves(atoi(a[1]), atoi(a[2]), atoi(a[3]), atoi(a[4])));
}"""
JAVA_MAIN = """class Main { public static void main(String[] a) {
  int[][] cases = {{4, 6, 7, 3}, {2, 5, 2, 5}, {1, 3, 5, 5}, {4, 6, 7, 4}};
  for (int[] c : cases) System.out.println(new BishopMove().howManyMoves(c[0], c[1], c[2], c[3]));
} }"""
LEETCODE_PROBLEM = "trim-bare-branches"
LEETCODE_OPENING = BITS + "struct TreeNode { int val; TreeNode *left, *right; };\n"
LEETCODE_MAIN = """int main(int count, char**) {
  TreeNode root{count};
  printf("%d\\n", Solution().trimBranches(&root, count)->val);
}"""
EDITS = itertools.count()

Work = Callable[[], object]


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def edit(opening: str = BITS) -> None:
    source = (SOLUTIONS / "original.cpp").read_text().replace(BITS, opening)
    Path("mine.cpp").write_text(source + f"int edit = {next(EDITS)};\n")


def by_hand(file: str = "mine.cpp") -> None:
    Path("plain.cpp").write_text(Path(file).read_text() + CPP_MAIN)
    run("g++", "-O2", "plain.cpp", "-o", "plain")
    for case in EXAMPLES:
        run("./plain", *case.split())


def java_by_hand(file: Path) -> None:
    Path("Main.java").write_text(JAVA_MAIN)
    run("javac", "-d", ".", "Main.java", str(file))
    run("java", "-cp", ".", "Main")


def forks() -> None:
    run("./baseline", "fork", "4096")


def copy_problem(name: str, cases: list[object], **changes: object) -> str:
    problem = json.loads(Path("testdata/BishopMove/problem.json").read_text())
    Path(name).mkdir()
    Path(name, "problem.json").write_text(json.dumps({**problem, **changes}))
    Path(name, "all.json").write_text(json.dumps(cases))
    return name


@dataclass
class Bench:
    """Each method named row_X prints the rows that the argument X chooses."""

    program: str
    clock: Callable[[], float]
    rounds: int | None

    def judge(self, file: str, cases: str = "examples/*", *flags: str) -> Work:
        return lambda: run(self.program, "test", file, "--case", cases, *flags)

    def all_cases(self, *flags: str) -> Work:
        return self.judge("mine.cpp", "all/*", "-j", "1", *flags)

    def seconds(self, work: Work) -> float:
        start = self.clock()
        work()
        return self.clock() - start

    def compare(self, name: str, work: Work, baseline: Work, rounds: int, scale: float = 1) -> None:
        """`scale` makes up for a baseline of which only a sample is run."""
        work()
        pairs = [
            (self.seconds(work), self.seconds(baseline) * scale)
            for _ in range(self.rounds or rounds)
        ]
        ours, theirs = (statistics.median(times) for times in zip(*pairs))
        print_row(name, ours, theirs, statistics.median(a / b for a, b in pairs))

    def compare_edits(self, name: str, opening: str, rounds: int) -> None:
        def edit_to_verdict() -> None:
            edit(opening)
            self.judge("mine.cpp")()

        edit_to_verdict()  # an opening of one's own is precompiled at the second
        self.compare(f"edit to verdict, {name}", edit_to_verdict, by_hand, rounds)

    def row_edit(self) -> None:
        self.compare_edits("`<bits/stdc++.h>`", BITS, 7)

    def row_listed(self) -> None:
        opening = "".join(f"#include <{name}>\n" for name in HEADERS)
        self.compare_edits("ten headers, one by one", opening, 7)

    def row_leetcode(self) -> None:
        compiler = os.environ.get("CXX") or "clang++-19"
        if not shutil.which(compiler):
            print(f"| edit to verdict, LeetCode | there is no {compiler} | | |")
            return
        shutil.copytree(ROOT / "testdata" / LEETCODE_PROBLEM, LEETCODE_PROBLEM)
        source = (ROOT / "solution" / LEETCODE_PROBLEM / "totals.cpp").read_text()

        def edit_to_verdict() -> None:
            Path("tree.cpp").write_text(source + f"int edit = {next(EDITS)};\n")
            self.judge("tree.cpp", "examples/*", "--problem", LEETCODE_PROBLEM)()

        def plain() -> None:
            Path("whole.cpp").write_text(LEETCODE_OPENING + source + LEETCODE_MAIN)
            run(compiler, "-std=c++2b", "-O2", "whole.cpp", "-o", "whole")
            run("./whole")

        self.compare("edit to verdict, LeetCode", edit_to_verdict, plain, 7)

    def compare_verdicts(self, slug: str) -> None:
        """The build is cached, so both times are on top of it. The baseline is a build by hand."""
        Path(f"{slug}.cpp").write_text(library.SOLUTIONS[slug])
        Path("whole.cpp").write_text(BITS + "using namespace std;\n" + library.SOLUTIONS[slug])
        later = self.judge(f"{slug}.cpp", "*")

        def first() -> None:
            copy = Path(f"unseen{next(EDITS)}")
            for part in ("testdata", "solution"):
                shutil.copytree(ROOT / "runner/library" / part / slug, copy / part / slug)
            self.judge(f"{slug}.cpp", "*", "--problem", str(copy / "testdata" / slug))()

        build = partial(run, "g++", "-O2", "-c", "whole.cpp")
        self.compare(f"the library's {slug}, first verdict", first, build, 3)
        self.compare(f"the library's {slug}, later ones", later, build, 3)

    def row_library(self) -> None:
        for slug in library.SOLUTIONS:
            self.compare_verdicts(slug)

    def row_strangers(self) -> None:
        edit()
        self.judge("mine.cpp")()
        ours = theirs = 0.0
        for first in range(0, 30, 10):
            folder = Path(f"strangers{first}")
            folder.mkdir()
            for seed in range(first, first + 10):
                (folder / f"{seed}.cpp").write_text(strangers.solution(seed))
            ours += self.seconds(self.judge(str(folder), "examples/*", "-j", "1"))
            for file in folder.iterdir():
                theirs += self.seconds(partial(by_hand, str(file)))
        print_row("30 solutions never seen", ours, theirs, ours / theirs)

    def row_java(self) -> None:
        file = Path("BishopMove.java")

        def edit_to_verdict() -> None:
            file.write_text((SOLUTIONS / file).read_text() + f"class Edit{next(EDITS)} {{}}\n")
            self.judge(str(file))()

        edit_to_verdict()
        self.compare("edit to verdict, Java", edit_to_verdict, lambda: java_by_hand(file), 5)

    def row_watch(self) -> None:
        file = Path("BishopMove.java")

        def save() -> None:
            file.write_text((SOLUTIONS / file).read_text() + f"class Edit{next(EDITS)} {{}}\n")

        save()
        command = [self.program, "test", str(file), "--case", "examples/*", "--watch"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watch:

            def await_verdict() -> None:
                next(line for line in watch.stdout or () if line.startswith("Waiting"))

            def save_to_verdict() -> None:
                save()
                await_verdict()

            await_verdict()
            name = "save to verdict under `--watch`, Java"
            self.compare(name, save_to_verdict, lambda: java_by_hand(file), 7)
            watch.terminate()
            watch.communicate()

    def row_cases(self) -> None:
        edit()
        self.compare("4,096 cases, to a bare fork for each", self.all_cases(), forks, 5)

    def row_pragma(self) -> None:
        self.compare_edits("`#pragma GCC optimize` first", '#pragma GCC optimize("O3")\n' + BITS, 3)

    def row_unchanged(self) -> None:
        edit()
        self.compare("unchanged source", self.judge("mine.cpp"), by_hand, 1)

    def row_typo(self) -> None:
        def typo_to_verdict() -> None:
            typo = f"int x = typo{next(EDITS)};"
            Path("typo.cpp").write_text(Path("mine.cpp").read_text() + typo)
            command = [self.program, "test", "typo.cpp", "--case", "examples/*"]
            subprocess.run(command, capture_output=True)

        edit()
        self.compare("a typo to CE", typo_to_verdict, by_hand, 1)

    def row_forks(self) -> None:
        def execs() -> None:
            run("./baseline", "exec", "512", "./plain")

        edit()
        by_hand()
        self.compare("4,096 cases, to an exec for each", self.all_cases(), execs, 3, 4096 / 512)
        self.compare("unconfined, to a bare fork", self.all_cases("--confine", "off"), forks, 3)
        two_jobs = self.judge("mine.cpp", "all/*", "-j", "2")
        self.compare("4,096 cases, `-j 2` to `-j 1`", two_jobs, self.all_cases(), 3)

    def row_program(self) -> None:
        source = BITS + "int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }\n"
        Path("sum").mkdir()
        Path("sum/problem.json").write_text('{"style": "program"}')
        cases = [{"input": f"{n} 1\n", "expected": f"{n + 1}\n"} for n in range(4096)]
        Path("sum/all.json").write_text(json.dumps(cases))

        def edit_to_verdict() -> None:
            Path("sum.cpp").write_text(source + f"int edit = {next(EDITS)};\n")
            self.judge("sum.cpp", "all/0", "--problem", "sum")()

        build = partial(run, "g++", "-O2", "sum.cpp", "-o", "adder")
        self.compare("edit to verdict, a program", edit_to_verdict, build, 5)
        work = self.judge("sum.cpp", "all/*", "--problem", "sum", "-j", "1")
        execs = partial(run, "sh", "-c", "./baseline exec 512 ./adder </dev/null")
        self.compare("a program's 4,096 cases, to an exec for each", work, execs, 3, 4096 / 512)

    def row_languages(self) -> None:
        sample = 32
        python, java = SOLUTIONS / "brute_force.py", SOLUTIONS / "BishopMove.java"
        call = "print(BishopMove().howManyMoves(4, 6, 7, 3))"
        Path("plain.py").write_text(python.read_text() + call)
        java_by_hand(java)
        # Not a version manager's script, which would flatter us.
        interpreter = run("python3", "-c", "import sys; print(sys.executable)").strip()
        for name, file, command in (
            ("Python", python, (interpreter, "plain.py")),
            ("Java", java, ("java", "-cp", ".", "Main")),
        ):

            def starts(command: tuple[str, ...] = command) -> None:
                for _ in range(sample):
                    run(*command)

            self.judge(str(file))()
            ours = self.seconds(self.judge(str(file), "all/*", "-j", "1"))
            theirs = self.seconds(starts) * 4096 / sample
            print_row(f"{name}, 4,096 cases, to a start for each", ours, theirs, ours / theirs)

    def row_size(self) -> None:
        edit()
        cases = json.loads(Path("testdata/BishopMove/all.json").read_text())
        usual, large = copy_problem("usual", cases), copy_problem("large", cases * 10)
        runs = [self.judge("mine.cpp", "all/0", "--problem", p) for p in (large, usual)]
        self.compare("loading 40,960 cases, to 4,096", runs[0], runs[1], 5)
        times = []
        for count, problem in (("4,096", usual), ("40,960", large)):
            command = [self.program, "test", "mine.cpp", "--problem", problem]
            start = self.clock()
            peak_kb = int(run("./baseline", "peak", *command, "--json", "report.json"))
            times.append(self.clock() - start)
            print(f"| the judge's memory, {count} cases | {peak_kb / 1024:.0f} MB | | |")
        print_row("judging 40,960 cases, to 4,096", times[1], times[0], times[1] / times[0])

    def compare_sizes(self, name: str, problem: Callable[[int], sizes.Problem]) -> None:
        """Counts the inputs of a search that finds nothing, so a ratio near 1 is good."""
        small, large = (sizes.search(self.program, problem(most)) for most in (8, 100_000))
        note = "" if large.reached_largest else ", but not the largest"
        print(
            f"| inputs tried, 100,000 {name} to 8 | {large.tried:,}{note} | {small.tried:,} "
            f"| {large.tried / small.tried:.2f} |",
            flush=True,
        )

    def row_stress(self) -> None:
        """Counts small inputs, so a high ratio is good."""
        loop = stress.inputs_of_a_loop()
        for site in ("TopCoder", "LeetCode"):
            ours = stress.inputs_of_a_search(self.program, site.lower())
            print(
                f"| inputs tried, {site}, to a shell loop | {ours:,} | {loop:,} "
                f"| {ours / loop:.0f} |",
                flush=True,
            )

    def row_rows(self) -> None:
        self.compare_sizes("rows", sizes.rows)

    def row_edges(self) -> None:
        self.compare_sizes("distinct edges", sizes.edges)

    def row_load(self) -> None:
        """A solution that needs half its limit, beside twice as many busy processes as cores."""
        runs = self.rounds or 20
        case = {"args": [0, 0, 0, 0], "expected": 0}
        problem = copy_problem("half", [case], time_limit_seconds=0.4)
        Path("half.cpp").write_text(
            "#include <ctime>\nstruct BishopMove { int howManyMoves(int, int, int, int) {"
            " while (clock() < CLOCKS_PER_SEC / 5); return 0; } };"
        )
        command = [self.program, "test", "half.cpp", "--problem", problem]
        run(*command)
        spin = [sys.executable, "-c", "while True: pass"]
        busy = [subprocess.Popen(spin) for _ in range(2 * len(os.sched_getaffinity(0)))]
        try:
            codes = [subprocess.run(command, capture_output=True).returncode for _ in range(runs)]
        finally:
            for process in busy:
                process.kill()
                process.wait()
        print(f"| half the time limit under load, accepted | {codes.count(0)} of {runs} | | |")


def print_row(name: str, ours: float, theirs: float, ratio: float) -> None:
    print(f"| {name} | {ours * 1000:,.0f} ms | {theirs * 1000:,.0f} ms | {ratio:.3g} |", flush=True)


def main() -> None:
    rows = [name.removeprefix("row_") for name in vars(Bench) if name.startswith("row_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path)
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(rows)}; all by default")
    parser.add_argument("--rounds", type=int, help="for each row, in place of its own few")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    options = parser.parse_intermixed_args()
    if unknown := set(options.rows) - set(rows):
        parser.error(f"there is no row {min(unknown)}")
    clock = cpu_seconds if options.cpu else time.perf_counter
    bench = Bench(str(options.judge.resolve()), clock, options.rounds)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        for top in ("solution", "testdata"):
            shutil.copytree(ROOT / top / "BishopMove", f"{top}/BishopMove")
        run("gcc", "-O2", str(HERE / "baseline.c"), "-o", "baseline")
        print("| work | judge | baseline | ratio |\n|---|--:|--:|--:|", flush=True)
        for name in rows:
            if name in (options.rows or rows):
                getattr(bench, f"row_{name}")()


if __name__ == "__main__":
    main()
