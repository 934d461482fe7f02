# complete.fish PREFIX LINE prints what fish offers at the end of the line.

set fish_complete_path $argv[1]/share/fish/vendor_completions.d
set --prepend PATH $argv[1]/bin
complete --do-complete $argv[2]
