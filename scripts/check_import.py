#!/usr/bin/env python3
"""Checks `judge import` against a folder of statements whose right reading is known.

Each line of expected.jsonl describes one file, relative to that list's folder:

    {"file": "a/Shelf.txt", "class": "Shelf", "method": "taller",
     "parameters": [{"name": "h", "type": "int"}], "returns": "int",
     "time_seconds": null, "memory_mb": null, "examples": [{"args": [3], "expected": 2}]}

A limit of null means that the statement gives none. Exits 1 unless every file is read exactly.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEFAULT_SECONDS = 2
DEFAULT_MEMORY_MB = 256


@dataclass
class Reading:
    fault: str = ""
    refused: bool = False
    all_constraints: bool = False


def differences(expected: dict[str, Any], problem: dict[str, Any], cases: list[Any]) -> list[str]:
    pairs = {
        "class": (expected["class"], problem["class"]),
        "method": (expected["method"], problem["method"]),
        "returns": (expected["returns"], problem["returns"]),
        "parameters": (
            [(each["name"], each["type"]) for each in expected["parameters"]],
            [(each["name"], each["type"]) for each in problem["parameters"]],
        ),
        "time": (expected["time_seconds"] or DEFAULT_SECONDS, problem["time_limit_seconds"]),
        "memory": (expected["memory_mb"] or DEFAULT_MEMORY_MB, problem["memory_limit_mb"]),
        "number of examples": (len(expected["examples"]), len(cases)),
    }
    for index, (right, read) in enumerate(zip(expected["examples"], cases, strict=False)):
        pairs[f"example {index}"] = (
            (right["args"], right["expected"]),
            (read["args"], read["expected"]),
        )
    return [
        f"{what} is {read}, not {right}" for what, (right, read) in pairs.items() if right != read
    ]


def read(judge: str, statement: Path, expected: dict[str, Any]) -> Reading:
    """Imports into a workspace of its own, as several files may hold the same class."""
    with tempfile.TemporaryDirectory() as workspace:
        testdata = Path(workspace, "testdata")
        testdata.mkdir()
        run = subprocess.run(
            [judge, "import", statement], cwd=workspace, capture_output=True, text=True, check=False
        )
        if run.returncode != 0:
            return Reading(run.stderr.strip(), refused=True)
        folder = testdata / expected["class"]
        if not folder.is_dir():
            return Reading(f"there is no class {expected['class']}")
        problem = json.loads((folder / "problem.json").read_bytes())
        cases = json.loads((folder / "examples.json").read_bytes())
    return Reading(
        "; ".join(differences(expected, problem, cases)),
        all_constraints=not problem.get("unread_constraints"),
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("expected", type=Path, help="an expected.jsonl, or the folder that has it")
    parser.add_argument("--judge", default="judge", help="the program to check")
    options = parser.parse_args()
    listing: Path = options.expected.resolve()
    if listing.is_dir():
        listing /= "expected.jsonl"
    judge = shutil.which(options.judge)
    if judge is None:
        parser.error(f"cannot run {options.judge}; name the program with --judge")
    if not listing.is_file():
        parser.error(f"{listing} is missing")
    entries = [json.loads(line) for line in listing.read_bytes().splitlines() if line.strip()]
    if not entries:
        parser.error(f"{listing} is empty")

    readings = []
    for entry in entries:
        reading = read(str(Path(judge).resolve()), listing.parent / entry["file"], entry)
        if reading.fault:
            print(f"{'refused' if reading.refused else 'MISREAD'} {entry['file']}: {reading.fault}")
        readings.append(reading)

    shares = {
        "read exactly": sum(not each.fault for each in readings),
        "refused": sum(each.refused for each in readings),
        "misread": sum(bool(each.fault) and not each.refused for each in readings),
        "every constraint understood": sum(each.all_constraints for each in readings),
    }
    for name, count in shares.items():
        print(f"{name}: {count} of {len(readings)} ({count / len(readings):.1%})")
    return 0 if shares["read exactly"] == len(readings) else 1


if __name__ == "__main__":
    sys.exit(main())
