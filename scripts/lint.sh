#!/usr/bin/env bash
# Checks the format of all code, and lints the C++, the shell and the Python.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh lint

# Debian 12 has no ruff.
tools=$PWD/build/tools
PATH=$PATH:$tools/bin
if ! ruff --version &>/dev/null; then
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge 'ruff=0.9'
  else
    python3 -m venv "$tools" && "$tools/bin/pip" install --quiet 'ruff==0.9.*'
  fi
fi

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

files '*.h' '*.c' '*.cpp' '*.java' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck
files '*.py' | xargs -0 ruff check --quiet
files '*.py' | xargs -0 ruff format --quiet --check
for folder in runner/language/python scripts solution; do
  files "$folder/*.py" | xargs -0 mypy --strict --cache-dir build/mypy
done

# clang-tidy takes the build's own translation units, a layer in each, so that it parses the
# standard headers a few dozen times and not a few hundred.
cmake -B build -DJUDGE_TESTS=ON >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy --quiet -p build 2>&1 | sed '/warnings generated/d'
files '*_fuzz.cpp' |
  xargs -0 -I {} -P "$(nproc)" clang-tidy --quiet {} -- -std=c++20 -Irunner 2>&1 |
  sed '/warnings generated/d'
