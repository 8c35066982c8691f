#!/usr/bin/env bash
# Installs the Debian packages that are missing for a purpose: build, test, lint or fuzz.
# Where there is no apt, it only names them.
set -euo pipefail

required=(g++ binutils make cmake pkg-config
          nlohmann-json3-dev libcli11-dev libfmt-dev libxxhash-dev libseccomp-dev libgumbo-dev
          libicu-dev libgmp-dev libre2-dev libmd4c-dev libarchive-dev libyaml-cpp-dev)
# What depends on one of these is skipped without it. LeetCode's C++ is then built with g++.
optional=(clang-19 libclang-rt-19-dev)
case "${1:-}" in
  build) ;;
  test | lint)
    required+=(libgtest-dev libgmock-dev librapidcheck-dev clang libclang-rt-dev gdb bsdutils
               default-jdk-headless python3 python3-jsonschema parallel zsh)
    optional+=(chromium)
    ;;&
  lint) required+=(clang-format clang-tidy shellcheck mypy python3-venv git dpkg-dev file) ;;
  test) ;;
  fuzz) required+=(clang libclang-rt-dev) ;;
  *) echo "usage: $0 build|test|lint|fuzz" >&2 && exit 2 ;;
esac

judge=$(dirname "$0")/../build/judge
if ! command -v apt-get >/dev/null; then
  [[ -e $judge ]] ||
    echo "There is no apt here. If the build fails, install your system's: ${required[*]}" >&2
  exit 0
fi

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }
is_offered() { [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]; }

missing=()
wanted=()
for package in "${required[@]}"; do is_installed "$package" || missing+=("$package"); done
for package in "${optional[@]}"; do is_installed "$package" || wanted+=("$package"); done

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
if ((EUID != 0)); then
  # An optional package is not worth a password.
  ((${#missing[@]} > 0)) || { ((${#wanted[@]} > 0)) && sudo -n true 2>/dev/null; } || exit 0
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  apt=(sudo "${apt[@]}")
fi
((${#missing[@]} + ${#wanted[@]} > 0)) || exit 0
# Every run of the judge's scripts comes here, so what apt lacks is asked for only at the first.
[[ $1 == build && ${#missing[@]} == 0 && -e $judge ]] && ! is_offered "${wanted[0]}" && exit 0

echo "Installing with apt: ${missing[*]} ${wanted[*]}" >&2
"${apt[@]}" update >&2 || ((${#missing[@]} == 0))
install=("${apt[@]}" install -y --no-install-recommends)
((${#missing[@]} == 0)) || "${install[@]}" "${missing[@]}" >/dev/null
for package in "${wanted[@]}"; do
  if ! { is_offered "$package" && "${install[@]}" "$package" >/dev/null; }; then
    echo "Going on without $package, which apt cannot install." >&2
  fi
done
