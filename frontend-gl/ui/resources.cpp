#include "ui/resources.hpp"

namespace cataclysm::ui {
namespace {

using art::Icon;

struct Description {
  std::string_view one;
  std::string_view many;
  Icon icon;
};

constexpr std::array<Description, resource_count> descriptions{{
    {"Life", "Life", Icon::life},
    {"Mana", "Mana", Icon::mana},
    {"Tower", "Tower", Icon::tower},
    {"Mind", "Mind", Icon::mind},
    {"Herb", "Herbs", Icon::herbs},
    {"Dust", "Dust", Icon::dust},
    {"Stone", "Stone", Icon::stone},
    {"Lore", "Lore", Icon::lore},
    {"Potion", "Potions", Icon::potion},
    {"Ward", "Ward", Icon::ward},
}};

}  // namespace

std::string_view name_of(Resource resource, double count) {
  const Description& description = descriptions.at(index_of(resource));
  return count == 1 ? description.one : description.many;
}

Icon icon_of(Resource resource) {
  return descriptions.at(index_of(resource)).icon;
}

Icon icon_of(Work work) {
  constexpr EnumArray<Work, Icon> icons{
      {Icon::brew, Icon::research, Icon::rebuild, Icon::raise_wards, Icon::anchor}};
  return icons[work];
}

Icon icon_of(Spell spell) {
  constexpr EnumArray<Spell, Icon> icons{{Icon::ember_bolt, Icon::moon_ward, Icon::void_lance}};
  return icons[spell];
}

Icon icon_of(Phase phase) {
  constexpr EnumArray<Phase, Icon> icons{{Icon::sun, Icon::moon, Icon::raid, Icon::raid, Icon::moon,
                                          Icon::moon, Icon::sun, Icon::sun}};
  return icons[phase];
}

double value_of(Resource resource, const Bundle& bundle) {
  switch (resource) {
    case Resource::life:
      return to_double(bundle.life);
    case Resource::mana:
      return to_double(bundle.mana);
    case Resource::tower:
      return to_double(bundle.tower);
    case Resource::mind:
      return to_double(bundle.sanity);
    case Resource::herbs:
      return bundle.herbs;
    case Resource::dust:
      return bundle.dust;
    case Resource::stone:
      return bundle.stone;
    case Resource::lore:
      return bundle.lore;
    case Resource::potions:
      return bundle.potions;
    case Resource::ward:
      return to_double(bundle.ward);
  }
  return 0;
}

std::vector<Amount> amounts_of(const Bundle& bundle) {
  std::vector<Amount> amounts;
  for (std::size_t index = 0; index < resource_count; ++index) {
    const auto resource = static_cast<Resource>(index);
    if (const double value = value_of(resource, bundle); value != 0) {
      amounts.push_back({resource, value});
    }
  }
  return amounts;
}

Bundle holdings_of(const State& state) {
  return {.life = state.wizard.life,
          .mana = state.wizard.mana,
          .tower = state.tower.integrity,
          .sanity = state.wizard.sanity,
          .ward = state.tower.ward,
          .herbs = state.stock.herbs,
          .dust = state.stock.dust,
          .stone = state.stock.stone,
          .lore = state.stock.lore,
          .potions = state.stock.potions};
}

Bundle limits_of(const Game& game) {
  const Rules::Max max = game.max();
  return {.life = max.life, .mana = max.mana, .tower = max.tower, .sanity = max.sanity};
}

}  // namespace cataclysm::ui
