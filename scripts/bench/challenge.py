#!/usr/bin/env python3
"""Measures `judge challenge`, and prints rows of a Markdown table: measure, target, result.

Usage: python3 scripts/bench/challenge.py PATH_TO_JUDGE

The time that each bug took goes to standard error.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUGS = Path(__file__).resolve().parent / "bugs"
REPOSITORY = BUGS.parents[2]
SECONDS_A_BUG = 5
ROUNDS = 5


@dataclass
class Run:
    seconds: float
    code: int
    report: Any


@dataclass
class Workspace:
    judge: Path
    folder: Path

    def run(self, *arguments: str, codes: tuple[int, ...] = (0,)) -> Run:
        command = [str(self.judge), *arguments]
        start = time.perf_counter()
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
        if done.returncode not in codes:
            sys.exit(f"{' '.join(command)}: exit {done.returncode}\n{done.stdout}{done.stderr}")
        report = json.loads(done.stdout) if "--json" in arguments else None
        return Run(seconds, done.returncode, report)


def bugs_row(workspace: Workspace) -> str:
    """A bug counts if the whole command, with its shrinking, ends in time."""
    workspace.run("test")  # every bug passes its examples, and is compiled from here on
    bugs = sorted(path for path in BUGS.glob("solution/*/*") if path.stem != "reference")
    times = []
    for bug in bugs:
        run = workspace.run(
            "challenge", str(bug), "--seconds", str(SECONDS_A_BUG), "--json", "-", codes=(0, 1)
        )
        outcome = run.report["counterexample"]["verdict"] if run.code == 1 else "missed"
        print(f"{run.seconds:5.2f} s  {outcome:6}  {bug.parent.name}/{bug.name}", file=sys.stderr)
        if run.code == 1 and run.seconds <= SECONDS_A_BUG:
            times.append(run.seconds)
    problems = len({bug.parent for bug in bugs})
    result = f"{len(times)} of {len(bugs)}"
    if times:
        result += f", median {statistics.median(times):.2f} s"
    return (
        f"| `challenge`: bugs in {problems} problems found and shrunk within {SECONDS_A_BUG} s each"
        f" | at least 28 of 30 | {result} |"
    )


def speed_row(workspace: Workspace, solution: str, label: str) -> str:
    """The two commands take turns, so that a noisy machine slows both alike."""
    cases = len(workspace.run("test", solution, "--json", "-").report["results"][0]["cases"])
    test_rates = []
    challenge_rates = []
    for _ in range(ROUNDS):
        test_rates.append(cases / workspace.run("test", solution).seconds)
        run = workspace.run("challenge", solution, "--seconds", "2", "--json", "-")
        challenge_rates.append(run.report["tried"] / run.seconds)
    ratio = statistics.median(c / t for c, t in zip(challenge_rates, test_rates, strict=True))
    return (
        f"| `challenge`'s inputs a second over `test`'s cases a second, {label} | at least 0.4"
        f" | {ratio:.2f} ({statistics.median(challenge_rates):,.0f}"
        f" and {statistics.median(test_rates):,.0f}) |"
    )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    judge = Path(sys.argv[1]).resolve()
    print(bugs_row(Workspace(judge, BUGS)))
    print(speed_row(Workspace(judge, REPOSITORY), "solution/BishopMove/original.cpp", "BishopMove"))
    with tempfile.TemporaryDirectory() as folder:
        copy = Workspace(judge, shutil.copytree(BUGS, Path(folder) / "bugs"))
        copy.run("generate", "--problem", "Meetings", "--count", "4000")
        print(speed_row(copy, "solution/Meetings/reference.cpp", "random arrays"))


if __name__ == "__main__":
    main()
