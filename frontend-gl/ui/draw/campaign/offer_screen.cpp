#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/screens.hpp"
#include "ui/draw/card_face.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

/// Where the plinth at `x` stands, in words.
std::string place_text(const CampaignView& campaign, Length x) {
  constexpr auto ordinals = std::to_array<std::string_view>(
      {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
       "tenth", "eleventh", "twelfth"});
  static_assert(ordinals.size() == Campaign::max_plinths);
  const bool on_left = x < Length{};
  const auto& plinths = campaign.state().plinths;
  const auto nearer = std::count_if(plinths.begin(), plinths.end(), [&](const Plinth& other) {
    return on_left ? x < other.x && other.x < Length{} : Length{} <= other.x && other.x < x;
  });
  const auto& terrain = campaign.map().terrain;
  const bool on_ley_line = std::any_of(terrain.begin(), terrain.end(), [x](const auto& stretch) {
    return stretch.kind == TerrainKind::ley_line && stretch.holds(x);
  });
  return fmt::format("It holds the {} plinth to the {} of the tower{}. Grant it a boon.",
                     ordinals.at(static_cast<std::size_t>(nearer)), on_left ? "left" : "right",
                     on_ley_line ? ", on a ley line" : "");
}

/// The field in small, from the side: the tower, and each plinth with its sentry.
class FieldPlan {
 public:
  FieldPlan(const Easel& easel, const CampaignView& campaign)
      : easel_(easel), campaign_(campaign), foot_(easel.layout.page.from_top(ground)) {
    for (const Plinth& plinth : campaign.state().plinths) {
      reach_ = std::max(reach_, std::abs(static_cast<float>(to_double(plinth.x))));
    }
  }

  void draw(const Plinth& chosen) const {
    draw_rule(easel_.canvas, foot_, 2.5F * half_width, ink::lilac.faded(0.8F));
    for (const CampaignRules::Terrain& terrain : campaign_.map().terrain) {
      const Color color = Color::hex(terrain.kind == TerrainKind::mire ? 0x5fae7c : 0x7fc4ff);
      const float left = at(terrain.from).x;
      easel_.canvas.box({left, foot_.y, at(terrain.to).x - left, 4}, color.faded(0.7F),
                        {.radius = 2});
    }
    draw_icon(easel_, art::Icon::tower, foot_ - glm::vec2(0, 33), 74);
    for (const Plinth& plinth : campaign_.state().plinths) {
      if (&plinth != &chosen) {
        const Canvas::Fade fade(easel_.canvas, 0.6F);
        draw_plinth(plinth, {42, 28}, false);
      }
    }
    easel_.canvas.glow(Rect::around(at(chosen.x) - glm::vec2(0, 52), {230, 170}),
                       ink::ember.faded(0.45F + 0.2F * easel_.motion.pulse(2)));
    draw_plinth(chosen, {84, 56}, true);
  }

 private:
  static constexpr float ground = 238;
  static constexpr float half_width = 360;

  glm::vec2 at(Length x) const {
    constexpr float overhang = 1.15F;
    const float share = std::clamp(static_cast<float>(to_double(x)) / reach_, -overhang, overhang);
    return foot_ + glm::vec2(share * half_width, 0);
  }

  void draw_plinth(const Plinth& plinth, const glm::vec2& size, bool chosen) const {
    const glm::vec2 foot = at(plinth.x);
    draw_emblem(easel_, Subject::symbol, "plinth", foot - glm::vec2(0, 12), 38);
    if (!plinth.sentry) {
      return;
    }
    const CampaignRules::Card& card = campaign_.card(plinth.sentry->card);
    // The chosen one is lifted clear of its neighbours.
    const Rect picture =
        Rect::around(foot - glm::vec2(0, (chosen ? 36.F : 27.F) + size.y / 2), size);
    easel_.canvas.box(picture.grown(2), chosen ? ink::gilt : Paint(color_of(card)), {.radius = 4});
    draw_card_art(easel_, card, picture);
    if (chosen) {
      draw_boons(*plinth.sentry, picture.from_top(size.y));
    }
  }

  void draw_boons(const Sentry& sentry, glm::vec2 centre) const {
    constexpr float pitch = 22;
    centre.x -= (static_cast<float>(sentry.boons.size()) - 1) * pitch / 2;
    for (const BoonKind boon : sentry.boons) {
      draw_medallion(easel_.canvas, centre, 11, ink::gold);
      draw_emblem(easel_, Subject::boon, campaign_.rules().of(boon).name, centre, 16);
      centre.x += pitch;
    }
  }

  const Easel& easel_;
  const CampaignView& campaign_;
  glm::vec2 foot_;
  float reach_ = 1;
};

void draw_level_up(const Easel& easel, const CampaignView& campaign) {
  const Plinth& plinth = campaign.state().of(campaign.state().offer.plinth);
  const Sentry& sentry = plinth.sentry.value();
  const std::int32_t level = sentry.level - sentry.boons_owed() + 1;
  draw_headline(easel,
                fmt::format("{} Reaches Level {}", title_of(campaign.card(sentry.card)), level),
                place_text(campaign, plinth.x), 50);
  if (!easel.compact()) {
    FieldPlan(easel, campaign).draw(plinth);
  }
}

}  // namespace

void draw_offer_screen(const Easel& easel, const CampaignView& campaign) {
  const Offer& offer = campaign.state().offer;
  draw_embers(easel, ink::gold);
  if (!offer.boons.empty()) {
    draw_level_up(easel, campaign);
  } else if (offer.lore > 0) {
    draw_crest(easel, "climb");
    draw_headline(easel, "At the Top of the Ladder",
                  "The eight left their things here. Take one card, or read their notes.", 102);
  } else if (!offer.cards.empty()) {
    draw_crest(easel, "sunrise");
    draw_headline(easel, "The Spoils of Dawn", "Add one card to your deck, or travel light.", 102);
  } else if (!offer.relics.empty()) {
    draw_crest(easel, "boss");
    draw_headline(easel, offer.size() > 1 ? "Choose a Relic" : "A Relic",
                  fmt::format("{} left {} behind. A relic is yours for the rest of the run.",
                              title_of(campaign.boss()), offer.size() > 1 ? "these" : "this"),
                  102);
  }
}

}  // namespace cataclysm::ui
