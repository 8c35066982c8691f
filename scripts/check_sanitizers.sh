#!/usr/bin/env bash
# Runs tests under sanitizers. The end-to-end tests are those that scripts/test.sh has built.
#
#   check_sanitizers.sh         the core's unit tests, under ASan and UBSan
#   check_sanitizers.sh --all   also the rest, the broadest end-to-end tests, and those with threads under TSan
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cmake_environment.sh

# A report must not pass for one of the judge's own exit codes. To see where the memory of one was
# allocated, run that test alone: recording that slows every allocation down.
export ASAN_OPTIONS=exitcode=70:malloc_context_size=0:quarantine_size_mb=16 UBSAN_OPTIONS=exitcode=70
export TSAN_OPTIONS=exitcode=70:halt_on_error=1

run_tests() { ctest --parallel "$(nproc)" --output-on-failure --no-tests=error --test-dir "$@"; }

cmake --preset address >/dev/null
quick=({base,value,json,problem,rules,source,judge,process,formats_json}_test)
cmake --build --preset address --target "${quick[@]}"
quick_labels="^($(IFS='|' && echo "${quick[*]}"))\$"
run_tests build-address -L "$quick_labels"
[[ ${1:-} == --all ]] || exit 0

export JUDGE_TEST_PROGRAM=$PWD/build-address/judge
cmake --build --preset address --target judge unit_tests
run_tests build-address -L _test -LE "e2e_test|$quick_labels"
run_tests build -L e2e_test -R '^(Docs|Each/Release|Import|Challenge|Compare|Report|Unsure|Call)'

cmake --preset thread >/dev/null
cmake --build --preset thread --target judge
JUDGE_TEST_PROGRAM=$PWD/build-thread/judge run_tests build -L e2e_test \
  -R '^(Interruption|Each/Release|Scoreboard|Challenge.Compare|Docs.TheExamplesOfMaking)'
