#!/usr/bin/env bash
# Builds the last commit from its git URL, and checks that both `cmake --install` and the .deb give
# a judge that works once the checkout is gone.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "file://$root" checkout
cmake -S checkout -B checkout/build >/dev/null
cmake --build checkout/build --parallel "$(nproc)" >/dev/null
cmake --install checkout/build --prefix installed >/dev/null
(cd checkout/build && cpack >/dev/null)
dpkg-deb --extract checkout/build/judge_*.deb unpacked
mv checkout/solution checkout/testdata .
rm -rf checkout

for judge in installed/bin/judge unpacked/usr/bin/judge; do
  XDG_CACHE_HOME=$scratch/cache "$judge" test --problem BishopMove --case 'examples/*' \
    solution/BishopMove/{formula.cpp,BishopMove.java,brute_force.py}
done
