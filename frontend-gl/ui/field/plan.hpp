#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/game.hpp"

#include "art/gallery.hpp"
#include "ui/layout.hpp"

namespace cataclysm::ui {

/// Whether cards can be played: it is dusk or a lull, and nothing is on offer.
bool is_turn(const State& state);

/// A place on screen that answers to the pointer, and the name of its widget.
struct Spot {
  std::string name;
  Rect rect;
};

/// Its `rect` is the part that the next card leaves uncovered.
struct CardSpot : Spot {
  CardId card{};
  Rect face;
};

struct PlinthSpot : Spot {
  PlinthId plinth{};
  /// The middle of the top of the plinth, and of its sentry's tag.
  glm::vec2 seat{};
  glm::vec2 tag{};
};

/// The badge of a stretch of terrain, or of an aura.
struct StretchSpot : Spot {
  /// Into the map's terrain, or the run's auras.
  std::size_t index = 0;
  Span span;
};

struct GroupSpot : Spot {
  std::size_t wave = 0;
  WaveGroup group;
  std::optional<BossKind> boss;
};

struct WaveRow {
  std::size_t wave = 0;
  Rect rect;
  /// Between those that come from the left and from the right.
  glm::vec2 middle{};
};

/// A relic, a worn piece of equipment or a family modifier.
struct BelongingSpot : Spot {
  art::Subject subject{};
  const CampaignRules::Entry* entry = nullptr;
};

/// Where Campaign's part of the HUD lies in this moment. What is not shown is empty.
struct FieldPlan {
  /// `game` is one of Campaign, and outlives the plan.
  FieldPlan(const Context& context, const Layout& layout, const Game& game);

  /// Where a point of the world shows.
  glm::vec2 place_of(const glm::vec3& world) const;
  /// The stretch of the path, as a line of no height.
  Rect on_path(Span span) const;
  /// The same, along the row of plinths.
  Rect at_plinths(Span span) const;
  /// Whether a panel lies at `point`.
  bool covers(const glm::vec2& point) const;

  CampaignView campaign;
  bool compact = false;
  Rect window;
  render::Camera camera;

  Rect tray;
  Spot shards;
  Spot deck;
  Spot gear;
  /// A compact tray shows none of them, only how many are `owned`.
  std::vector<BelongingSpot> belongings;
  std::size_t owned = 0;

  /// In a turn.
  Rect forecast;
  std::vector<WaveRow> waves;
  std::vector<GroupSpot> groups;
  /// Turns a compact forecast, which shows one wave, to the next.
  Spot next_wave;
  Spot plays;
  EnumArray<Pile, Spot> piles;
  std::vector<CardSpot> cards;
  Spot call;
  Rect prompt;

  /// In a raid.
  Rect wave;
  Rect boss;

  /// What is left for messages, under the panels at the top.
  Rect messages;

  /// From left to right.
  std::vector<PlinthSpot> plinths;
  std::vector<StretchSpot> terrain;
  std::vector<StretchSpot> auras;
};

/// Null if there is none.
template <class Spots>
auto find_spot(const Spots& spots, std::string_view name) -> decltype(&*spots.begin()) {
  for (const auto& spot : spots) {
    if (spot.name == name) {
      return &spot;
    }
  }
  return nullptr;
}

/// The names of their widgets.
std::string name_of(CardId card);
std::string name_of(PlinthId plinth);
inline constexpr std::string_view call_name = "Call the wave";

}  // namespace cataclysm::ui
