# shellcheck shell=bash
# Holds the includes to the direction that layers.txt gives. Sourced by scripts/lint, from the root.

# may_include FOLDER INCLUDED ALLOWED...
may_include() {
  local folder=$1 included=$2 allowed
  [[ -f $folder/$included || $included == "${folder##*/}/"* ]] && return
  for allowed in "${@:3}"; do
    [[ $included == "$allowed"* ]] && return
    [[ $allowed == common && -f cli-common/$included ]] && return
  done
  return 1
}

# Prints each include that points the wrong way.
stray_includes() {
  local -A allowed_in
  local folder allowed file line text included
  while read -r folder allowed; do
    [[ -z $folder || $folder == '#' ]] || allowed_in[$folder]=$allowed
  done <scripts/lib/layers.txt
  while IFS=: read -r file line text; do
    folder=${file%/*}
    while [[ ! -v allowed_in[$folder] && $folder == */* ]]; do
      folder=${folder%/*}
    done
    included=${text#*\"}
    included=${included%\"*}
    # shellcheck disable=SC2086 # The table's words are the arguments.
    may_include "$folder" "$included" ${allowed_in[$folder]:-} ||
      echo "$file:$line: $folder may not include $included"
  done < <(grep -rn --include='*.[ch]pp' '^#include "' libcataclysm cli-common cli-sim frontend-gl)
}

check_layers() {
  local faults
  faults=$(
    stray_includes
    grep -rnE '^#include <(thread|future|mutex|atomic|chrono|ctime|random|GL|glad)\b' libcataclysm |
      sed 's/$/: the library has no thread, clock, window or chance of its own/' || true
    grep -rnE '^#include <(nlohmann|fmt|hwy)/' libcataclysm/include |
      sed "s/$/: the public headers must not need it/" || true
  )
  [[ -z $faults ]] || die "these break the order of scripts/lib/layers.txt:"$'\n'"$faults"
}
