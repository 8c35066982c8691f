#!/usr/bin/env bash
# Runs the end-to-end tests that use threads most on a judge built with ThreadSanitizer.
# The tests themselves are those that `test.sh --sanitize` has built.
set -euo pipefail
cd "$(dirname "$0")/.."

cmake --preset thread >/dev/null
cmake --build --preset thread --parallel "$(nproc)" --target judge >/dev/null
export JUDGE_TEST_PROGRAM=$PWD/build-thread/judge TSAN_OPTIONS=exitcode=70:halt_on_error=1
ctest --test-dir build-address --parallel "$(nproc)" --output-on-failure --no-tests=error \
  -L e2e -R '^(Interruption|Each/Release|Scoreboard|Challenge.Compare|Docs.TheExamplesOfMaking)'
