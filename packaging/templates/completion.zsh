#compdef @PROGRAM@
# Completion for @PROGRAM@ @VERSION@ in zsh, made from its own table of options.

# Prints the words of a list.
@FUNCTION@_words() {
  case $1 in
@WORDS@
  esac
}

# Offers the words of the list $1 and, if $2 is given, the files.
@FUNCTION@_offer() {
  local -a choices=($(@FUNCTION@_words $1))
  local result=1
  compadd -- ${choices:#*=} && result=0
  compadd -S '' -- ${(M)choices:#*=} && result=0
  [[ -n $2 ]] && _files && result=0
  return result
}

@FUNCTION@_complete() {
  local offer=@FUNCTION@_offer subcommand=''
  local -a specifications subcommands=(
@COMMANDS@
  )
  if (($#subcommands > 0 && CURRENT > 2)); then
    subcommand=$words[2]
    shift words
    ((CURRENT--))
  elif (($#subcommands > 0)) && [[ $PREFIX != -* ]]; then
    _describe command subcommands
    return
  fi
  case $subcommand in
@OPTIONS@
  esac
  _arguments : $specifications
}

@FUNCTION@_complete "$@"
