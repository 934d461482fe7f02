# shellcheck shell=bash
# What the scripts share. All that it prints goes to standard error, and it reads no input, so a
# script's own streams belong to the program that it runs.

set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

say() {
  printf '==> %s\n' "$*" >&2
}

die() {
  printf 'error: %s\n' "$*" >&2
  exit 2
}

is_configured() {
  [[ -f $root/build/$1/build.ninja || -f $root/build/$1/Makefile ]]
}

# configure PRESET [OPTION=VALUE]... runs CMake, unless its folder already has those options.
configure() {
  local preset=$1 option stale=false
  shift
  is_configured "$preset" || stale=true
  for option in "$@"; do
    grep -qsx "${option%%=*}:BOOL=${option#*=}" "$root/build/$preset/CMakeCache.txt" || stale=true
  done
  if $stale; then
    say "Configuring build/$preset"
    CMAKE_GENERATOR=Ninja locked cmake -S "$root" --preset "$preset" --log-level=WARNING "${@/#/-D}"
  fi
} >&2 </dev/null

# build PRESET TARGET... says nothing if there is nothing to do.
build() {
  local preset=$1
  shift
  locked cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "$@" |
    sed --unbuffered -e '/no work to do/d' -e '/Re-checking globbed/d' -e '/Built target/d'
} >&2 </dev/null

# Two scripts at once, as in a pipeline, take turns to build.
locked() {
  mkdir -p "$root/build"
  flock "$root/build/.lock" "$@"
}

# Installs and configures all that the tests need, the client included.
prepare_tests() {
  need build client test display ${CI:+mpi}
  configure release CATACLYSM_CLIENT=ON CATACLYSM_TESTS=ON CATACLYSM_UNITY=ON \
    ${CI:+CATACLYSM_WERROR=ON CATACLYSM_MPI=ON}
}

# Installs and configures all that the site needs.
prepare_web() {
  need build web
  configure web ${CI:+CATACLYSM_WERROR=ON}
}

# Installs the tools that package-lock.json names, unless it has done so since that last changed.
need_node_tools() {
  need node
  # Other builds of Node.js come with npm, and Debian's package of it would replace them.
  command -v npm >/dev/null || install_packages npm
  if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    say "Installing with npm: the tools in package.json"
    locked npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error
  fi
} >&2 </dev/null
