#pragma once

#include <glm/vec3.hpp>

#include "render/model.hpp"

namespace cataclysm::scene {

/// A table under an awning, with an open spellbook, and a cauldron beside it.
render::Model workbench_model();

/// Places in the model.
inline constexpr glm::vec3 cauldron_mouth{1.5F, 1.42F, 0.3F};
inline constexpr glm::vec3 spellbook_spine{-0.55F, 1.5F, 0.1F};
inline constexpr glm::vec3 bench_lamp{-1.5F, 2.3F, 0.6F};

}  // namespace cataclysm::scene
