add_library(cataclysm_library STATIC
  src/bots/bot.cpp
  src/bots/decider.cpp
  src/bots/expression.cpp
  src/bots/expression_parser.cpp
  src/bots/facts.cpp
  src/bots/field.cpp
  src/bots/hands.cpp
  src/bots/look_ahead.cpp
  src/bots/mistakes.cpp
  src/bots/policy_file.cpp
  src/bots/policy_reader.cpp
  src/bots/priority_policy.cpp
  src/bots/skill.cpp
  src/core/arithmetic.cpp
  src/core/decimal.cpp
  src/core/errors.cpp
  src/core/geometry.cpp
  src/core/random.cpp
  src/core/seed.cpp
  src/core/text.cpp
  src/formats/envelope.cpp
  src/formats/files.cpp
  src/formats/input_document.cpp
  src/formats/json/encoding.cpp
  src/formats/json/node.cpp
  src/formats/json/parse.cpp
  src/formats/json/reader.cpp
  src/formats/json/relax.cpp
  src/formats/json/report.cpp
  src/formats/pieces.cpp
  src/formats/playback.cpp
  src/formats/recorder.cpp
  src/formats/replay_file.cpp
  src/formats/rules_file.cpp
  src/formats/rules_outline.cpp
  src/formats/rules_reader.cpp
  src/formats/rules_schema.cpp
  src/formats/rules_writer.cpp
  src/formats/save.cpp
  src/formats/sources.cpp
  src/formats/state_document.cpp
  src/formats/trace.cpp
  src/game/commands.cpp
  src/game/game.cpp
  src/game/invariants.cpp
  src/game/listener.cpp
  src/game/phases.cpp
  src/game/tick.cpp
  src/model/damage.cpp
  src/model/inspect.cpp
  src/model/refusals.cpp
  src/model/resources.cpp
  src/model/spawning.cpp
  src/survival/bolts.cpp
  src/survival/nights.cpp
  src/survival/raiders.cpp
  src/survival/spells.cpp
  src/survival/wizard.cpp
  src/survival/work.cpp)
add_library(cataclysm::cataclysm ALIAS cataclysm_library)
set_target_properties(cataclysm_library PROPERTIES OUTPUT_NAME cataclysm)
target_include_directories(cataclysm_library PUBLIC include PRIVATE src)
target_compile_features(cataclysm_library PUBLIC cxx_std_20)
target_link_libraries(cataclysm_library
  PUBLIC Boost::headers
  PRIVATE cataclysm_warnings fmt::fmt nlohmann_json::nlohmann_json)

set(data "${PROJECT_SOURCE_DIR}/data")
cataclysm_embed(cataclysm_library FUNCTION cataclysm::formats::embedded_rules
  FILES "${data}/rules/classic.json")
cataclysm_embed(cataclysm_library FUNCTION cataclysm::formats::embedded_policies
  FILES "${data}/policies/idle.json" "${data}/policies/random.json" "${data}/policies/steady.json"
        "${data}/policies/scholar.json" "${data}/policies/builder.json"
        "${data}/policies/kiter.json" "${data}/policies/planner.json")
