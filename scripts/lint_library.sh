#!/usr/bin/env bash
# Runs mypy and the clang-tidy that is given on the library's solutions. They share their names and
# lean on the site's prelude, so neither tool can take them as they lie.
set -euo pipefail
tidy=$1
cd "$(dirname "$0")/.."
library=$PWD/runner/library
work=$PWD/build-lint/solutions
rm -rf "$work" && mkdir -p "$work"

cp scripts/library_nodes.pyi "$work"
for file in "$library"/*/*/*.py; do
  name=${file#"$library"/*/}
  { cat "$file" && echo "from library_nodes import *"; } >"$work/${name//[-\/]/_}"
done
mypy --strict --cache-dir build-lint/mypy "$work"

{
  echo '#include <bits/stdc++.h>
using namespace std;
struct ListNode { int val; ListNode* next; ListNode(int = 0, ListNode* = nullptr); };
struct TreeNode { int val; TreeNode *left, *right; TreeNode(int = 0, TreeNode* = nullptr, TreeNode* = nullptr); };'
  count=0
  for file in "$library"/solution/*/*.cpp; do
    printf 'namespace solution%d {\n#include "%s"\n}\n' $((++count)) "$file"
  done
} >"$work/all.cpp"
"$tidy" --quiet --config-file "$library/.clang-tidy" "$work/all.cpp" -- -std=c++20 2>&1 | sed '/warnings* generated/d'
