#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cataclysm/enums.hpp"

namespace cataclysm::audio {

/// Each sound that the game can make once.
enum class Cue : std::uint8_t {
  click,
  hover,
  refusal,
  brew,
  research,
  rebuild,
  wards,
  anchor,
  potion,
  jump,
  land,
  choose_spell,
  ember_bolt,
  moon_ward,
  void_lance,
  unlock,
  ember_impact,
  arcane_impact,
  fizzle,
  strike_ward,
  strike_stone,
  strike_wizard,
  strike_missed,
  banish,
  villager_call,
  rogue_call,
  demon_call,
  voidling_call,
  villager_windup,
  rogue_windup,
  demon_windup,
  voidling_windup,
  dusk,
  quiet_night,
  dawn,
  tower_falls,
  wizard_falls,
  mind_breaks,
};

}  // namespace cataclysm::audio

template <>
struct cataclysm::EnumKeys<cataclysm::audio::Cue> {
  static constexpr auto keys = std::to_array<std::string_view>({
      "click",
      "hover",
      "refusal",
      "brew",
      "research",
      "rebuild",
      "wards",
      "anchor",
      "potion",
      "jump",
      "land",
      "choose_spell",
      "ember_bolt",
      "moon_ward",
      "void_lance",
      "unlock",
      "ember_impact",
      "arcane_impact",
      "fizzle",
      "strike_ward",
      "strike_stone",
      "strike_wizard",
      "strike_missed",
      "banish",
      "villager_call",
      "rogue_call",
      "demon_call",
      "voidling_call",
      "villager_windup",
      "rogue_windup",
      "demon_windup",
      "voidling_windup",
      "dusk",
      "quiet_night",
      "dawn",
      "tower_falls",
      "wizard_falls",
      "mind_breaks",
  });
};
