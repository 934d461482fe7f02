# Writes the tarball's README.txt, with the libraries that the staged programs ask for.

find_program(OBJDUMP objdump REQUIRED)
find_program(DPKG_QUERY dpkg-query)

# Sets <result> to a line on the library, with the Debian package that has it, if any.
function(describe_library result library)
  set(line "    ${library}")
  if(DPKG_QUERY)
    execute_process(COMMAND "${DPKG_QUERY}" --search "*/lib/*-linux-*/${library}"
      OUTPUT_VARIABLE owners ERROR_QUIET)
    if(owners MATCHES "^([^:]+):")
      string(APPEND line " (${CMAKE_MATCH_1})")
    endif()
  endif()
  set(${result} "${line}\n" PARENT_SCOPE)
endfunction()

set(needs "")
file(GLOB programs RELATIVE "${staged}" "${staged}/bin/*")
foreach(program IN LISTS programs)
  execute_process(COMMAND "${OBJDUMP}" --private-headers "${staged}/${program}"
    OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "NEEDED +[^\n]+" libraries "${headers}")
  list(TRANSFORM libraries REPLACE "NEEDED +" "")
  list(SORT libraries)
  string(APPEND needs "\n  ${program}\n")
  foreach(library IN LISTS libraries)
    describe_library(line "${library}")
    string(APPEND needs "${line}")
  endforeach()
endforeach()

cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
configure_file("${CMAKE_CURRENT_LIST_DIR}/README.txt" "${staged}/README.txt" @ONLY)
