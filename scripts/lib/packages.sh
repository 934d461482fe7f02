# shellcheck shell=bash
# Installs the system packages that packages.txt lists. Sourced by common.sh.

is_debian() {
  grep -qsx 'ID=debian' /etc/os-release
}

# has_package PACKAGE PROBE
has_package() {
  if is_debian; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
    return
  fi
  local name=${2#*:}
  case $2 in
    command:*) command -v "$name" ;;
    header:*) c++ -std=c++20 -E -x c++ - <<<"#include <$name>" ;;
    python:*) python3 -c "import $name" || /usr/bin/python3 -c "import $name" ;;
    font:*) [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name "$name") ]] ;;
    file:*) [[ -e $name ]] ;;
  esac &>/dev/null
}

# install_packages PACKAGE...
install_packages() {
  is_debian || die "Please install what Debian calls: $*"
  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "Please run, as root: apt-get install $*"
    as_root=(sudo)
  fi
  say "Installing with apt-get: $*"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One broken source of packages need not keep the others from being used.
  "${apt[@]}" update || say "apt-get update failed; trying with the lists at hand"
  "${apt[@]}" install --yes --no-install-recommends "$@"
} >&2 </dev/null

# need GROUP... installs whatever those groups lack.
need() {
  local group package probe missing=()
  while read -r group package probe; do
    if [[ -n $group && " $* " == *" $group "* ]] && ! has_package "$package" "$probe"; then
      missing+=("$package")
    fi
  done <"$(dirname "${BASH_SOURCE[0]}")/packages.txt"
  if ((${#missing[@]} > 0)); then
    install_packages "${missing[@]}"
  fi
}
