cataclysm_client_library(audio
  ascent_cues.cpp bed.cpp boss_scores.cpp campaign_cues.cpp card_scores.cpp climb_scores.cpp
  countdown.cpp device.cpp director.cpp driver_messages.cpp event_cues.cpp instruments.cpp loops.cpp
  map_loops.cpp mastering.cpp monster_calls.cpp mood.cpp night_scores.cpp raider_calls.cpp
  recipes.cpp scores.cpp sentry_scores.cpp sound.cpp synth.cpp throttle.cpp voices.cpp)
target_link_libraries(cataclysm_audio
  PUBLIC cataclysm_view OpenAL::OpenAL
  PRIVATE cataclysm_art ${CMAKE_DL_LIBS})
