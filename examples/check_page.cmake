# Run by a test: each block of code on PAGE must be in the folder EXAMPLE, and each block of text in
# what PROGRAM prints.

cmake_minimum_required(VERSION 3.25)

# Fails unless the page has blocks of `language`, and each is a part of `original`.
function(check_blocks language original)
  file(READ "${PAGE}" rest)
  set(pattern "```${language}\n([^`]+)```(.*)")
  if(NOT rest MATCHES "${pattern}")
    message(SEND_ERROR "${PAGE} has no block of ${language}")
  endif()
  while(rest MATCHES "${pattern}")
    set(block "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    string(FIND "${original}" "${block}" place)
    if(place EQUAL -1)
      message(SEND_ERROR "${PAGE} shows this, which the example no longer has:\n${block}")
    endif()
  endwhile()
endfunction()

file(READ "${EXAMPLE}/main.cpp" code)
file(READ "${EXAMPLE}/CMakeLists.txt" build)
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)

check_blocks(cpp "${code}")
check_blocks(cmake "${build}")
check_blocks(text "${output}")
