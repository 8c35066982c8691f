#!/usr/bin/env bash
# Measures the judge against baselines in the same run, and prints the tables of
# docs/performance.md. Arguments choose parts: speed, languages, size, load, challenge.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build.sh
python3 scripts/bench/bench.py build/judge "$@"
