# Installs the programs, each with a manual page and completion made from its own options.

add_library(cataclysm_usage STATIC
  usage/bash.cpp usage/fish.cpp usage/manual_page.cpp usage/template.cpp usage/values.cpp
  usage/zsh.cpp)
target_link_libraries(cataclysm_usage PUBLIC cataclysm_cli_common PRIVATE cataclysm_warnings fmt::fmt)
cataclysm_build_quickly(standard cataclysm_usage)

# cataclysm_install_filled(<describer> <template> <folder> <name>) has <describer> fill the template.
function(cataclysm_install_filled describer template folder name)
  set(template "${CMAKE_CURRENT_SOURCE_DIR}/templates/${template}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/filled/${name}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${describer} "${template}" "${output}"
    DEPENDS ${describer} "${template}"
    COMMENT "Writing ${name}"
    VERBATIM)
  target_sources(cataclysm_usage_files PRIVATE "${output}")
  install(FILES "${output}" DESTINATION "${folder}")
endfunction()

# cataclysm_install_program(<program> <describer> <library that has its options>)
function(cataclysm_install_program program describer library)
  install(TARGETS ${program})

  add_executable(${describer} usage/${describer}.cpp)
  target_link_libraries(${describer} PRIVATE cataclysm_usage cataclysm_warnings ${library})
  set_target_properties(${describer} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

  set(data "${CMAKE_INSTALL_DATAROOTDIR}")
  cataclysm_install_filled(${describer} ${program}.1 "${CMAKE_INSTALL_MANDIR}/man1" ${program}.1)
  cataclysm_install_filled(${describer} completion.bash "${data}/bash-completion/completions" ${program})
  cataclysm_install_filled(${describer} completion.fish "${data}/fish/vendor_completions.d" ${program}.fish)
  cataclysm_install_filled(${describer} completion.zsh "${data}/zsh/site-functions" _${program})
endfunction()

file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/filled")
add_custom_target(cataclysm_usage_files ALL)

if(CATACLYSM_SIMULATOR)
  cataclysm_install_program(cataclysm-sim describe_simulator cataclysm_sim)
endif()
if(CATACLYSM_CLIENT)
  cataclysm_install_program(cataclysm describe_game cataclysm_app)
endif()
