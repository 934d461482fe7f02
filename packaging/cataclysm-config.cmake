# Gives the target cataclysm::cataclysm.

include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 CONFIG)
find_dependency(fmt 9)
find_dependency(hwy 1.0)

include("${CMAKE_CURRENT_LIST_DIR}/cataclysm-targets.cmake")
