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

struct MonsterLook {
  std::string_view name;
  Gait gait;
  Figure figure;
};

constexpr auto monster_looks = std::to_array<MonsterLook>({
    {"bat", Gait::flit, Figure::bat},
    {"wandering_eye", Gait::watch, Figure::wandering_eye},
    {"ghost", Gait::haunt, Figure::ghost},
    {"spider", Gait::intercept, Figure::spider},
    {"jelly", Gait::hide, Figure::jelly},
    {"skeleton", Gait::wander, Figure::skeleton},
    {"book", Gait::mimic, Figure::book},
    {"sunflower", Gait::sprout, Figure::sunflower},
});

/// In the order of `Trinket`.
constexpr auto trinket_ids = std::to_array<std::string_view>(
    {"potion", "scroll", "stardust", "clover", "skull", "feather", "gold_ingot", "satchel"});

constexpr std::array villager_looks{Figure::smith, Figure::villager, Figure::goodwife};

/// From this radius on, a human figure would look lost in its hit circle.
constexpr Length massive_radius = Length::from_raw(Length::whole(7).raw() / 10);
/// From this radius on, only a boss's figure fills the hit circle.
constexpr Length colossal_radius = Length::from_raw(Length::whole(12).raw() / 10);
/// From this speed on, a trudge would look like skating.
constexpr Speed nimble_speed = Speed::whole(3);

Trinket trinket_by_effect(const AscentRules::Item& item) {
  if (item.heal > 0) {
    return Trinket::potion;
  }
  if (item.boosts()) {
    return item.boost[Talent::mind] > item.boost[Talent::body] ? Trinket::stardust
                                                               : Trinket::scroll;
  }
  if (item.places > 0) {
    return Trinket::satchel;
  }
  if (item.clings || item.luck.raw() < 0) {
    return Trinket::skull;
  }
  if (item.score > 0 || item.speed.raw() < 0) {
    return Trinket::gold_ingot;
  }
  return item.speed.raw() > 0 ? Trinket::feather : Trinket::clover;
}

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

Figure figure_for(const AscentRules::Monster& monster) {
  Figure borrowed = Figure::skeleton;
  for (const MonsterLook& look : monster_looks) {
    if (look.name == monster.name) {
      return look.figure;
    }
    if (look.gait == monster.gait) {
      borrowed = look.figure;
    }
  }
  return borrowed;
}

Trinket trinket_for(const AscentRules::Item& item) {
  for (std::size_t index = 0; index < trinket_ids.size(); ++index) {
    if (trinket_ids.at(index) == item.name) {
      return static_cast<Trinket>(index);
    }
  }
  return trinket_by_effect(item);
}

std::string_view id_of(Trinket trinket) {
  return trinket_ids.at(static_cast<std::size_t>(trinket));
}

}  // namespace cataclysm::art
