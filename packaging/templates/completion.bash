# Completion for @PROGRAM@ @VERSION@ in bash, made from its own table of options.

# Prints the words of a list.
@FUNCTION@_words() {
  case $1 in
@WORDS@
  esac
}

# Prints the options of a command.
@FUNCTION@_options() {
  case $1 in
@OPTIONS@
  esac
}

# Prints the list from which a command's option takes its value, and "files" if a file will do.
@FUNCTION@_values() {
  case "$1 $2" in
@VALUES@
  esac
}

# Offers the values that begin with $1, from the list $2 and, if $3 is given, the files.
@FUNCTION@_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$(@FUNCTION@_words "$2")" -- "$1")
  if [[ ${COMPREPLY[0]-} == *= ]]; then
    compopt -o nospace 2>/dev/null
  fi
  if [[ -n ${3-} ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$1")
  fi
}

@FUNCTION@() {
  local commands='@COMMANDS@' command='' list files
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  COMPREPLY=()
  if [[ -n $commands ]] && ((COMP_CWORD > 1)); then
    command=${COMP_WORDS[1]}
    commands=''
  fi

  # Bash makes three words of --option=value.
  if [[ $word == = ]]; then
    word=''
    [[ $before == --* ]] || return 0
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  read -r list files <<<"$(@FUNCTION@_values "$command" "$before")"
  if [[ -z $list && $word != -* ]]; then
    read -r list files <<<"$(@FUNCTION@_values "$command" operand)"
  fi
  if [[ -n $list ]]; then
    @FUNCTION@_offer "$word" "$list" "$files"
  else
    mapfile -t COMPREPLY < <(compgen -W "$commands $(@FUNCTION@_options "$command")" -- "$word")
  fi
}

complete -F @FUNCTION@ @PROGRAM@
