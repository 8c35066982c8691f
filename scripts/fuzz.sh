#!/usr/bin/env bash
# Runs every libFuzzer target, all at once, for some seconds (default 600).
# Corpora, logs and any crashing input are kept in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-600}

scripts/packages.sh fuzz
mapfile -t sources < <(find runner -name '*_fuzz.cpp' | sort)
mapfile -t names < <(basename -s .cpp "${sources[@]}")
CXX=clang++ cmake -B build-fuzz -DJUDGE_FUZZ=ON >/dev/null
cmake --build build-fuzz --parallel "$(nproc)" --target "${names[@]}" >/dev/null

pids=()
for i in "${!names[@]}"; do
  name=${names[i]}
  corpora=("build-fuzz/corpus/$name")
  seeds=$(dirname "${sources[i]}")/seeds/$name
  [[ ! -d $seeds ]] || corpora+=("$seeds")
  mkdir -p "${corpora[0]}"
  "build-fuzz/fuzzers/$name" -max_total_time="$seconds" -timeout=60 \
    -artifact_prefix="build-fuzz/$name-" "${corpora[@]}" &>"build-fuzz/$name.log" &
  pids+=($!)
done

status=0
for i in "${!names[@]}"; do
  if wait "${pids[i]}"; then
    echo "${names[i]}: $(tail -n 1 "build-fuzz/${names[i]}.log")"
  else
    echo "${names[i]}: FOUND SOMETHING; see build-fuzz/${names[i]}.log"
    status=1
  fi
done
exit "$status"
