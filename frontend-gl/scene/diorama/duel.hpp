#pragma once

#include "art/atlas.hpp"
#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/diorama/framing.hpp"
#include "view/game_view.hpp"

// How a fight's beats are acted. All but their sparks follows from the bout alone.

namespace cataclysm::scene::diorama {

/// What one side does at a moment of a fight.
struct Acting {
  art::Clip clip = art::Clip::idle;
  float progress = 0;
  /// From its mark, toward the other side.
  float advance = 0;
  float hop = 0;
  /// In radians, toward the other side.
  float lean = 0;
  /// Fades from 1 after a hit.
  float flash = 0;
  bool turns_tail = false;
};

Acting acting_of(const view::Bout& bout, Fighter side, const Marks& marks);

/// The spell in flight, or the rush of a punch.
void draw_beat(render::DrawList& list, const view::Bout& bout, const Marks& marks, float time);

/// Throws the sparks of one of a fight's events. Returns how hard it shakes the camera, from 0
/// to 1.
float emit_beat(const Event& event, const Marks& marks, render::Particles& particles);

}  // namespace cataclysm::scene::diorama
