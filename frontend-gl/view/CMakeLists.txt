cataclysm_client_library(view game_view.cpp prompter.cpp)
