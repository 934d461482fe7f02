#include "scene/diorama/dressing.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <glm/geometric.hpp>

#include "scene/diorama/framing.hpp"
#include "scene/diorama/stonework.hpp"
#include "scene/palette.hpp"
#include "scene/props.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Dice;
using render::MeshRole;
using render::Model;

constexpr float sconce_spacing = 7;
constexpr float lamp_spacing = 4;
/// Keeps all of a fitting over one tile, so that a clearing sinks it whole.
constexpr float wall_clearance = 0.08F;
/// A prop that would have to shrink further to hide nothing is left out.
constexpr float least_scale = 0.55F;

class Dresser {
 public:
  explicit Dresser(const Plan& plan) : plan_(plan), style_(style_of(plan.number)) {}

  Dressing dress() && {
    for (const Tile tile : plan_.open.tiles()) {
      if (!plan_.open.contains(beside(tile, Heading::north))) {
        hang_wall_behind(tile);
      }
    }
    for_each_ground_tile(plan_, [this](Tile tile) {
      if (!plan_.open.contains(tile)) {
        furnish(tile);
      }
    });
    return std::move(dressing_);
  }

 private:
  bool is_clear_of_lamps(glm::vec3 place, float spacing) const {
    return std::none_of(dressing_.lamps.begin(), dressing_.lamps.end(), [&](const Lamp& lamp) {
      return glm::distance(lamp.position, place) < spacing;
    });
  }

  void add(const Furnishing& thing, glm::vec3 place, float scale = 1) {
    dressing_.model.add(thing.model, {place, glm::vec3(scale)});
    if (const std::optional<Lamp>& lamp = thing.lamp) {
      dressing_.lamps.push_back(
          {place + lamp->position * scale, lamp->colour, lamp->flame * scale, lamp->reach * scale});
    }
  }

  void add_if_it_fits(const Furnishing& thing, glm::vec3 place, float largest) {
    if (thing.lamp && !is_clear_of_lamps(place, lamp_spacing)) {
      return;
    }
    const std::span<const render::Vertex> corners = thing.model.vertices();
    for (const float share : {1.F, 0.75F, least_scale}) {
      const auto fits = [&](const render::Vertex& corner) {
        const glm::vec3 point = place + corner.position * share * largest;
        return point.y <= plan_.headroom(point);
      };
      if (std::all_of(corners.begin(), corners.end(), fits)) {
        add(thing, place, share * largest);
        return;
      }
    }
  }

  void hang_wall_behind(Tile tile) {
    const glm::ivec2 cell(tile.x * 2, tile.y * 2 - 1);
    const int courses =
        std::min(courses_on(plan_, cell), courses_on(plan_, cell + glm::ivec2(1, 0)));
    const float height = static_cast<float>(courses) * course_height;
    const glm::vec3 foot = middle_of(tile) - glm::vec3(0, 0, tile_side / 2 - wall_clearance);
    Dice dice = plan_.dice(Lot::fittings, tile.x, tile.y);
    if (courses >= 3 && tile != plan_.ladder && is_clear_of_lamps(foot, sconce_spacing)) {
      add(sconce(), foot);
    } else if (courses >= 4 && dice.chance(0.4F)) {
      dressing_.model.add(banner(style_, height - 0.4F), {foot + glm::vec3(0, height - 0.15F, 0)});
    }
    for (const auto& [heading, across] : {std::pair(Heading::west, 1.F), {Heading::east, -1.F}}) {
      if (!plan_.open.contains(beside(tile, heading)) && dice.chance(0.3F)) {
        const glm::vec3 corner(-across * tile_side / 2, std::min(height, 1.1F), 0.05F);
        dressing_.cobwebs.push_back({foot + corner, across});
      }
    }
  }

  /// On the rubble if the tile has any, and otherwise on top of its wall.
  void furnish(Tile tile) {
    Dice dice = plan_.dice(Lot::props, tile.x, tile.y);
    const glm::ivec2 first(tile.x * 2, tile.y * 2);
    glm::vec3 sum{};
    float bare_cells = 0;
    for (const glm::ivec2 quarter : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
      if (courses_on(plan_, first + quarter) == 0) {
        sum += middle_of_cell(first + quarter);
        ++bare_cells;
        strew(middle_of_cell(first + quarter), dice);
      }
    }
    const Prop prop = style_.props[static_cast<std::size_t>(dice.whole(0, 6))];
    const int seed = dice.whole(0, 9999);
    if (bare_cells > 1 && dice.chance(0.11F * bare_cells)) {
      add_if_it_fits(make_prop(prop, style_, seed), sum / bare_cells + glm::vec3(0, 0.1F, 0),
                     dice.between(0.9F, 1.25F));
    } else if (bare_cells == 0 && prop <= Prop::weeds) {
      const glm::ivec2 cell = first + glm::ivec2(dice.whole(0, 1), 1);
      const float top = static_cast<float>(courses_on(plan_, cell)) * course_height;
      add_if_it_fits(make_prop(prop, style_, seed), middle_of_cell(cell) + glm::vec3(0, top, 0),
                     0.6F);
    }
  }

  void strew(glm::vec3 place, Dice& dice) {
    if (!dice.chance(0.2F)) {
      return;
    }
    const render::Material stone{style_.wall * dice.between(0.5F, 0.9F)};
    Model debris;
    if (dice.chance(0.5F)) {
      debris.box({{0, 0.1F, 0}, {0.75F, 0.36F, 0.5F}, dice.spread({0.4F, 1.5F, 0.4F})}, stone);
    } else {
      debris.add(boulder(dice.whole(0, 999), stone), {.scale = glm::vec3(0.42F)});
    }
    add_if_it_fits({std::move(debris), {}}, place + glm::vec3(0, 0.12F, 0),
                   dice.between(0.7F, 1.1F));
  }

  const Plan& plan_;
  const Style& style_;
  Dressing dressing_;
};

std::vector<render::PointLight> still_lights(const Plan& plan, const Dressing& dressing) {
  constexpr glm::vec3 clear_of_wall{0, 0.55F, 0.55F};
  std::vector<render::PointLight> lights{
      {middle_of(plan.ladder) + glm::vec3(0, 2, 0.3F), 5.5F, palette::gold * 2.4F}};
  for (const Lamp& lamp : dressing.lamps) {
    lights.push_back({lamp.position + clear_of_wall, lamp.reach, lamp.colour * 2.F});
  }
  return lights;
}

}  // namespace

Dressing dress(const Plan& plan) {
  return Dresser(plan).dress();
}

std::vector<render::MeshSource> build_floor_meshes(const Plan& plan, const Dressing& dressing) {
  Model walls = walls_model(plan);
  walls.add(dressing.model, {});
  Model paving = paving_model(plan);
  paving.add(hatchway_model(), {middle_of(plan.arrival)});
  Model ladder;
  ladder.add(ladder_model(), {middle_of(plan.ladder)});

  std::vector<render::MeshSource> sources;
  sources.push_back({std::move(walls), MeshRole::solid});
  sources.push_back({std::move(paving), MeshRole::floor});
  sources.push_back({slab_model(plan), MeshRole::trimming});
  sources.push_back({std::move(ladder), MeshRole::solid});
  const std::vector<render::PointLight> lights = still_lights(plan, dressing);
  for (render::MeshSource& source : sources) {
    source.model.bake(lights);
  }
  sources.push_back({shell_model(plan), MeshRole::distant});
  sources.push_back({loose_block(), MeshRole::distant});
  return sources;
}

}  // namespace cataclysm::scene::diorama
