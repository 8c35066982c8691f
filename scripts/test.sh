#!/usr/bin/env bash
# Builds and runs the unit and end-to-end tests. Arguments go to CTest, as in `-R Caching`.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh test
cmake -B build -DJUDGE_TESTS=ON ${CI:+-DJUDGE_WERROR=ON}
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
