#!/usr/bin/env bash
# Builds the judge, and runs it with the given arguments. With none, it judges the whole suite.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/build.sh"
if (($# == 0)); then
  cd "$root"
  set -- test
fi
exec "$root/build/judge" "$@"
