cataclysm_client_library(audio
  bed.cpp device.cpp director.cpp event_cues.cpp instruments.cpp loops.cpp mastering.cpp
  recipes.cpp sound.cpp synth.cpp voices.cpp)
target_link_libraries(cataclysm_audio PUBLIC cataclysm_view OpenAL::OpenAL)
