#!/usr/bin/env bash
# Checks that both `cmake --install` and the .deb give all that they should, and a judge that works
# away from the checkout. The argument is a folder that has been built; the default is build.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$root" && realpath "${1:-build}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$build" --prefix installed >/dev/null
cpack --config "$build/CPackConfig.cmake" -B packed >/dev/null
dpkg-deb --extract packed/judge_*.deb unpacked
mkdir solution testdata
mkdir solution/BishopMove
cp "$root"/solution/BishopMove/{formula.cpp,BishopMove.java,brute_force.py} solution/BishopMove
cp -r "$root/testdata/BishopMove" testdata

for prefix in installed unpacked/usr; do
  for file in man/man1/judge.1 bash-completion/completions/judge zsh/site-functions/_judge doc/judge/README.md; do
    [[ -s $prefix/share/$file ]] || { echo "$prefix lacks share/$file" >&2 && exit 1; }
  done
  XDG_CACHE_HOME=$scratch/cache PATH=$PWD/$prefix/bin:$PATH rejudge.sh -- --case 'examples/*'
  cp "$root/runner/library/solution/two-sum/reference.py" two-sum.py
  XDG_CACHE_HOME=$scratch/cache "$prefix/bin/judge" test two-sum.py
done
