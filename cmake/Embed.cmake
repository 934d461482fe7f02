# cataclysm_embed(<target> FUNCTION <namespace::name> FILES <file>...)
#
# Compiles files into a target, so that its program runs alone from any folder. The target
# declares `std::span<const EmbeddedFile> name();`, which lists them by file name.
function(cataclysm_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION" "FILES")
  string(MAKE_C_IDENTIFIER "${arg_FUNCTION}" stem)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${stem}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake")
  set(files "")
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND files "${file}")
  endforeach()
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${arg_FUNCTION}" "-DFILES=${files}"
            "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${files} "${script}"
    COMMENT "Embedding files for ${arg_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
