cataclysm_client_library(audio
  bed.cpp device.cpp director.cpp driver_messages.cpp event_cues.cpp instruments.cpp loops.cpp
  mastering.cpp raider_calls.cpp recipes.cpp scores.cpp sound.cpp synth.cpp throttle.cpp voices.cpp)
target_link_libraries(cataclysm_audio
  PUBLIC cataclysm_view OpenAL::OpenAL
  PRIVATE cataclysm_art ${CMAKE_DL_LIBS})
