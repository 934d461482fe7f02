#pragma once

#include <cstdint>

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene {

struct Actor;

/// What shows on a raider in Campaign. A trait is known by what it does, so a new one has a look.
struct Condition {
  bool swift = false;
  bool armoured = false;
  bool regenerating = false;
  bool splitting = false;
  bool explosive = false;
  /// It has a trait that is none of those, nor a shield.
  bool uncanny = false;
  std::int32_t shield = 0;
  bool slowed = false;
  bool poisoned = false;
};

Condition condition_of(const Rules& rules, const RaiderView& raider);

/// To be added to the flash of its sprite.
render::Colour stain_of(const Actor& actor);
/// Call it before `sprite` itself is added.
void draw_condition(render::DrawList& list, const Actor& actor, const render::Sprite& sprite,
                    float time);

}  // namespace cataclysm::scene
