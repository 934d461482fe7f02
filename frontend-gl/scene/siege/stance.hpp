#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "cataclysm/game.hpp"

#include "scene/siege/sentry_models.hpp"

namespace cataclysm::scene {

/// The path of a shot: a parabola that is `rise` above the straight line at its middle.
struct Flight {
  glm::vec3 from{};
  glm::vec3 to{};
  float rise = 0;

  glm::vec3 at(float progress) const;
  /// Of length one.
  glm::vec3 heading(float progress) const;
};

/// Where and how one sentry stands, as the state has it.
struct Stance {
  const Sentry* sentry = nullptr;
  const DeckCard* card = nullptr;
  const CampaignRules::Sentry* rules = nullptr;
  const SentryModel* model = nullptr;
  /// The middle of its plinth's top.
  glm::vec3 seat{};
  /// It grows with its level.
  float scale = 1;

  glm::vec3 pivot() const;
  /// From its muzzle, once it has turned that way.
  Flight flight_to(glm::vec3 target) const;
};

/// Empty unless a sentry stands there. An event may name a plinth that has since faded.
std::optional<Stance> stance_of(const Game& game, PlinthId plinth);

}  // namespace cataclysm::scene
