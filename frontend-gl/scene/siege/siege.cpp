#include "scene/siege/siege.hpp"

#include <variant>

#include "render/motion.hpp"
#include "scene/siege/auras.hpp"
#include "scene/siege/missiles.hpp"
#include "scene/siege/plinths.hpp"
#include "scene/siege/stance.hpp"
#include "scene/siege/styles.hpp"
#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

constexpr float inviting_rate = 4;
constexpr glm::vec3 upward(0, 1, 0);

float invitation_of(const Game& game) {
  const State& state = game.state();
  if (state.phase != Phase::dusk && state.phase != Phase::lull) {
    return 0;
  }
  return state.campaign.plays > 0 ? 1 : 0.2F;
}

/// Throws the particles of Campaign's own events.
struct Emitter {
  const Game& game;
  render::Particles& particles;

  void celebrate(PlinthId plinth, int glints) const {
    if (const std::optional<Stance> stance = stance_of(game, plinth)) {
      particles.emit(styles::gold_glint, stance->pivot(), glints, upward * 2.F);
    }
  }

  template <class Other>
  void operator()(const Other& /*event*/) const {}

  void operator()(const SentryLevelled& levelled) const { celebrate(levelled.plinth, 10); }
  void operator()(const BoonChosen& chosen) const { celebrate(chosen.plinth, 14); }

  void operator()(const CardPlayed& played) const {
    celebrate(played.plinth, 12);
    const CampaignRules::Card& card = game.rules().of(played.kind);
    const auto& plinths = game.state().campaign.plinths;
    if (card.aura && card.aura->conjures) {
      particles.emit(styles::spectral_glint, view::plinth_foot(plinths.back().x) + upward, 24,
                     upward);
    } else if (card.sentry && index_of(played.plinth) < plinths.size()) {
      particles.emit(styles::dust_cloud,
                     view::plinth_foot(plinths[index_of(played.plinth)].x) + upward, 6);
    }
  }

  void operator()(const PlinthFaded& faded) const {
    for (const float height : {0.5F, 1.3F, 2.2F, 3.F}) {
      particles.emit(styles::spectral_glint, view::plinth_foot(faded.x) + upward * height, 8,
                     upward);
    }
  }

  void operator()(const RaiderFled& fled) const {
    particles.emit(styles::sun_smoke, {view::to_vec(fled.at), 0}, 3, upward * 2.F);
    particles.emit(styles::bolt_cinder, {view::to_vec(fled.at), 0}, 6, upward);
  }

  void operator()(const RaiderHit& hit) const {
    if (!is_spell(hit.source) && hit.manner == Manner::direct) {
      const glm::vec3 at(view::to_vec(hit.at), 0);
      particles.emit(styles::pale_spark, at, hit.critical ? 7 : 3);
      particles.emit(styles::critical_flash, at, hit.critical ? 1 : 0);
    }
  }
};

}  // namespace

Siege::Siege(const Game& game) : sentries_(game), boss_(game), invitation_(invitation_of(game)) {}

void Siege::update(const view::GameView& view, float seconds, render::Particles& particles) {
  invitation_ +=
      (invitation_of(view.game) - invitation_) * render::catch_up(inviting_rate, seconds);
  sentries_.update(view, seconds);
  volleys_.update(view, seconds, particles);
  boss_.update(view, seconds, particles);
  for (const Event& event : view.events) {
    std::visit(Emitter{view.game, particles}, event);
  }
}

void Siege::draw(render::DrawList& list, const view::GameView& view,
                 std::span<const glm::vec3> offsets, float time) const {
  draw_auras(list, *view.game.campaign(), time);
  draw_plinths(list, view.game, invitation_, time);
  sentries_.draw(list, view.game, time);
  draw_shots(list, view, offsets);
  volleys_.draw(list);
  // What the hero must answer comes last, so that nothing hides it.
  boss_.draw(list, view, time);
  draw_hexes(list, view, time);
}

}  // namespace cataclysm::scene
