#pragma once

#include "render/colour.hpp"
#include "render/model.hpp"

// Each prop stands on the origin, and each seed makes a different one.

namespace cataclysm::scene {

/// About one unit in radius.
render::Model boulder(int seed, const render::Material& material);
/// About two units high.
render::Model crystal_cluster(int seed, render::Colour colour);
/// About four units high.
render::Model dead_tree(int seed);
/// Up to four units high.
render::Model broken_column(int seed);
/// About five units high and four wide.
render::Model broken_arch(int seed);
/// About four units long.
render::Model broken_wall(int seed);
/// About four units long.
render::Model fallen_column(int seed);
/// Three leaning headstones.
render::Model graves(int seed);
/// The ribs and spine of some beast, about three units long.
render::Model ribcage(int seed);
/// A clump of glowing caps, about half a unit high.
render::Model toadstools(int seed, render::Colour colour);
/// Dark slabs about two units high.
render::Model outcrop(int seed);
/// Dry blades about half a unit high.
render::Model tuft(int seed, const render::Material& material);

}  // namespace cataclysm::scene
