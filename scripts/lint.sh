#!/usr/bin/env bash
# Checks the format of all code, and lints the C++, the shell and the Python.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/packages.sh lint

# Debian 12 has no ruff, and its clang-tidy takes three times as long as version 22, which skips
# the system's headers.
tools=$PWD/build-lint/tools
if [[ -d $tools ]]; then
  :
elif command -v micromamba >/dev/null; then
  micromamba create --quiet --yes --prefix "$tools" --channel conda-forge ruff=0.9 clang-tools=22 clang-22
else
  python3 -m venv "$tools" && "$tools/bin/pip" install --quiet 'ruff==0.9.*'
fi
ruff=$tools/bin/ruff
tidy=$(PATH=$tools/bin:$PATH command -v clang-tidy)

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

files '*.h' '*.c' '*.cpp' '*.java' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck
files '*.py' | xargs -0 "$ruff" check --quiet
files '*.py' | xargs -0 "$ruff" format --quiet --check
for folder in runner/language/python scripts solution; do
  files "$folder/*.py" | xargs -0 mypy --strict --cache-dir build-lint/mypy
done
scripts/lint_library.sh "$tidy"

# clang-tidy takes the build's own translation units, a layer in each, so that it parses the
# standard headers a few dozen times and not a few hundred.
cmake -B build-lint -DJUDGE_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build-lint/compile_commands.json |
  xargs -d '\n' -n 1 -P "$(nproc)" "$tidy" --quiet -p build-lint 2>&1 | sed '/warnings* generated/d'
files '*_fuzz.cpp' |
  xargs -0 -I {} -P "$(nproc)" "$tidy" --quiet {} -- -std=c++20 -Irunner 2>&1 |
  sed '/warnings* generated/d'
