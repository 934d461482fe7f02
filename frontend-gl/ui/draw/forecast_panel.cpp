#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ui/draw/field.hpp"
#include "ui/draw/widgets.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

constexpr float heading_middle = 15;
constexpr float past_opacity = 0.35F;

float opacity_of(const Field& field, std::size_t wave) {
  return std::cmp_less(wave, field.plan.campaign.state().wave.index) ? past_opacity : 1;
}

void draw_heading(const Field& field) {
  Canvas& canvas = field.easel.canvas;
  const Rect& panel = field.plan.forecast;
  const float y = panel.top + heading_middle;
  if (field.plan.compact && !field.plan.waves.empty()) {
    canvas.text(fmt::format("Wave {} of {}", field.plan.waves.front().wave + 1,
                            field.plan.campaign.waves()),
                {panel.centre().x, y}, type::label.in(ink::gold).centred());
  } else {
    canvas.text("FORECAST", {panel.centre().x, y}, type::title.sized(15).centred());
  }
  if (!field.plan.waves.empty()) {
    canvas.text("From the left", {panel.left + 14, y}, type::note);
    canvas.text("From the right", {panel.right() - 14, y}, type::note.flush_right());
  }
}

void draw_hidden(const Field& field) {
  const Rect& panel = field.plan.forecast;
  const std::string words =
      fmt::format("Hidden. Wave {} of {} comes unseen.", field.plan.campaign.state().wave.index + 1,
                  field.plan.campaign.waves());
  const TextStyle style = type::label.sized(14).in(ink::lilac);
  const glm::vec2 left =
      panel.from_top(47) - glm::vec2(field.easel.canvas.width_of(words, style) / 2 - 18, 0);
  draw_emblem(field.easel, Subject::symbol, "forecast_hidden", left - glm::vec2(22, 0), 30);
  field.easel.canvas.text(words, left, style);
}

void draw_row(const Field& field, const WaveRow& row) {
  Canvas& canvas = field.easel.canvas;
  const std::size_t wave = row.wave;
  const bool is_next = std::cmp_equal(wave, field.plan.campaign.state().wave.index);
  const Canvas::Fade fade(canvas, opacity_of(field, wave));
  const Rect band = row.rect.grown(-1);
  canvas.box(band, is_next ? ink::ember.faded(0.2F) : ink::arcane.faded(0.1F), {.radius = 6});
  if (is_next) {
    canvas.box(band, ink::gold.faded(0.7F), {.radius = 6, .stroke = 1});
    canvas.circle(row.middle, 11, inviting.face);
  } else {
    draw_medallion(canvas, row.middle, 11, ink::ash);
  }
  if (const Spot& turner = field.plan.next_wave; !turner.name.empty()) {
    draw_highlight(field.easel, turner.name, turner.rect.grown(-2), 6);
    canvas.dart(Rect::around(row.middle + glm::vec2(0, 17), {12, 7}), ink::gold, {.turn = 0.5F});
  }
  canvas.text(std::to_string(wave + 1), row.middle,
              type::figure.centred().in(is_next ? inviting.lettering : ink::cream));
}

// Each group faces the tower, with its count and its trait behind it.
void draw_group(const Field& field, const GroupSpot& spot) {
  const Easel& easel = field.easel;
  const Canvas::Fade fade(easel.canvas, opacity_of(field, spot.wave));
  const Rect& rect = spot.rect;
  const bool from_left = spot.group.side == Side::left;
  const auto behind = [&](float inward) {
    return from_left ? rect.from_right(inward) : rect.from_left(inward);
  };
  if (spot.boss) {
    easel.canvas.glow(Rect::around(rect.centre(), rect.size() * 1.2F), ink::blood.faded(0.8F));
  }
  easel.canvas.box(rect.grown(-2), ink::lilac.faded(0.13F), {.radius = 6});
  draw_highlight(easel, spot.name, rect.grown(-1), 6);

  const float figure = std::min(rect.height - 1, rect.width * 0.5F);
  draw_raider(easel, spot.group.kind, Rect::square(behind(figure / 2 + 2), figure),
              spot.group.side);
  const glm::vec2 words = behind((figure + rect.width) / 2 - 2);
  if (spot.boss) {
    draw_emblem(easel, Subject::symbol, "boss", words, 26);
    return;
  }
  const float shift = spot.group.trait ? rect.height * 0.23F : 0;
  easel.canvas.text(
      fmt::format("×{}", spot.group.count), words + glm::vec2(0, shift),
      type::label.sized(spot.group.trait ? 13 : 15).centred().within(rect.width - figure - 4));
  if (spot.group.trait) {
    draw_emblem(easel, Subject::trait, field.plan.campaign.rules().of(*spot.group.trait).name,
                words - glm::vec2(0, shift - 1), std::min(rect.height / 2, 20.F));
  }
}

}  // namespace

void draw_raider(const Easel& easel, RaiderKind kind, const Rect& rect, Side side) {
  const art::Frame& frame = easel.atlas.portrait(art::figure_for(easel.game.rules().of(kind)));
  const glm::vec2 size = frame.high - frame.low;
  render::TextureRegion region = frame.region;
  if (side == Side::right) {
    std::swap(region.min.x, region.max.x);
  }
  easel.canvas.picture(
      Rect::around(rect.centre(), size * std::min(rect.width / size.x, rect.height / size.y)),
      easel.atlas.texture(), region);
}

void draw_forecast(const Field& field) {
  draw_glass(field.easel.canvas, field.plan.forecast);
  draw_heading(field);
  if (field.plan.campaign.forecast_is_hidden()) {
    draw_hidden(field);
  }
  for (const WaveRow& row : field.plan.waves) {
    draw_row(field, row);
  }
  for (const GroupSpot& spot : field.plan.groups) {
    draw_group(field, spot);
  }
}

}  // namespace cataclysm::ui
