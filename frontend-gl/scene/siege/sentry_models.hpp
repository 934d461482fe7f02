#pragma once

#include <cstdint>
#include <optional>

#include <glm/vec2.hpp>

#include "cataclysm/campaign_rules.hpp"

#include "scene/siege/part.hpp"

namespace cataclysm::scene {

enum class Weapon : std::uint8_t { arrow, bolt, ball, shell, ray, spark, charm };

/// A sentry that faces along x, from the middle of its plinth's top.
struct SentryModel {
  Weapon weapon = Weapon::charm;
  /// Of its shots and its magic.
  render::Colour glow{};
  /// Along x and y.
  glm::vec2 pivot{};
  /// From the pivot to where its shots leave.
  float reach = 0;

  Part base;
  /// Turns to its target.
  Part turret;
  /// These three are modelled about the pivot. They also tilt and recoil. The second is shown while
  /// it is loaded, and the third while it is not.
  Part arm;
  Part cocked;
  Part loosed;
  /// These two float about the pivot, and swell when it acts. The second spins.
  Part heart;
  Part orbit;
  /// In flight, with its tip at the origin.
  Part missile;
};

/// A card or a class that a rules file invents borrows the model most like it.
const SentryModel& model_of(const CampaignRules::Card& card, std::optional<Branch> branch);

render::Colour colour_of(Family family);
render::Colour colour_of(EffectKind kind);
/// That of its first effect, or else of its first modifier.
render::Colour colour_of(const Power& power);

namespace models {

SentryModel archer();
SentryModel ranger();
SentryModel sniper();
SentryModel ballista();
SentryModel harpoon();
SentryModel patient();

SentryModel cannon();
SentryModel firebrand();
SentryModel grapeshot();
SentryModel mortar();
SentryModel bombard();
SentryModel earthshaker();

SentryModel obelisk();
SentryModel glacier();
SentryModel leech();
SentryModel coil();
SentryModel capacitor();
SentryModel tempest();
SentryModel font();
SentryModel lens();
SentryModel wellspring();
SentryModel pylon();
SentryModel bastion();
SentryModel thorn();

}  // namespace models
}  // namespace cataclysm::scene
