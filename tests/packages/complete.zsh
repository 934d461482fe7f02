# complete.zsh PREFIX LINE types the line and a tab into zsh, and prints what its terminal shows.

zmodload zsh/zpty
zpty terminal timeout --foreground 60 zsh -f -i
zpty -w terminal "fpath=(${(q)1}/share/zsh/site-functions \$fpath); autoload compinit; compinit -u -D"
zpty -w terminal 'show() { print -r -- "<$BUFFER>"; exit }; zle -N show; bindkey ^T show'
zpty -w terminal 'PS1=READY$((1 + 1))'
zpty -r terminal shown '*READY2*'
zpty -w -n terminal "$2"$'\t\C-t'
zpty -r terminal
zpty -d terminal
