# Brings the staged files into line with Debian's policy.

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(doc "${staged}/share/doc/${CPACK_PACKAGE_NAME}")

file(READ "${doc}/LICENSE" licence)
configure_file("${here}/copyright" "${doc}/copyright" @ONLY NO_SOURCE_PERMISSIONS)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file("${here}/changelog" "${doc}/changelog" @ONLY NO_SOURCE_PERMISSIONS)

file(GLOB manual_pages "${staged}/share/man/man1/*.1")
execute_process(COMMAND gzip --best --no-name "${doc}/changelog" ${manual_pages}
  COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh looks in site-functions only under /usr/local.
if(EXISTS "${staged}/share/zsh")
  file(RENAME "${staged}/share/zsh/site-functions" "${staged}/share/zsh/vendor-completions")
endif()

configure_file("${here}/lintian-overrides" "${staged}/share/lintian/overrides/${CPACK_PACKAGE_NAME}"
  COPYONLY NO_SOURCE_PERMISSIONS)
