#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "cataclysm/game.hpp"
#include "cataclysm/terms.hpp"

#include "art/atlas.hpp"

namespace cataclysm::ui {

/// All that the HUD counts.
enum class Resource : std::uint8_t {
  life,
  mana,
  tower,
  mind,
  herbs,
  dust,
  stone,
  lore,
  potions,
  ward,
};

inline constexpr std::array bar_resources{Resource::life, Resource::mana, Resource::tower,
                                          Resource::mind};
inline constexpr std::array stock_resources{Resource::herbs, Resource::dust,    Resource::stone,
                                            Resource::lore,  Resource::potions, Resource::ward};
inline constexpr std::size_t resource_count = bar_resources.size() + stock_resources.size();

struct Amount {
  Resource resource{};
  double value = 0;
  /// A gain that filled its bar, and so may have given less than `value`.
  bool fills = false;
};

/// The singular if `count` is 1.
std::string_view name_of(Resource resource, double count = 0);

art::Icon icon_of(Resource resource);
art::Icon icon_of(Work work);
art::Icon icon_of(Spell spell);
art::Icon icon_of(Phase phase);

double value_of(Resource resource, const Bundle& bundle);
/// The parts of `bundle` that are not zero.
std::vector<Amount> amounts_of(const Bundle& bundle);

Bundle holdings_of(const State& state);
/// Zero for a resource that has no bar.
Bundle limits_of(const Game& game);

}  // namespace cataclysm::ui
