# shellcheck shell=bash
# Runs clang-tidy on the files of build/release. Sourced by scripts/lint, from the root.

# matching PATTERN passes on the lines that match, which may be none.
matching() {
  grep --perl-regexp -e "$1" || (($? == 1))
}

# Lists what the build compiles, less what it generates.
compiled_files() {
  sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/release/compile_commands.json |
    grep -v /build/release/ | xargs -d '\n' realpath --relative-to=. | sort -u
}

# header_set_of FILE names the set, from PrecompiledHeaders.cmake, that saves FILE the most parsing.
header_set_of() {
  case $1 in
    tests/*) echo test ;;
    frontend-gl/*) echo client ;;
    *) echo standard ;;
  esac
}

# precompile SET does so again for Clang, which cannot read what GCC precompiled.
precompile() {
  local header precompiled=build/lint/$1.pch
  # The macros are those of the build that the sets' headers read.
  local clang=(clang++-22 -std=c++20 -DNDEBUG -DFMT_SHARED -DGTEST_HAS_PTHREAD=1)
  # Clang refuses the last run's if it is missing, or if the compiler or a header has changed.
  if "${clang[@]}" -fsyntax-only -Xclang -fmodules-validate-system-headers \
    -include-pch "$precompiled" -x c++ /dev/null 2>/dev/null; then
    return
  fi
  header=$(find "$PWD/build/release" -path "*/cataclysm_$1_headers.dir/cmake_pch.hxx")
  mkdir -p build/lint
  # CMake marks the header as a system one, which means nothing to Clang in a main file.
  "${clang[@]}" -fpch-instantiate-templates -Wno-pragma-system-header-outside-header \
    -x c++-header "$header" -o "$precompiled"
}

# tidy_file FILE prints its findings in one piece, and fails if there are any.
tidy_file() {
  local findings status=0
  # A precompiled header serves only its own level of optimisation.
  local tidy=(clang-tidy-22 -p build/release --quiet "$1" --extra-arg=-O0
    --extra-arg=-include-pch "--extra-arg=$PWD/build/lint/$(header_set_of "$1").pch")
  if [[ -n ${deep:-} ]]; then
    local step_in=c++-stdlib-inlining=true,c++-template-inlining=true,max-nodes=20000
    tidy+=(--extra-arg={-Xclang,-analyzer-config,-Xclang,"$step_in"})
  fi
  findings=$("${tidy[@]}" 2>&1) || status=1
  printf '%s\n' "$1" "$findings" | sed -e '/warnings\? generated/d' -e '/^$/d'
  return "$status"
}

# tidy_matching PATTERN checks each file whose path matches, on all cores.
tidy_matching() {
  local files file set
  mapfile -t files < <(compiled_files | matching "$1")
  ((${#files[@]} > 0)) || die "no compiled file has a path that matches '$1'"
  for set in $(for file in "${files[@]}"; do header_set_of "$file"; done | sort -u); do
    precompile "$set"
  done
  export -f header_set_of tidy_file
  printf '%s\0' "${files[@]}" | xargs -0 -n 1 -P "$(nproc)" bash -c 'tidy_file "$@"' tidy ||
    die "clang-tidy found the faults above"
}
