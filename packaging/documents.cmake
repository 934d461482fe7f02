# Installs the manual, the examples and the licences. They lie as in the checkout, so that the
# manual's links and each rules file's "$schema" still lead somewhere.

set(source "${PROJECT_SOURCE_DIR}")

file(GLOB pages CONFIGURE_DEPENDS "${source}/docs/*.md")
set(adapted_pages "")
set(adapter "${CMAKE_CURRENT_SOURCE_DIR}/adapt_page.cmake")
file(RELATIVE_PATH headers "/${doc_dir}/docs" "/${CMAKE_INSTALL_INCLUDEDIR}")
foreach(page IN LISTS pages)
  cmake_path(GET page FILENAME name)
  set(adapted "${CMAKE_CURRENT_BINARY_DIR}/docs/${name}")
  add_custom_command(
    OUTPUT "${adapted}"
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${page}" "-DOUTPUT=${adapted}" "-DHEADERS=${headers}"
            -P "${adapter}"
    DEPENDS "${page}" "${adapter}"
    COMMENT "Adapting ${name} for an installation"
    VERBATIM)
  list(APPEND adapted_pages "${adapted}")
endforeach()
add_custom_target(cataclysm_manual ALL DEPENDS ${adapted_pages})

install(FILES "${source}/README.md" "${source}/LICENSE" DESTINATION "${doc_dir}")
install(FILES ${adapted_pages} DESTINATION "${doc_dir}/docs")
install(DIRECTORY "${source}/docs/images" DESTINATION "${doc_dir}/docs")
install(DIRECTORY "${source}/data/goals" "${source}/data/policies" "${source}/data/rules"
                  "${source}/data/schema"
  DESTINATION "${doc_dir}/data")
install(DIRECTORY "${source}/examples/embedding" DESTINATION "${doc_dir}/examples")

cataclysm_gather_licences(licences missing_licences "${CMAKE_CURRENT_BINARY_DIR}/licences")
install(FILES ${licences} DESTINATION "${doc_dir}/licences")
if(missing_licences)
  # One can build and install without them. CPack, whose work is for others, refuses.
  install(CODE "message(WARNING [[${missing_licences}]])")
endif()
