#include "scene/diorama/diorama.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <glm/common.hpp>

#include "cataclysm/overloaded.hpp"

#include "render/motion.hpp"
#include "scene/diorama/ambience.hpp"
#include "scene/diorama/duel.hpp"
#include "scene/particle_styles.hpp"
#include "scene/siege/strokes.hpp"

namespace cataclysm::scene::diorama {
namespace {

// In seconds. The floor runs again as the camera leaves a fight, so it leaves quickly.
constexpr float swoop_in_time = 0.5F;
constexpr float swoop_out_time = 0.35F;
constexpr float trapdoor_time = 0.8F;
constexpr float triumph_time = 1.3F;

constexpr float restaging_rate = 9;
constexpr float shake_reach = 0.16F;
constexpr float shake_decay_rate = 8;
constexpr glm::vec3 chest{0, 1.3F, 0};

constexpr render::ParticleStyle level_ring = styles::pulse(palette::gold, 3.2F, 0.7F);
constexpr render::ParticleStyle chill_ring = styles::pulse(palette::witchfire, 3.5F, 0.9F);

}  // namespace

Diorama::Diorama(const view::GameView& view, glm::ivec2 framebuffer_size)
    : plan_(Plan::of(view.game.state().ascent.floor)), dressing_(dress(plan_)) {
  if (view.bout != nullptr) {
    const Marks marks = marks_for(*view.bout, plan_.open);
    stage_ = (marks.climber + marks.foe) / 2.F;
    swoop_ = 1;
  }
  follow(view, 0, framebuffer_size);
}

bool Diorama::shows(const view::GameView& view) const {
  return view.bout != nullptr || plan_ == Plan::of(view.game.state().ascent.floor);
}

void Diorama::update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  clock_ += seconds;
  particles_.advance(seconds);
  shake_ -= shake_ * render::catch_up(shake_decay_rate, seconds);
  close_trapdoor(seconds);
  // It glows on until the new level's point is spent.
  const bool is_choosing = view.bout == nullptr && view.game.state().phase == Phase::level_up;
  triumph_ = std::max(triumph_ - seconds / triumph_time, is_choosing ? 0.5F : 0);
  follow(view, seconds, framebuffer_size);
  for (const Event& event : view.events) {
    react_to(event, *view.game.rules().ascent);
  }
}

void Diorama::follow(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size) {
  if (view.bout != nullptr) {
    staging_.marks = marks_for(*view.bout, plan_.open);
    const glm::vec3 middle = (staging_.marks.climber + staging_.marks.foe) / 2.F;
    stage_ += (middle - stage_) * (swoop_ > 0 ? render::catch_up(restaging_rate, seconds) : 1);
    swoop_ = std::min(swoop_ + seconds / swoop_in_time, 1.F);
  } else {
    swoop_ = std::max(swoop_ - seconds / swoop_out_time, 0.F);
  }
  staging_.closeness = render::smooth_ramp(0, 1, swoop_);
  aim_camera(framebuffer_size);
  cast_.update(view, staging_, seconds);
  const bool is_walking = view.bout == nullptr && view.game.state().phase == Phase::floor;
  trail_ = is_walking ? trail_of(view.game.ascent().value(), pointed_at_) : Trail();
}

// A framebuffer with no area keeps the size that it had before.
void Diorama::aim_camera(glm::ivec2 framebuffer_size) {
  const bool has_area = framebuffer_size.x > 0 && framebuffer_size.y > 0;
  const glm::vec2 viewport = has_area ? glm::vec2(framebuffer_size) : camera_.viewport;
  const glm::vec3 tremor(std::sin(time() * 61), std::sin(time() * 47), 0);
  camera_ = swoop(floor_camera(plan_.open, viewport),
                  fight_camera(stage_ + tremor * shake_ * shake_reach, viewport), closeness());
}

void Diorama::react_to(const Event& event, const AscentRules& rules) {
  shake_ = std::max(shake_, emit_beat(event, staging_.marks, particles_) * comfort_.shake);
  const glm::vec3 climber = cast_.climber().feet + chest;
  const Overloaded react{
      [&](const FloorReached&) { trapdoor_ = 1; },
      [&](const MonsterDrawn& drawn) {
        particles_.emit(chill_ring, middle_of(drawn.tile) + chest);
        particles_.emit(styles::calm_glint, middle_of(drawn.tile) + chest, 14);
      },
      [&](const MonsterStirred& stirred) {
        if (stirred.activity == Activity::sprouting || stirred.activity == Activity::standing) {
          particles_.emit(styles::stone_chip, middle_of(stirred.tile), 7, {0, 5, 0});
        }
      },
      [&](const LevelGained&) {
        triumph_ = 1;
        particles_.emit(level_ring, climber);
        particles_.emit(styles::gold_glint, climber, 20);
      },
      [&](const TalentTrained& trained) {
        particles_.emit(trained.talent == Talent::body ? styles::gold_glint : styles::arcane_mote,
                        climber, 12);
      },
      [&](const ItemTaken&) { particles_.emit(styles::gold_glint, climber, 8); },
      [&](const ItemUsed& used) {
        particles_.emit(rules.of(used.item).heal > 0 ? styles::healing_glint : styles::arcane_mote,
                        climber, 14);
      },
      [&](const ItemDropped&) { particles_.emit(styles::footfall, climber - chest, 4); },
      [](const auto&) {},
  };
  std::visit(react, event);
}

void Diorama::close_trapdoor(float seconds) {
  const bool was_open = trapdoor_ > 0;
  trapdoor_ = std::max(trapdoor_ - seconds / trapdoor_time, 0.F);
  if (was_open && trapdoor_ == 0) {
    particles_.emit(styles::dust_cloud, middle_of(plan_.arrival), 8);
  }
}

void Diorama::draw(render::DrawList& list, const view::GameView& view) const {
  list.begin(camera_);
  list.flashing = comfort_.flashing();
  const glm::vec3 stage = (staging_.marks.climber + staging_.marks.foe) / 2.F;
  list.clearing = {{stage.x, stage.z}, tile_side, closeness()};
  draw_ambience(list, plan_, dressing_, time());
  draw_trapdoor(list, plan_.arrival, render::ease_out(trapdoor_));
  draw_trail(list, trail_, time());
  draw_triumph(list);
  if (view.bout != nullptr) {
    draw_beat(list, *view.bout, staging_.marks, time());
    list.grade.edge_glow =
        palette::blood * (comfort_.reduced_flashes ? 0 : 0.13F) * cast_.climber().flash;
  }
  particles_.draw(list);
}

void Diorama::draw_triumph(render::DrawList& list) const {
  if (triumph_ <= 0) {
    return;
  }
  const glm::vec3 feet = cast_.climber().feet;
  const render::Colour light = palette::gold * triumph_ * list.flashing;
  draw_shaft(list.behind, feet, {1.6F, 8}, {light * 1.5F});
  list.behind.decal(render::GlowShape::ring, feet, glm::vec2(1.3F), {light * 3.F});
  list.lights.push_back({feet + chest * 2.F, 7, light * 2.F});
}

}  // namespace cataclysm::scene::diorama
