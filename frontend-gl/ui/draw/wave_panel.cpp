#include <algorithm>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/field.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"
#include "view/game_view.hpp"

namespace cataclysm::ui {
namespace {

using art::Subject;

constexpr glm::vec2 warning_size{440, 70};

// The clock starts only once the last raider is in.
void draw_clock(const Field& field) {
  const Easel& easel = field.easel;
  const Rect& panel = field.plan.wave;
  const bool to_sunrise = field.plan.campaign.in_last_wave();
  if (to_sunrise) {
    draw_emblem(easel, Subject::symbol, "sunrise", panel.from_right(22), 26);
  } else {
    draw_icon(easel, art::Icon::moon, panel.from_right(22), 24);
  }
  const glm::vec2 right = panel.from_right(42);
  if (const std::int32_t waiting = easel.state().raid.waiting; waiting > 0) {
    easel.canvas.text(fmt::format("{} yet to come", waiting), right,
                      type::figure.in(ink::mist).flush_right());
    return;
  }
  const std::int32_t ticks = easel.state().campaign.wave.time_left.raw();
  const float width = easel.canvas.text(clock_text(ticks + ticks_per_second - 1), right,
                                        type::figure.sized(17).in(ink::gilt).flush_right());
  easel.canvas.text(to_sunrise ? "Sunrise in" : "Lull in", right - glm::vec2(width + 7, 0),
                    type::label.in(ink::mist).flush_right());
}

void draw_boss_bar(const Field& field, const RaiderView& boss) {
  const Easel& easel = field.easel;
  Canvas& canvas = easel.canvas;
  const Rect& panel = field.plan.boss;
  draw_glass(canvas, panel);
  canvas.glow(Rect::square(panel.from_left(26), 60), ink::blood.faded(0.7F));
  draw_raider(easel, boss.kind, Rect::square(panel.from_left(26), 40), Side::left);

  const Rect bar{panel.left + 52, panel.top + 26, panel.width - 64, 11};
  const float y = panel.top + 14;
  canvas.text(title_of(field.plan.campaign.boss()), {bar.left, y},
              type::heading.sized(19).within(bar.width - 100));
  canvas.text(fmt::format("{} / {}", holding_text(Resource::life, to_double(boss.hp)),
                          holding_text(Resource::life, to_double(boss.max_hp))),
              {bar.right(), y}, type::figure.sized(12).flush_right());
  canvas.box(bar, ink::night, {.radius = 4});
  canvas.box(bar.grown(-1).left_part(view::to_float(boss.hp) / view::to_float(boss.max_hp)),
             {ink::rose, ink::blood}, {.radius = 3});
  canvas.box(bar, ink::gold.faded(0.5F), {.radius = 4, .stroke = 1});
}

std::string answer_to(const CampaignRules::Boss& boss, const BossFight& fight) {
  switch (boss.mechanic) {
    case Mechanic::quake:
      return "Jump as it lands!";
    case Mechanic::meteor:
      return "Run from the mark!";
    case Mechanic::gaze:
      return fmt::format("Hit it with {}!", counted(boss.hits - fight.hits, "aimed spell"));
    case Mechanic::eclipse:
      break;
  }
  return "Run to the lit circle!";
}

}  // namespace

void draw_wave_panel(const Field& field) {
  const Easel& easel = field.easel;
  const Campaign& campaign = easel.state().campaign;
  const Rect& panel = field.plan.wave;
  draw_glass(easel.canvas, panel, panel.height / 2);
  draw_emblem(easel, Subject::symbol, "wave", panel.from_left(23), 25);
  easel.canvas.text(
      fmt::format("Wave {} of {}", campaign.wave.index + 1, field.plan.campaign.waves()),
      panel.from_left(43), type::label.sized(15));
  draw_clock(field);

  const std::optional<std::size_t> row = easel.state().raiders.row_of(campaign.boss.id);
  if (campaign.boss.fate == BossFate::fighting && row) {
    draw_boss_bar(field, easel.game.raider(*row));
  }
}

bool draw_boss_warning(const Field& field) {
  const Easel& easel = field.easel;
  const BossFight& fight = easel.state().campaign.boss;
  if (easel.state().phase != Phase::raid || fight.fate != BossFate::fighting ||
      fight.warning <= Duration{}) {
    return false;
  }
  Canvas& canvas = easel.canvas;
  const CampaignRules::Boss& boss = field.plan.campaign.boss();
  const Rect& area = field.plan.messages;
  const Rect sign = Rect::around(area.from_top(warning_size.y / 2 + 4),
                                 {std::min(warning_size.x, area.width), warning_size.y});
  canvas.plaque(sign, ink::blood.faded(0.5F + 0.4F * easel.motion.pulse(0.5F)), {.blur = 16});
  canvas.plaque(sign, {Color::hex(0x6a0f24), Color::hex(0x26060f)});
  canvas.plaque(sign, {ink::rose, ink::blood}, {.stroke = 2});
  canvas.text(answer_to(boss, fight), sign.from_top(24),
              type::label.sized(24).haloed(type::shadow).centred().within(sign.width - 60));

  const Rect row = Rect::around(sign.from_top(52), {sign.width - 90, 7});
  const Rect fuse{row.left + 62, row.top, row.width - 106, row.height};
  canvas.text(title_case(key_of(boss.mechanic)), row.from_left(0), type::label.in(ink::rose));
  canvas.text(fmt::format("{:.1f} s", to_double(fight.warning)), row.from_right(0),
              type::figure.flush_right());
  canvas.box(fuse, ink::night, {.radius = 3});
  canvas.box(fuse.left_part(view::to_float(fight.warning) / view::to_float(boss.warning)),
             inviting.face, {.radius = 3});
  return true;
}

}  // namespace cataclysm::ui
