# Run by CPack once the files are staged: adds what only one kind of package has.

cmake_minimum_required(VERSION 3.25)

if(CPACK_CATACLYSM_MISSING_LICENCES)
  message(FATAL_ERROR "${CPACK_CATACLYSM_MISSING_LICENCES}")
endif()

set(staged "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
if(CPACK_GENERATOR STREQUAL "DEB")
  include("${CMAKE_CURRENT_LIST_DIR}/debian/finish.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/tarball/finish.cmake")
endif()
