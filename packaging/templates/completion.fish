# Completion for @PROGRAM@ @VERSION@ in fish, made from its own table of options.

function _@PROGRAM@_words --argument-names list --description 'Print the words of a list'
    switch $list
@WORDS@
    end
end

function _@PROGRAM@_in --argument-names name --description 'Whether this is the command typed'
    set --local typed (commandline --current-process --cut-at-cursor --tokenize)
    test "$typed[2]" = "$name"
end

complete -c @PROGRAM@ -f
@COMMANDS@
@OPTIONS@
