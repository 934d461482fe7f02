# Emscripten must not see /usr/include, which holds another C library. So the libraries that are
# only headers are linked into a folder of the build, and their usual targets lead there.

set(borrowed_headers "${PROJECT_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed_headers}")

# cataclysm_borrow(<target> <folder>/<header>)
function(cataclysm_borrow target header)
  cmake_path(GET header PARENT_PATH folder)
  find_path(BORROWED_${folder} "${header}" PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${BORROWED_${folder}}/${folder}" "${borrowed_headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${borrowed_headers}")
endfunction()
