# complete.bash PREFIX LINE prints what bash offers at the end of the line.

read -r -a COMP_WORDS <<<"$2"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
# shellcheck source=/dev/null
source "$1/share/bash-completion/completions/${COMP_WORDS[0]}"
read -r _ _ completer _ < <(complete -p "${COMP_WORDS[0]}")
"$completer"
printf '%s\n' "${COMPREPLY[@]}"
