# Most of a file's build goes on the headers that its neighbours read too. So each target compiles
# the sources of one folder as one, which also lets the optimiser see across them. The price is that
# a name which is private to a file must be unique in its folder.

# cataclysm_unite_target(<target>) groups the sources that have no UNITY_GROUP by their folders.
function(cataclysm_unite_target target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(home ${target} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${home}")
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
    get_source_file_property(given "${source}" TARGET_DIRECTORY ${target} UNITY_GROUP)
    if(NOT generated AND NOT given)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      string(MAKE_C_IDENTIFIER "${folder}" group)
      set_source_files_properties("${source}" TARGET_DIRECTORY ${target}
        PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# cataclysm_unite(<directory>) does so for each target in it, and in those that it adds.
function(cataclysm_unite directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    cataclysm_unite_target(${target})
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    cataclysm_unite("${child}")
  endforeach()
endfunction()
