file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(cataclysm_library STATIC ${sources})
add_library(cataclysm::cataclysm ALIAS cataclysm_library)
set_target_properties(cataclysm_library PROPERTIES OUTPUT_NAME cataclysm)
target_include_directories(cataclysm_library PUBLIC include PRIVATE src)
target_compile_features(cataclysm_library PUBLIC cxx_std_20)
target_link_libraries(cataclysm_library
  PUBLIC Boost::headers
  PRIVATE cataclysm_warnings fmt::fmt nlohmann_json::nlohmann_json)
