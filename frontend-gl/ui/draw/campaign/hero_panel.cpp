#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/campaign/panels.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float hero_padding = 16;

void draw_portrait(const Easel& easel, std::string_view hero, const Rect& room, bool chosen) {
  const art::Frame& frame = easel.atlas.portrait(art::hero_figure(hero));
  const glm::vec2 extent = frame.high - frame.low;
  const float scale = room.height / extent.y;
  const glm::vec2 feet(room.centre().x, room.bottom() + frame.low.y * scale);
  const Color light = chosen ? ink::ember : ink::arcane;
  easel.canvas.glow(Rect::square(room.centre(), room.height * 1.5F), light.faded(0.4F));
  draw_sigil(easel, room.centre(), room.height * 0.42F, 16,
             mix(light, ink::cream, 0.4F).faded(0.5F));
  easel.canvas.glow(Rect::around(feet, {170, 26}), ink::night);
  easel.canvas.picture({feet.x + frame.low.x * scale, room.top, extent.x * scale, room.height},
                       easel.atlas.texture(), frame.region, chosen ? 1 : 0.7F);
}

void draw_hero_bars(const Easel& easel, const Game& hero, const glm::vec2& centre) {
  const Rules::Max max = hero.max();
  Phrase bars(easel);
  const auto add_bar = [&bars](art::Icon icon, double start, double most) {
    bars.gap(9).icon(icon, 22).gap(4).words(figure_text(start), type::figure.sized(15));
    if (start < most) {
      bars.words(" / " + figure_text(most), type::figure.sized(12).in(ink::mist));
    }
    bars.gap(9);
  };
  const State& start = hero.state();
  add_bar(art::Icon::life, to_double(start.wizard.life), to_double(max.life));
  add_bar(art::Icon::mana, to_double(start.wizard.mana), to_double(max.mana));
  add_bar(art::Icon::tower, to_double(start.tower.integrity), to_double(max.tower));
  bars.draw_centred(centre);
}

/// The portrait, the story and the rules side by side.
void draw_hero_across(const Easel& easel, const Rect& rect, const Game& hero) {
  Canvas& canvas = easel.canvas;
  const CampaignRules::Hero& rules = hero.campaign().value().hero();
  const auto part = [&rect](float left, float top, float bottom) {
    return Rect{rect.left + left, rect.top + top, 280, bottom - top};
  };
  draw_glass(canvas, rect, 14);
  draw_portrait(easel, rules.name, {rect.left + 8, rect.top + 6, 190, rect.height - 14}, true);
  draw_passage(canvas, rules.story, part(200, 12, 146), type::story.sized(20));
  draw_hero_bars(easel, hero, part(200, 146, 186).centre());
  draw_rules(canvas, rules_text(rules.power, Holder::run), part(496, 8, 94), 14,
             canvas::Align::centre);
  draw_rule(canvas, part(496, 98, 98).centre(), 280, ink::gold.faded(0.5F));
  draw_passage(canvas, title_of(rules.passive), part(496, 102, 128), type::heading.sized(21));
  draw_rules(canvas, rules_text(rules.passive.power, Holder::run), part(496, 128, 190), 14,
             canvas::Align::centre);
}

}  // namespace

void draw_hero(const Easel& easel, const Widget& widget, const Game& hero) {
  if (easel.compact()) {
    draw_hero_across(easel, widget.rect, hero);
    return;
  }
  Canvas& canvas = easel.canvas;
  const Rect& rect = widget.rect;
  const CampaignRules::Hero& rules = hero.campaign().value().hero();
  const auto band = [&rect](float top, float bottom) {
    return Rect{rect.left + hero_padding, rect.top + top, rect.width - 2 * hero_padding,
                bottom - top};
  };
  draw_pane(easel, widget, 14);
  draw_portrait(easel, rules.name, band(8, 188), widget.lit);
  draw_passage(canvas, title_of(rules), band(188, 220), type::heading.sized(27));
  draw_passage(canvas, rules.story, band(220, 278), type::story.sized(16.5F));
  draw_hero_bars(easel, hero, rect.from_top(294));
  draw_rules(canvas, rules_text(rules.power, Holder::run), band(308, 356), 12.5F,
             canvas::Align::centre);

  draw_rule(canvas, rect.from_top(358), rect.width - 2 * hero_padding, ink::gold.faded(0.5F));
  draw_passage(canvas, title_of(rules.passive), band(360, 382), type::heading.sized(19));
  draw_rules(canvas, rules_text(rules.passive.power, Holder::run), band(381, 415), 12.5F,
             canvas::Align::centre);
}

}  // namespace cataclysm::ui
