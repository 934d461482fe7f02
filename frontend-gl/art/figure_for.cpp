#include <array>
#include <cstddef>
#include <string_view>

#include "art/atlas.hpp"

namespace cataclysm::art {
namespace {

struct Namesake {
  std::string_view name;
  Figure figure;
};

constexpr auto namesakes = std::to_array<Namesake>({
    {"villager", Figure::villager},
    {"rogue", Figure::rogue},
    {"demon", Figure::demon},
    {"voidling", Figure::voidling},
    {"sapper", Figure::sapper},
    {"hexer", Figure::hexer},
    {"iron_reeve", Figure::iron_reeve},
    {"cinder_matron", Figure::cinder_matron},
    {"hollow_eye", Figure::hollow_eye},
    {"rift_sovereign", Figure::rift_sovereign},
});

constexpr std::array villager_looks{Figure::smith, Figure::villager, Figure::goodwife};

/// From this radius on, a human figure would look lost in its hit circle.
constexpr Length massive_radius = Length::from_raw(Length::whole(7).raw() / 10);
/// From this radius on, only a boss's figure fills the hit circle.
constexpr Length colossal_radius = Length::from_raw(Length::whole(12).raw() / 10);
/// From this speed on, a trudge would look like skating.
constexpr Speed nimble_speed = Speed::whole(3);

}  // namespace

Figure figure_for(const Rules::Raider& raider) {
  for (const Namesake& namesake : namesakes) {
    if (namesake.name == raider.name) {
      return namesake.figure;
    }
  }
  if (raider.radius >= colossal_radius) {
    return raider.flies() ? Figure::hollow_eye : Figure::iron_reeve;
  }
  if (raider.flies()) {
    return Figure::voidling;
  }
  if (raider.radius >= massive_radius) {
    return Figure::demon;
  }
  return raider.speed >= nimble_speed ? Figure::rogue : Figure::villager;
}

Figure figure_for(const Rules::Raider& raider, RaiderId id) {
  const Figure figure = figure_for(raider);
  if (figure != Figure::villager) {
    return figure;
  }
  return villager_looks[static_cast<std::size_t>(id) % villager_looks.size()];
}

Figure hero_figure(std::string_view hero_name) {
  if (hero_name == "groundskeeper") {
    return Figure::groundskeeper;
  }
  return hero_name == "futurist" ? Figure::futurist : Figure::wizard;
}

}  // namespace cataclysm::art
