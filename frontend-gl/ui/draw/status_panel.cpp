#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/hud.hpp"
#include "ui/draw/phrase.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

/// In the order of `bar_resources`. Each is dark enough to carry cream lettering.
constexpr std::array<Paint, bar_resources.size()> bar_paints{{
    life_paint,
    {Color::hex(0x4488f0), Color::hex(0x1c3494)},
    {Color::hex(0xc88c38), Color::hex(0x6c4016)},
    {Color::hex(0xa45cf4), Color::hex(0x50229c)},
}};

constexpr EnumArray<Phase, const char*> phase_names{
    {"Daylight", "Quiet night", "Raid", "The end", "Dusk", "Lull", "Dawn", "Shop"}};

bool is_practice(const Context& context) {
  return context.score && context.score->mode == profile::Mode::practice;
}

void draw_raid_progress(const Easel& easel, const glm::vec2& left, float width) {
  const State& state = easel.state();
  const auto to_banish = static_cast<std::int64_t>(state.raiders.size()) + state.raid.waiting;
  const std::string tally = fmt::format("  ·  {} left", counted(to_banish, "raider"));
  const float room = width - easel.canvas.width_of(tally, type::note);
  Phrase(easel)
      .words(title_case(easel.game.rules().of(state.raid.kind).name),
             type::note.in(ink::ember).within(room))
      .words(tally, type::note)
      .draw(left);
}

/// "ACT II · DROWNED GARDEN"
std::string heading_of(const CampaignRules::Map& map) {
  constexpr auto numerals = std::to_array<std::string_view>({"I", "II", "III", "IV", "V", "VI"});
  const auto index = static_cast<std::size_t>(map.act - 1);
  std::string heading =
      fmt::format("Act {} · {}",
                  index < numerals.size() ? std::string(numerals[index]) : std::to_string(map.act),
                  title_of(map));
  for (char& letter : heading) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  return heading;
}

std::string remark_on(const CampaignView& campaign, const State& state) {
  const std::int32_t nights_to_boss =
      campaign.rules().nights_per_act - campaign.rules().night_in_act(state.day);
  switch (state.phase) {
    case Phase::raid:
      return counted(static_cast<std::int64_t>(state.raiders.size()) + state.raid.waiting,
                     "raider") +
             " left";
    case Phase::dusk:
    case Phase::lull:
      return fmt::format("Wave {} of {} is next", state.campaign.wave.index + 1, campaign.waves());
    case Phase::day:
    case Phase::quiet:
      return nights_to_boss == 0 ? "The boss comes tonight"
                                 : fmt::format("Boss on night {}", state.day + nights_to_boss);
    default:
      return "";
  }
}

// At dawn the day has moved on, but the night that is over is still the one to name.
void draw_campaign_phase(const Easel& easel, const CampaignView& campaign, const Rect& row) {
  const State& state = easel.state();
  const bool is_past = state.phase == Phase::dawn || state.phase == Phase::shop;
  const std::int32_t nights = campaign.rules().nights();
  const TextStyle style = type::label.sized(easel.page().pick(14, 12.5F));
  draw_icon(easel, icon_of(state.phase), row.from_left(14), 32);

  const glm::vec2 left = row.from_left(37);
  Phrase(easel)
      .words(fmt::format("{} {} of {}  ·  ", state.phase == Phase::day ? "Day" : "Night",
                         std::min(state.day - (is_past ? 1 : 0), nights), nights),
             style)
      .words(phase_names[state.phase], style.in(state.phase == Phase::raid ? ink::rose : ink::gold))
      .draw(left - glm::vec2(0, 8));
  easel.canvas.text(remark_on(campaign, state), left + glm::vec2(0, 9), type::note);
  if (is_practice(easel.context) && !easel.compact()) {
    easel.canvas.text("Practice", {row.right(), left.y + 9}, type::note.flush_right());
  }
}

void draw_phase(const Easel& easel, const Rect& row) {
  constexpr EnumArray<Phase, const char*> remarks{
      {"A time for work", "No raiders tonight", "", "The run is over", "", "", "", ""}};
  const Phase phase = easel.state().phase;
  draw_icon(easel, icon_of(phase), row.from_left(14), 32);

  const glm::vec2 left = row.from_left(37);
  Phrase(easel)
      .words(fmt::format("Day {}  ·  ", easel.state().day), type::label.sized(14))
      .words(phase_names[phase],
             type::label.sized(14).in(phase == Phase::raid ? ink::rose : ink::gold))
      .draw(left - glm::vec2(0, 8));
  if (is_practice(easel.context) && !easel.compact()) {
    easel.canvas.text("Practice", {row.right(), left.y - 8}, type::note.flush_right());
  }
  if (phase == Phase::raid) {
    draw_raid_progress(easel, left + glm::vec2(0, 9), row.right() - left.x);
  } else {
    easel.canvas.text(remarks[phase], left + glm::vec2(0, 9), type::note);
  }
}

void draw_bar(const Easel& easel, Resource resource, const Rect& bar) {
  const Gauge& gauge = easel.motion.gauge(resource);
  const double limit = value_of(resource, limits_of(easel.game));
  draw_gauge(easel, gauge, bar,
             {limit, bar_paints.at(index_of(resource)), resource != Resource::mana});
  draw_bar_lettering(
      easel.canvas, bar, name_of(resource),
      fmt::format("{} / {}", holding_text(resource, gauge.value), holding_text(resource, limit)));
}

}  // namespace

void draw_status_panel(const Easel& easel) {
  const Rect& panel = easel.layout.status;
  const Page& page = easel.page();
  const Rect inside = panel.grown(-page.pick(12, 7));
  draw_glass(easel.canvas, panel);
  const std::optional<CampaignView> campaign = easel.game.campaign();
  if (!page.compact) {
    const std::string heading = campaign ? heading_of(campaign->map()) : "CATACLYSM TOWER";
    easel.canvas.text(heading, panel.from_top(18),
                      shrunk_to_fit(easel.canvas, heading, type::title.centred(), inside.width));
    draw_rule(easel.canvas, panel.from_top(33), inside.width, ink::gold.faded(0.5F));
  }
  const Rect row{inside.left, panel.top + page.pick(38, 4), inside.width, 34};
  if (campaign) {
    draw_campaign_phase(easel, *campaign, row);
  } else {
    draw_phase(easel, row);
  }

  constexpr float icon_column = 27;
  Rect bar{inside.left + icon_column, row.bottom() + page.pick(5, 2), inside.width - icon_column,
           18};
  for (const Resource resource : bar_resources) {
    draw_icon(easel, icon_of(resource), bar.from_left(10 - icon_column), page.pick(22, 20));
    draw_bar(easel, resource, bar);
    bar.top += page.pick(22, 20);
  }
}

}  // namespace cataclysm::ui
