add_library(cataclysm_library STATIC
  src/ascent/ascent_view.cpp
  src/ascent/climber.cpp
  src/ascent/digger.cpp
  src/ascent/fights.cpp
  src/ascent/figures.cpp
  src/ascent/floors.cpp
  src/ascent/monsters.cpp
  src/ascent/pack.cpp
  src/bots/ascent_facts.cpp
  src/bots/bot.cpp
  src/bots/campaign_facts.cpp
  src/bots/climb_decider.cpp
  src/bots/decider.cpp
  src/bots/deck_gains.cpp
  src/bots/defence.cpp
  src/bots/defender.cpp
  src/bots/expression.cpp
  src/bots/expression_parser.cpp
  src/bots/facts.cpp
  src/bots/field.cpp
  src/bots/field_gains.cpp
  src/bots/hands.cpp
  src/bots/look_ahead.cpp
  src/bots/mistakes.cpp
  src/bots/options.cpp
  src/bots/outlook.cpp
  src/bots/picker.cpp
  src/bots/policy_file.cpp
  src/bots/policy_reader.cpp
  src/bots/priority_policy.cpp
  src/bots/skill.cpp
  src/bots/survey.cpp
  src/core/arithmetic.cpp
  src/core/decimal.cpp
  src/core/errors.cpp
  src/core/geometry.cpp
  src/core/random.cpp
  src/core/seed.cpp
  src/core/text.cpp
  src/core/tiles.cpp
  src/formats/ascent_keys.cpp
  src/formats/ascent_trace.cpp
  src/formats/campaign_keys.cpp
  src/formats/campaign_trace.cpp
  src/formats/card_text.cpp
  src/formats/checksum.cpp
  src/formats/envelope.cpp
  src/formats/files.cpp
  src/formats/input_document.cpp
  src/formats/json/encoding.cpp
  src/formats/json/node.cpp
  src/formats/json/parse.cpp
  src/formats/json/reader.cpp
  src/formats/json/relax.cpp
  src/formats/json/report.cpp
  src/formats/lineage.cpp
  src/formats/piece_keys.cpp
  src/formats/pieces.cpp
  src/formats/playback.cpp
  src/formats/power_keys.cpp
  src/formats/recorder.cpp
  src/formats/replay_file.cpp
  src/formats/rules_file.cpp
  src/formats/rules_keys.cpp
  src/formats/rules_outline.cpp
  src/formats/rules_reader.cpp
  src/formats/rules_review.cpp
  src/formats/rules_schema.cpp
  src/formats/rules_visitor.cpp
  src/formats/rules_writer.cpp
  src/formats/save.cpp
  src/formats/sources.cpp
  src/formats/state_document.cpp
  src/formats/trace.cpp
  src/game/ascent_invariants.cpp
  src/game/ascent_phases.cpp
  src/game/calm.cpp
  src/game/campaign_invariants.cpp
  src/game/campaign_phases.cpp
  src/game/climb.cpp
  src/game/commands.cpp
  src/game/game.cpp
  src/game/invariants.cpp
  src/game/listener.cpp
  src/game/phases.cpp
  src/game/tick.cpp
  src/model/crowd.cpp
  src/model/damage.cpp
  src/model/inspect.cpp
  src/model/refusals.cpp
  src/model/resources.cpp
  src/model/spawning.cpp
  src/siege/bosses.cpp
  src/siege/calendar.cpp
  src/siege/campaign_view.cpp
  src/siege/earnings.cpp
  src/siege/effects.cpp
  src/siege/figures.cpp
  src/siege/muster.cpp
  src/siege/offers.cpp
  src/siege/piles.cpp
  src/siege/plays.cpp
  src/siege/reactions.cpp
  src/siege/sentries.cpp
  src/siege/shop.cpp
  src/siege/statuses.cpp
  src/siege/targets.cpp
  src/siege/triggers.cpp
  src/siege/waves.cpp
  src/survival/bolts.cpp
  src/survival/hexes.cpp
  src/survival/nights.cpp
  src/survival/raiders.cpp
  src/survival/spells.cpp
  src/survival/wizard.cpp
  src/survival/work.cpp)
add_library(cataclysm::cataclysm ALIAS cataclysm_library)
set_target_properties(cataclysm_library PROPERTIES OUTPUT_NAME cataclysm EXPORT_NAME cataclysm)
target_include_directories(cataclysm_library
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  PRIVATE src)
target_compile_features(cataclysm_library PUBLIC cxx_std_20)
target_link_libraries(cataclysm_library
  PUBLIC Boost::headers
  PRIVATE $<BUILD_INTERFACE:cataclysm_warnings> $<BUILD_INTERFACE:cataclysm_fmt>
          $<BUILD_INTERFACE:cataclysm_highway> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          # Of those, what the installed archive still needs at the link.
          $<INSTALL_INTERFACE:fmt::fmt> $<INSTALL_INTERFACE:hwy::hwy>)

# A tick runs through all of these, so the optimiser sees them together.
file(GLOB tick_sources CONFIGURE_DEPENDS src/core/*.cpp src/game/*.cpp src/model/*.cpp src/survival/*.cpp)
set_source_files_properties(${tick_sources} src/bots/bot.cpp src/bots/hands.cpp
  PROPERTIES UNITY_GROUP tick)
# Highway compiles this one several times over, so it stands alone.
set_source_files_properties(src/model/crowd.cpp PROPERTIES UNITY_GROUP crowd)

set(data "${PROJECT_SOURCE_DIR}/data")
cataclysm_embed(cataclysm_library FUNCTION cataclysm::formats::embedded_rules
  FILES "${data}/rules/classic.json" "${data}/rules/campaign.json" "${data}/rules/ascent.json")
cataclysm_embed(cataclysm_library FUNCTION cataclysm::formats::embedded_policies
  FILES "${data}/policies/idle.json" "${data}/policies/random.json" "${data}/policies/steady.json"
        "${data}/policies/scholar.json" "${data}/policies/builder.json"
        "${data}/policies/kiter.json" "${data}/policies/planner.json"
        "${data}/policies/arrows.json" "${data}/policies/cannons.json"
        "${data}/policies/spells.json" "${data}/policies/bulwark.json"
        "${data}/policies/no_cards.json" "${data}/policies/pacer.json"
        "${data}/policies/brawler.json" "${data}/policies/mage.json"
        "${data}/policies/sneak.json")
