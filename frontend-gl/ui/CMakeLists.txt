cataclysm_client_library(ui
  buttons.cpp compact_hud.cpp roomy_hud.cpp draw/thumbs.cpp damage_numbers.cpp focus.cpp interface.cpp layout.cpp lessons.cpp lobby.cpp
  messages.cpp motion.cpp out_of_view.cpp resources.cpp widget.cpp wording.cpp
  field/hand_motion.cpp field/plan.cpp field/tidings.cpp field/turn.cpp
  draw/field_tooltip.cpp draw/forecast_panel.cpp draw/hand.cpp draw/plinth_marks.cpp
  draw/wave_panel.cpp
  pages/controls_page.cpp pages/menu_pages.cpp pages/play_page.cpp pages/records_page.cpp
  pages/seed_page.cpp pages/settings_page.cpp
  draw/card_face.cpp draw/prose.cpp draw/sentry_figures.cpp
  draw/backdrop.cpp draw/controls_list.cpp draw/cursor.cpp draw/hint_card.cpp
  draw/message_stack.cpp draw/page_widgets.cpp draw/phrase.cpp draw/screens.cpp
  draw/spell_dock.cpp draw/status_panel.cpp draw/stock_panel.cpp draw/sub_screens.cpp
  draw/tooltip.cpp draw/viewer_panel.cpp draw/widgets.cpp draw/work_panel.cpp
  draw/world_marks.cpp)
target_sources(cataclysm_ui PRIVATE
  exhibit.cpp pages/campaign_pages.cpp pages/collection_pages.cpp pages/offer_page.cpp
  pages/shop_page.cpp draw/campaign/ending_screen.cpp draw/campaign/exhibits.cpp
  draw/campaign/offer_screen.cpp draw/campaign/panels.cpp draw/campaign/screens.cpp)
target_sources(cataclysm_ui PRIVATE
  ascent/fight.cpp ascent/hud.cpp ascent/lessons.cpp ascent/memory.cpp ascent/pages.cpp
  ascent/plan.cpp ascent/screens.cpp)
target_link_libraries(cataclysm_ui
  PUBLIC cataclysm_art cataclysm_canvas cataclysm_input cataclysm_narration cataclysm_profile
         cataclysm_view
  PRIVATE cataclysm_scene)
