# Installs the game's entry in a desktop's menu, and its icon.

include(Icon)

set(icon_theme "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor")
set(icon_sizes 16 32 48 64 128 256)

install(FILES ${package_name}.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES icon.svg DESTINATION "${icon_theme}/scalable/apps" RENAME ${package_name}.svg)

cataclysm_render_icon(icons ${icon_sizes})
add_custom_target(cataclysm_icons ALL DEPENDS ${icons})
foreach(icon size IN ZIP_LISTS icons icon_sizes)
  install(FILES "${icon}" DESTINATION "${icon_theme}/${size}x${size}/apps" RENAME ${package_name}.png)
endforeach()
