# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets root.
# Builds other commits than the checkout's. Sourced after common.sh.

# commit_called NAME prints its short hash.
commit_called() {
  git -C "$root" rev-parse --verify --quiet --short "$1^{commit}" || die "no commit is called $1"
}

# build_commit COMMIT TARGET builds it into build/earlier/build/bin. One folder serves every commit,
# so that only the files that differ are compiled again.
build_commit() {
  local folder=$root/build/earlier tests=OFF
  [[ $2 != cataclysm-bench ]] || tests=ON
  say "Building $2 of $1"
  mkdir -p "$folder/source"
  GIT_INDEX_FILE=$folder/index git -C "$root" --work-tree="$folder/source" read-tree --reset -u "$1"
  cmake -S "$folder/source" -B "$folder/build" -G Ninja --log-level=WARNING -DCATACLYSM_CLIENT=OFF \
    -DCATACLYSM_TESTS=$tests
  cmake --build "$folder/build" --parallel "$(nproc)" --target "$2"
} >&2 </dev/null
