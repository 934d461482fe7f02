# Installs the library, its headers, and the package that find_package(cataclysm) reads.

include(CMakePackageConfigHelpers)

set(cmake_dir "${CMAKE_INSTALL_LIBDIR}/cmake/cataclysm")

install(TARGETS cataclysm_library EXPORT cataclysm-targets
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/libcataclysm/include/cataclysm" TYPE INCLUDE)
install(EXPORT cataclysm-targets NAMESPACE cataclysm:: DESTINATION "${cmake_dir}")

# A released API never breaks, so any older request is met.
write_basic_package_version_file(cataclysm-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cataclysm-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/cataclysm-config-version.cmake"
  DESTINATION "${cmake_dir}")
