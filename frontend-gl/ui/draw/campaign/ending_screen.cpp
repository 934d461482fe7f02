#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/backdrop.hpp"
#include "ui/draw/campaign/exhibits.hpp"
#include "ui/draw/campaign/screens.hpp"
#include "ui/draw/card_face.hpp"
#include "ui/draw/screens.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

constexpr float heading_height = 34;

struct Ending {
  std::string_view scene;
  std::string_view title;
  Color light;
  Color veil;
};

Ending ending_of(Outcome outcome) {
  if (outcome == Outcome::dominant_win) {
    return {"dominant_win", "A Dominant Win", ink::gold, Color::hex(0x2c1a3c)};
  }
  if (outcome == Outcome::narrow_win) {
    return {"narrow_win", "A Narrow Win", ink::ember, Color::hex(0x1e0f42)};
  }
  return {"crushing_loss", "A Crushing Loss", ink::blood, Color::hex(0x260818)};
}

std::string epitaph_of(const State& state, const CampaignView& campaign) {
  const std::string hero = title_of(campaign.hero());
  const std::string day = day_in_words(state.day);
  switch (state.outcome) {
    case Outcome::dominant_win:
      return hero + " sealed the rift, and never faltered in the last act.";
    case Outcome::narrow_win:
      return hero + " sealed the rift, though the last act drove Life or the tower below half.";
    case Outcome::tower:
      return fmt::format("{} saw the tower fall, on the night of {}.", hero, day);
    case Outcome::sanity:
      return fmt::format("{} forgot why the tower mattered, on the night of {}.", hero, day);
    default:
      return fmt::format("{} fell before the tower, on the night of {}.", hero, day);
  }
}

void draw_totals(const Easel& easel, const Rect& room) {
  const Story& story = easel.state().campaign.story;
  const std::array<std::pair<std::string_view, std::int32_t>, 3> totals{
      {{"BANISHED", easel.state().banished},
       {"BOSSES FELLED", story.bosses_banished},
       {"WARDED OFF", story.absorbed}}};
  Rect cell = room.left_part(1.F / totals.size());
  for (const auto& [caption, count] : totals) {
    easel.canvas.text(figure_text(count), cell.from_top(14),
                      type::figure.sized(26).in(ink::gilt).centred());
    easel.canvas.text(caption, cell.from_top(38), type::caption.centred().within(cell.width - 8));
    cell.left += cell.width;
  }
}

/// Returns the room under the heading.
Rect draw_chart_pane(const Easel& easel, const Rect& pane, std::string_view heading,
                     std::string_view aside) {
  draw_glass(easel.canvas, pane);
  easel.canvas.text(heading, {pane.left + 16, pane.top + 19}, type::caption.in(ink::gold));
  easel.canvas.text(aside, {pane.right() - 16, pane.top + 19}, type::note.flush_right());
  return {pane.left + 16, pane.top + heading_height, pane.width - 32,
          pane.height - heading_height - 10};
}

/// Draws its emblem, and returns its colour.
Color draw_source(const Easel& easel, DamageSource source, const glm::vec2& centre, float side) {
  if (is_spell(source)) {
    constexpr EnumArray<DamageSource, art::Icon> icons{
        {art::Icon::ember_bolt, art::Icon::moon_ward, art::Icon::void_lance}};
    draw_icon(easel, icons[source], centre, side);
    return source == DamageSource::ember_bolt ? ink::ember : ink::arcane;
  }
  const std::optional<Family> family = from_key<Family>(key_of(source));
  draw_emblem(easel, family ? Subject::family : Subject::relic, key_of(source), centre, side);
  return family ? color_of(*family) : ink::gold;
}

void draw_damage(const Easel& easel, const Rect& pane) {
  std::vector<std::pair<double, DamageSource>> dealt;
  double total = 0;
  for (const DamageSource source : all_of<DamageSource>()) {
    if (const double damage = easel.state().campaign.story.damage[source]; damage > 0) {
      dealt.emplace_back(damage, source);
      total += damage;
    }
  }
  std::sort(dealt.rbegin(), dealt.rend());
  Rect row = draw_chart_pane(easel, pane, "DAMAGE BY SOURCE", figure_text(total) + " in all");
  if (dealt.empty()) {
    draw_passage(easel.canvas, "Not a blow was struck.", row, type::story.sized(20).in(ink::mist));
    return;
  }
  row.height = std::min(row.height / static_cast<float>(dealt.size()), 34.F);
  for (const auto& [damage, source] : dealt) {
    const Color color = draw_source(easel, source, row.from_left(12), std::min(row.height, 26.F));
    const bool is_family = from_key<Family>(key_of(source)).has_value();
    easel.canvas.text(title_case(key_of(source)) + (is_family ? " sentries" : ""),
                      row.from_left(32), type::note.sized(13).in(ink::cream));
    const Rect track{row.left + 148, row.centre().y - 5, row.width - 240, 10};
    const float share = std::max(static_cast<float>(damage / dealt.front().first), 0.02F);
    easel.canvas.box(track, ink::night.faded(0.7F), {.radius = 3});
    easel.canvas.box(track.left_part(share),
                     {mix(color, ink::night, 0.35F), color, Gradient::across}, {.radius = 3});
    easel.canvas.text(figure_text(damage), row.from_right(44), type::figure.flush_right());
    easel.canvas.text(fmt::format("{:.0f}%", 100 * damage / total), row.from_right(0),
                      type::figure.in(ink::mist).flush_right());
    row.top += row.height;
  }
}

void draw_night(const Easel& easel, const Rect& column, double tower, double highest) {
  constexpr float least_for_figure = 25;
  const bool low = 2 * tower < to_double(easel.game.max().tower);
  const float height = std::max(column.height * static_cast<float>(tower / highest), 2.F);
  const Rect bar{column.left, column.bottom() - height, column.width, height};
  const Color color = low ? ink::blood : ink::gold;
  easel.canvas.box(bar, {color, mix(color, ink::night, 0.55F)}, {.radius = 2});
  if (column.width * 1.4F >= least_for_figure) {
    easel.canvas.text(holding_text(Resource::tower, tower), bar.from_top(-8),
                      type::label.sized(11).centred().within(column.width * 1.35F));
  }
}

// Nights that were never reached keep their places, to show how far there was to go.
void draw_nights(const Easel& easel, const CampaignView& campaign, const Rect& pane) {
  constexpr float least_for_number = 16;
  const CampaignRules& rules = campaign.rules();
  const auto& nights = campaign.state().story.nights;
  const Rect room = draw_chart_pane(easel, pane, "THE TOWER, NIGHT BY NIGHT", "Red is below half");
  const std::int32_t first = (rules.first_act - 1) * rules.nights_per_act + 1;
  const float pitch = room.width / static_cast<float>(rules.nights() - first + 1);
  double highest = to_double(easel.game.max().tower);
  for (const NightRecord& night : nights) {
    highest = std::max(highest, to_double(night.tower));
  }
  for (std::int32_t day = first; day <= rules.nights(); ++day) {
    const auto index = static_cast<std::size_t>(day - first);
    const float x = room.left + (static_cast<float>(index) + 0.5F) * pitch;
    const float width = std::min(pitch * 0.72F, 44.F);
    const Rect column{x - width / 2, room.top + 16, width, room.height - 38};
    easel.canvas.box(column, ink::night.faded(0.45F), {.radius = 2});
    if (index < nights.size()) {
      draw_night(easel, column, to_double(nights[index].tower), highest);
    }
    const glm::vec2 foot(x, room.bottom() - 9);
    if (rules.is_boss_night(day)) {
      draw_emblem(easel, Subject::symbol, "boss", foot, 21, index < nights.size() ? 1 : 0);
    } else if (pitch >= least_for_number) {
      easel.canvas.text(std::to_string(day), foot, type::note.centred());
    }
  }
}

/// The picture, the title and what sums the run up.
void draw_verdict(const Sheet& sheet, const Easel& easel, const Ending& ending) {
  const Page& page = sheet.page;
  const Rect top = sheet.band(page.pick(20, 8), page.pick(232, 120));
  const Rect picture{top.left, top.top, top.height * 2.4F, top.height};
  const Rect words{picture.right() + 20, top.top, top.right() - picture.right() - 20, top.height};
  draw_scene(easel, ending.scene, picture, ending.light);
  easel.canvas.text(ending.title, words.from_top(page.pick(22, 18)),
                    type::heading.sized(page.pick(48, 38))
                        .centred()
                        .haloed({.color = ending.light.faded(0.7F), .blur = 16}));
  draw_passage(easel.canvas, epitaph_of(easel.state(), sheet.campaign),
               Rect::around(words.from_top(page.pick(76, 64)), {words.width, 48}),
               type::story.sized(20));
  const Rect row = page.compact ? Rect{top.left, top.bottom() + 8, 372, 48}
                                : Rect{words.left, words.top + 110, words.width, 48};
  draw_totals(easel, row);
  draw_mode_and_seed(easel, page.compact ? row.from_right(-132) : words.from_top(178));
  easel.canvas.text(standing_of(easel.context), words.from_top(page.pick(203, 102)),
                    type::label.sized(14).in(ink::cream).centred().within(words.width));
}

}  // namespace

void draw_ending_screen(const Easel& easel, const CampaignView& campaign) {
  const Sheet sheet{easel.context, easel.game, campaign, easel.layout.page};
  const Ending ending = ending_of(easel.state().outcome);
  draw_veil(easel, ending.veil.faded(0.95F), mix(ending.veil, ink::night, 0.6F).faded(0.8F));
  draw_embers(easel, ending.light);

  draw_verdict(sheet, easel, ending);

  const Page& page = sheet.page;
  const float gap = page.pick(12, 6);
  Rect pane = sheet.band(page.pick(248, 182), page.pick(final_deck_top - gap, 342));
  pane.width = (pane.width - gap) / 2;
  draw_damage(easel, pane);
  draw_nights(easel, campaign, pane.moved({pane.width + gap, 0}));
  if (!page.compact) {
    draw_chart_pane(easel, sheet.band(final_deck_top, final_deck_bottom), "THE FINAL DECK",
                    counted(static_cast<std::int64_t>(campaign.state().deck.size()), "card"));
  }
}

}  // namespace cataclysm::ui
