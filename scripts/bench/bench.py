"""The benchmark that scripts/bench.sh runs. Usage: bench.py JUDGE [PART...]

Each row times whole commands. A piece of work and its baseline take turns, and the ratio is the
median of the rounds' ratios.
"""

import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
JUDGE = str(Path(sys.argv[1]).resolve())
ROUNDS = 9

BITS = "#include <bits/stdc++.h>\n"
HEADERS = "algorithm cmath cstdio cstring iostream map queue set string vector".split()
OPENINGS = {
    "`<bits/stdc++.h>`": BITS,
    "`#pragma GCC optimize` first": '#pragma GCC optimize("O3")\n' + BITS,
    "ten headers, one by one": "".join(f"#include <{name}>\n" for name in HEADERS),
}
CPP_MAIN = """int main(int, char** a) {
  printf("%d\\n", BishopMove().howManyMoves(atoi(a[1]), atoi(a[2]), atoi(a[3]), atoi(a[4])));
}"""
JAVA_MAIN = """class Main { public static void main(String[] a) {
  System.out.println(new BishopMove().howManyMoves(4, 6, 7, 3)); } }"""
EDITS = itertools.count()

Work = Callable[[], object]


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def judge(file: str, cases: str, *flags: str) -> Work:
    return lambda: run(JUDGE, "test", file, "--case", cases, *flags)


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(name: str, target: str, work: Work, baseline: Work, scale: float = 1) -> None:
    """`scale` makes up for a baseline of which only a sample is run."""
    for warm_up in (work, work, baseline):
        warm_up()
    pairs = [(seconds(work), seconds(baseline) * scale) for _ in range(ROUNDS)]
    ours, theirs = (statistics.median(times) * 1000 for times in zip(*pairs))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"| {name} | {ours:,.0f} ms | {theirs:,.0f} ms | {ratio:.3g} | {target} |", flush=True)


def edit(opening: str) -> None:
    source = Path("solution/BishopMove/original.cpp").read_text().replace(BITS, opening)
    source += f"int edit = {next(EDITS)};\n"
    Path("mine.cpp").write_text(source)
    Path("plain.cpp").write_text(source + CPP_MAIN)


def by_hand() -> None:
    run("g++", "-O2", "plain.cpp", "-o", "plain")
    for case in ("4 6 7 3", "2 5 2 5", "1 3 5 5", "4 6 7 4"):
        run("./plain", *case.split())


def speed() -> None:
    examples = judge("mine.cpp", "examples/*")
    for name, opening in OPENINGS.items():

        def edit_to_verdict(opening: str = opening) -> None:
            edit(opening)
            examples()

        target = "0.25" if opening == BITS else ""
        compare(f"edit to verdict, {name}", target, edit_to_verdict, by_hand)
    edit(BITS)
    compare("unchanged source", "0.02", examples, by_hand)

    def typo_to_verdict() -> None:
        Path("typo.cpp").write_text(Path("mine.cpp").read_text() + f"int x = typo{next(EDITS)};")
        subprocess.run([JUDGE, "test", "typo.cpp", "--case", "examples/*"], capture_output=True)

    compare("a typo to CE", "", typo_to_verdict, by_hand)

    def forks() -> None:
        run("./baseline", "fork", "4096")

    one_job = judge("mine.cpp", "all/*", "-j", "1")
    unconfined = judge("mine.cpp", "all/*", "-j", "1", "--confine", "off")
    compare(
        "4,096 cases, to an exec for each",
        "0.30",
        one_job,
        lambda: run("./baseline", "exec", "4096", "./plain"),
    )
    compare("4,096 cases, to a bare fork for each", "3", one_job, forks)
    compare("the same with `--confine off`", "2.5", unconfined, forks)
    compare("4,096 cases, `-j 2` to `-j 1`", "0.65", judge("mine.cpp", "all/*", "-j", "2"), one_job)


def languages() -> None:
    sample = 32
    python = Path("solution/BishopMove/brute_force.py")
    java = Path("solution/BishopMove/BishopMove.java")
    Path("plain.py").write_text(python.read_text() + "print(BishopMove().howManyMoves(4, 6, 7, 3))")
    Path("Main.java").write_text(JAVA_MAIN)
    run("javac", "-d", ".", "Main.java", str(java))
    # Not a version manager's script, which would flatter us.
    interpreter = run("python3", "-c", "import sys; print(sys.executable)").strip()
    for name, target, file, command in (
        ("Python", "0.15", python, (interpreter, "plain.py")),
        ("Java", "0.10", java, ("java", "-cp", ".", "Main")),
    ):

        def starts(command: tuple[str, ...] = command) -> None:
            for _ in range(sample):
                run(*command)

        work = judge(str(file), "all/*", "-j", "1")
        compare(f"{name}, 4,096 cases, to a start for each", target, work, starts, 4096 / sample)


def copy_problem(name: str, cases: list[object], **changes: object) -> str:
    problem = json.loads(Path("testdata/BishopMove/problem.json").read_text())
    Path(name).mkdir()
    Path(name, "problem.json").write_text(json.dumps({**problem, **changes}))
    Path(name, "all.json").write_text(json.dumps(cases))
    return name


def size() -> None:
    edit(BITS)
    cases = json.loads(Path("testdata/BishopMove/all.json").read_text())
    usual, large = copy_problem("usual", cases), copy_problem("large", cases * 10)
    for name, pattern in (("judging", "*"), ("loading", "all/0")):
        large_run, usual_run = (judge("mine.cpp", pattern, "--problem", p) for p in (large, usual))
        compare(f"{name} 40,960 cases, to 4,096", "11", large_run, usual_run)
    for count, problem, target in (("4,096", usual, "40 MB"), ("40,960", large, "")):
        peak_kb = int(
            run(
                "./baseline",
                "peak",
                JUDGE,
                "test",
                "mine.cpp",
                "--problem",
                problem,
                "--json",
                "report.json",
            )
        )
        print(f"| the judge's memory, {count} cases | {peak_kb / 1024:.0f} MB | | | {target} |")


def load() -> None:
    """A solution that needs half its limit, beside twice as many busy processes as cores."""
    problem = copy_problem("half", [{"args": [0, 0, 0, 0], "expected": 0}], time_limit_seconds=0.4)
    Path("half.cpp").write_text(
        "#include <ctime>\nstruct BishopMove { int howManyMoves(int, int, int, int) {"
        " while (clock() < CLOCKS_PER_SEC / 5); return 0; } };"
    )
    command = [JUDGE, "test", "half.cpp", "--problem", problem]
    run(*command)
    cores = len(os.sched_getaffinity(0))
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2 * cores)]
    try:
        codes = [subprocess.run(command, capture_output=True).returncode for _ in range(100)]
    finally:
        for process in busy:
            process.kill()
            process.wait()
    print(f"| half the time limit under load, accepted | {codes.count(0)} of 100 | | | 100 |")


def challenge() -> None:
    print("\n| measure | target | result |\n|---|---|---|", flush=True)
    subprocess.run([sys.executable, HERE / "challenge.py", JUDGE], check=True)


def main() -> None:
    parts = {part.__name__: part for part in (speed, languages, size, load, challenge)}
    if not set(sys.argv[2:]) <= parts.keys():
        sys.exit(f"the parts are: {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        for top in ("solution", "testdata"):
            shutil.copytree(ROOT / top / "BishopMove", f"{top}/BishopMove")
        run("gcc", "-O2", str(HERE / "baseline.c"), "-o", "baseline")
        print("| work | judge | baseline | ratio | target |\n|---|--:|--:|--:|--:|")
        for name in sys.argv[2:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
