cataclysm_client_library(ui
  buttons.cpp damage_numbers.cpp focus.cpp interface.cpp layout.cpp messages.cpp motion.cpp
  out_of_view.cpp resources.cpp wording.cpp
  draw/backdrop.cpp draw/controls_list.cpp draw/corner_chips.cpp draw/cursor.cpp
  draw/message_stack.cpp draw/phrase.cpp draw/screens.cpp draw/spell_dock.cpp
  draw/status_panel.cpp draw/stock_panel.cpp draw/tooltip.cpp draw/widgets.cpp
  draw/work_panel.cpp draw/world_marks.cpp)
target_link_libraries(cataclysm_ui PUBLIC cataclysm_art cataclysm_canvas cataclysm_view)
