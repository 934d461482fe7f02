#pragma once

#include "art/atlas.hpp"
#include "render/draw_list.hpp"
#include "scene/diorama/cast.hpp"

namespace cataclysm::scene::diorama {

/// Adds the figures and the finds, with their shadows, lights and signs. `atlas` is the inside's,
/// and `closeness` is the staging's.
void draw_cast(render::DrawList& list, const Cast& cast, const art::Atlas& atlas, float closeness,
               float time);

}  // namespace cataclysm::scene::diorama
