#pragma once

#include <span>
#include <vector>

#include "render/dice.hpp"
#include "render/draw_list.hpp"
#include "scene/ground.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// A cluster that lights the ground around it.
struct Crystal {
  float x = 0;
  float z = 0;
  float size = 1;
  render::Colour colour = palette::arcane;

  glm::vec3 heart() const { return on_ground(x, z) + glm::vec3(0, size, 0); }
};

/// A prop with a place of its own.
struct Landmark {
  render::Model (*build)(int seed) = nullptr;
  float x = 0;
  float z = 0;
  float size = 1;
  float turn = 0;
};

/// Many of one prop, spread evenly along the whole land but never in rows.
struct Scatter {
  render::Model (*build)(int seed) = nullptr;
  /// At low quality there are half as many.
  int count = 0;
  /// The least and the greatest of each.
  glm::vec2 z{};
  glm::vec2 size{1};
  /// How far each may be turned, either way.
  float turn = 0;
};

/// One of several places along a period, with dice for whatever is put there.
struct Spot {
  int index = 0;
  float x = 0;
  render::Dice dice;
};

/// Each lies somewhere in its own equal share of `period`, which is centred on x = 0.
std::vector<Spot> spots_along(float period, int count, int seed);

/// One period of the ground, and all that stands on it.
class Land {
 public:
  Land(const GroundStyle& style, std::span<const Stretch> terrain, Quality quality);

  /// Nothing stands in a mire.
  void stand(const render::Model& prop, float x, float z, glm::vec3 scale, glm::vec3 angles = {});
  void grow(std::span<const Crystal> crystals);
  void raise(std::span<const Landmark> landmarks);
  void strew(std::span<const Scatter> scatters, Quality quality);
  /// Paints the lights onto the ground and the props. Call it last.
  void bake();

  Bands ground;
  Bands props;
  std::vector<render::PointLight> lights;

 private:
  std::vector<Stretch> terrain_;
  int seed_ = 0;
};

void draw_crystal_halos(render::DrawList& list, std::span<const Crystal> crystals, const Mood& mood,
                        float time);

}  // namespace cataclysm::scene
