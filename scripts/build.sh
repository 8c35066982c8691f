#!/usr/bin/env bash
# Builds build/judge, with any packages that are missing. Prints only to standard error.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh build
mkdir -p build
[[ -e build/judge ]] || echo "Building build/judge; this takes about a minute." >&2
if ! { { [[ -e build/judge ]] || cmake -B build; } &&
       cmake --build build --target judge --parallel "$(nproc)"; } >build/build.log 2>&1; then
  cat build/build.log >&2
  exit 3
fi
