#include "scene/scenery.hpp"

#include <algorithm>
#include <optional>

#include "render/motion.hpp"
#include "scene/look.hpp"
#include "scene/terrain.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

constexpr float mood_change_rate = 1.1F;
constexpr float change_time = 1.1F;

/// From 0 until the last seconds of a night's last wave, to 1 as the sun ends it.
float sunrise_nearness(const Game& game) {
  constexpr float first_light = 15;
  const std::optional<CampaignView> campaign = game.campaign();
  if (!campaign || !campaign->in_last_wave() || game.state().raid.waiting > 0) {
    return 0;
  }
  return render::ramp(first_light, 0, view::to_float(campaign->state().wave.time_left));
}

Mood mood_of(const Game& game, const Moods& moods) {
  switch (game.state().phase) {
    case Phase::day:
      return moods.day;
    case Phase::dusk:
      return moods.dusk;
    case Phase::quiet:
    case Phase::floor:
    case Phase::fight:
    case Phase::level_up:
      return moods.quiet;
    case Phase::raid:
      return paling(moods, sunrise_nearness(game));
    case Phase::lull:
      return moods.lull;
    case Phase::dawn:
      return moods.dawn;
    case Phase::shop:
      return moods.morning;
    case Phase::over:
      break;
  }
  return is_win(game.state().outcome) ? moods.victory : moods.defeat;
}

}  // namespace

Scenery::Scenery(const Game& game)
    : site_(site_of(game)), mood_(mood_of(game, site_.look->moods)) {}

void Scenery::update(const Game& game, float seconds) {
  veil_ = std::max(veil_ - seconds / change_time, 0.F);
  if (site_ != site_of(game)) {
    *this = Scenery(game);
    veil_ = 1;
  }
  mood_ =
      blend(mood_, mood_of(game, site_.look->moods), render::catch_up(mood_change_rate, seconds));
}

Mood Scenery::mood() const {
  return with_twilight(mood_, site_.look->moods.dusk);
}

void Scenery::draw(render::DrawList& list, float time) const {
  const Mood shown = mood();
  list.atmosphere = shown.atmosphere(site_.look->heavens, time);
  list.grade = shown.grade();
  // The ground's far edge is ragged, but it is whole from here on.
  const glm::vec3 solid_ground(list.camera.eye.x, -0.1F, ground_back + 1.2F);
  list.skyline = std::max(1 - list.camera.to_pixel(solid_ground).y / list.camera.viewport.y, 0.F);
  site_.look->draw(list, shown, time);
  draw_terrain(list, site_.terrain, shown, time);
}

void Scenery::draw_veil(render::DrawList& list) const {
  if (veil_ > 0) {
    // The even middle of this disc is wider than any screen.
    constexpr glm::vec2 radii(200);
    list.in_front.billboard(render::GlowShape::disc, list.camera.target, radii,
                            {{}, render::smooth_ramp(0, 1, veil_)});
  }
}

}  // namespace cataclysm::scene
