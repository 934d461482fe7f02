# shellcheck shell=bash
# Runs clang-tidy on the files of build/release, and on those that only build/web has. Sourced by
# scripts/lint, from the root.
#
# It checks the sources of a folder together, as the build compiles them. They are joined into one
# file, and not included, because the analyser and some checks look only at the main file.

# matching PATTERN passes on the lines that match, which may be none.
matching() {
  grep --perl-regexp -e "$1" || (($? == 1))
}

# Lists the files in which CMake includes a folder's sources.
unity_files() {
  sed -n 's/^ *"file": "\(.*_cxx\.cxx\)",\?$/\1/p' build/release/compile_commands.json
  find "$PWD/build/web/frontend-gl/web" -name '*_cxx.cxx'
}

# sources_of UNITY_FILE
sources_of() {
  sed -n 's/^#include "\(.*\)"$/\1/p' "$1" | xargs -d '\n' realpath --relative-to=.
}

# join_sources PATTERN joins those that match beside each unity file, and lists the results.
join_sources() {
  local unity joined sources
  while read -r unity; do
    mapfile -t sources < <(sources_of "$unity" | matching "$1")
    if ((${#sources[@]} > 0)); then
      joined=${unity%_cxx.cxx}_joined.cxx
      awk 'FNR == 1 { print "// Source: " FILENAME } { print }' "${sources[@]}" >"$joined"
      echo "$joined"
    fi
  done < <(unity_files)
}

# first_source_of JOINED
first_source_of() {
  sed -n '1s|// Source: ||p' "$1"
}

# place_in_sources JOINED rewrites each place in it as the source's own file and line.
place_in_sources() {
  awk -F : -v OFS=: -v joined="$1" '
    FILENAME == joined && sub("^// Source: ", "") { source = $0; start = FNR }
    FILENAME == joined { file[FNR] = source; line[FNR] = FNR - start; next }
    $1 == joined { $1 = file[$2]; $2 = line[$2] }
    { print }' "$1" -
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
  # CMake marks the header as a system one, which means nothing to Clang in a main file.
  "${clang[@]}" -fpch-instantiate-templates -Wno-pragma-system-header-outside-header \
    -x c++-header "$header" -o "$precompiled"
}

# tidy_file JOINED prints its findings in one piece, and fails if there are any.
tidy_file() {
  local findings source status=0
  source=$(first_source_of "$1")
  local tidy=(clang-tidy-22 --quiet "$1" "--extra-arg=-iquote$PWD/$(dirname "$source")")
  if [[ $source == frontend-gl/web/* ]]; then
    # What em++ tells Clang by itself.
    local sysroot
    sysroot=$(em-config CACHE)/sysroot
    tidy+=(-p build/lint/web --extra-arg={--target=wasm32-unknown-emscripten,"--sysroot=$sysroot"}
      "--extra-arg=-isystem$sysroot/include/"{c++/v1,compat})
  else
    # A precompiled header serves only its own level of optimisation, and its own kind of addresses.
    tidy+=(-p build/lint --extra-arg={-O0,-fPIE}
      --extra-arg=-include-pch "--extra-arg=$PWD/build/lint/$(header_set_of "$source").pch")
  fi
  if [[ -n ${deep:-} ]]; then
    local step_in=c++-stdlib-inlining=true,c++-template-inlining=true,max-nodes=20000
    tidy+=(--extra-arg={-Xclang,-analyzer-config,-Xclang,"$step_in"})
  fi
  findings=$("${tidy[@]}" 2>&1) || status=1
  printf '%s\n' "$(dirname "$source")" "$findings" | place_in_sources "$1" |
    sed -e '/warnings\? generated/d' -e '/^$/d'
  return "$status"
}

# tidy_matching PATTERN checks each file whose path matches, on all cores.
tidy_matching() {
  local files file set
  mapfile -t files < <(join_sources "$1")
  ((${#files[@]} > 0)) || die "no compiled file has a path that matches '$1'"
  mkdir -p build/lint/web
  sed 's/_cxx\.cxx/_joined.cxx/g' build/release/compile_commands.json >build/lint/compile_commands.json
  sed 's/_cxx\.cxx/_joined.cxx/g' build/web/compile_commands.json >build/lint/web/compile_commands.json
  for set in $(for file in "${files[@]}"; do header_set_of "$(first_source_of "$file")"; done | sort -u); do
    precompile "$set"
  done
  export -f first_source_of header_set_of place_in_sources tidy_file
  # The largest go first, so that no core waits long at the end.
  stat --format='%s %n' "${files[@]}" | sort -rn | cut -d ' ' -f 2- |
    xargs -d '\n' -n 1 -P "$(nproc)" bash -c 'tidy_file "$@"' tidy ||
    die "clang-tidy found the faults above"
}
