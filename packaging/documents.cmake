# Installs the manual, the examples and the licences. They lie as in the checkout, so that the
# manual's links and each rules file's "$schema" still lead somewhere.

set(source "${PROJECT_SOURCE_DIR}")

install(FILES "${source}/README.md" "${source}/LICENSE" DESTINATION "${doc_dir}")
install(DIRECTORY "${source}/docs" DESTINATION "${doc_dir}"
  FILES_MATCHING PATTERN *.md PATTERN *.jpg)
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
