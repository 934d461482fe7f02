#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "cataclysm/enums.hpp"

#include "bots/estimate.hpp"

namespace cataclysm {
namespace bots {

/// What a policy's `worth` puts a price on.
enum class Asset : std::uint8_t {
  // Each adds to strength, for each point a second. Begins as Family does.
  arrow,
  cannon,
  arcane,
  aegis,
  spells,
  relics,
  ward,
  slow,
  heal,
  repair,
  loot,
  // Each adds a percentage to strength, for each point of the stat.
  run_speed,
  max_life,
  max_tower,
  shelter,
  ward_kept,
  plays,
  draws,
  actions,
  shards,
  prices,
  raider_hp,
  raider_speed,
  raider_damage,
  hides_forecast,
};

}  // namespace bots

template <>
struct EnumKeys<bots::Asset> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"arrow",     "cannon",    "arcane",       "aegis",         "spells",
       "relics",    "ward",      "slow",         "heal",          "repair",
       "loot",      "run_speed", "max_life",     "max_tower",     "shelter",
       "ward_kept", "plays",     "draws",        "actions",       "shards",
       "prices",    "raider_hp", "raider_speed", "raider_damage", "hides_forecast"});
};

namespace bots {

using Worth = EnumArray<Asset, Estimate>;

/// In hundredths, for an asset that a policy puts no price on.
constexpr std::int32_t usual_worth(Asset asset) {
  switch (asset) {
    case Asset::ward:
    case Asset::slow:
    case Asset::heal:
    case Asset::repair:
      return 500;
    case Asset::loot:
      return 2000;
    case Asset::run_speed:
    case Asset::shelter:
    case Asset::ward_kept:
      return 4;
    case Asset::max_life:
    case Asset::max_tower:
    case Asset::shards:
      return 10;
    case Asset::plays:
    case Asset::draws:
    case Asset::actions:
      return 700;
    case Asset::prices:
      return -15;
    case Asset::raider_speed:
    case Asset::raider_damage:
      return -30;
    case Asset::raider_hp:
      return -90;
    case Asset::hides_forecast:
      return -100;
    default:
      return 100;
  }
}

}  // namespace bots
}  // namespace cataclysm
