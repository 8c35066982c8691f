#!/usr/bin/env bash
# Checks the library's problems whose slugs are given, or else all: the reference and the naive
# solution agree, and each declared mistake fails. Too slow for CI.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build.sh
judge=$PWD/build/judge
cd runner/library/solution
(($# > 0)) || set -- *
naive=() others=()
for slug; do
  for file in "$slug"/*; do
    if [[ $file == */naive.py ]]; then naive+=("$file"); else others+=("$file"); fi
  done
done

# A naive solution is declared slow, but on the examples, the edges and the small sets it must pass.
report=$(mktemp)
trap 'rm -f "$report"' EXIT
"$judge" test --brief --case '[es]*/*' --json "$report" "${naive[@]}"
python3 - "$report" <<'PYTHON'
import json, sys
slow = [r["solution"] for r in json.load(open(sys.argv[1]))["results"] if r["verdict"] != "AC"]
sys.exit("too slow for the small sets: " + ", ".join(slow) if slow else 0)
PYTHON
"$judge" test --brief "${others[@]}"
