# What cmake --install puts in place, and how CPack wraps it. No installed file holds the prefix, so
# an installation can be moved.

include(GNUInstallDirs)

set(package_name cataclysm-tower)
set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package_name}")

include(library.cmake)
include(documents.cmake)
if(CATACLYSM_SIMULATOR OR CATACLYSM_CLIENT)
  include(programs.cmake)
endif()
if(CATACLYSM_CLIENT)
  include(desktop.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(packages.cmake)
endif()
