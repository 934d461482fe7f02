# Tells CPack how to make the .deb and the tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME ${package_name})
set(CPACK_PACKAGE_VENDOR "Cataclysm Tower contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@cataclysm-tower.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "wizard-survival roguelike, with a simulator for its balance")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_SOURCE_DIR}/debian/description.txt")
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
set(CPACK_PACKAGE_FILE_NAME "${package_name}-${PROJECT_VERSION}-${platform}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libboost-dev, libfmt-dev, libhwy-dev")
if(CATACLYSM_CLIENT)
  # GLFW opens OpenGL as the game runs, which dpkg-shlibdeps cannot see.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
endif()

set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/finish.cmake")
set(CPACK_CATACLYSM_MISSING_LICENCES "${missing_licences}")

include(CPack)
