#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ui/field/placing.hpp"

namespace cataclysm::ui::placing {
namespace {

constexpr float forecast_heading = 28;
constexpr float widest_group = 80;
constexpr float roomy_wave_badge = 34;

void place_wave_row(FieldPlan& plan, const Wave& wave, std::size_t index, const Rect& row) {
  const float wave_badge = plan.compact ? fingertip : roomy_wave_badge;
  std::vector<GroupSpot> groups;
  groups.reserve(wave.groups.size() + 1);
  if (wave.boss) {
    const RaiderKind kind = plan.campaign.rules().of(*wave.boss).raider;
    groups.push_back({{}, index, {.kind = kind, .side = wave.boss_side, .count = 1}, wave.boss});
  }
  for (const WaveGroup& group : wave.groups) {
    groups.push_back({{}, index, group});
  }
  const auto on_left =
      static_cast<float>(std::count_if(groups.begin(), groups.end(), [](const auto& spot) {
        return spot.group.side == Side::left;
      }));
  const float width =
      std::min(widest_group, (row.width - wave_badge) / std::max(count_of(groups), 1.F));
  const float least = row.left + on_left * width + wave_badge / 2;
  const float most = row.right() - (count_of(groups) - on_left) * width - wave_badge / 2;
  const float middle = std::max(least, std::min(row.centre().x, most));
  plan.waves.push_back({index, row, {middle, row.centre().y}});

  EnumArray<Side, float> next{{middle - wave_badge / 2 - width, middle + wave_badge / 2}};
  for (GroupSpot& spot : groups) {
    spot.name = fmt::format("Raiders {}", plan.groups.size() + 1);
    spot.rect = {next[spot.group.side], row.top, width, row.height};
    next[spot.group.side] += spot.group.side == Side::left ? -width : width;
    plan.groups.push_back(std::move(spot));
  }
}

float most_from_one_side(const Forecast& forecast) {
  float most = 0;
  for (const Wave& wave : forecast) {
    EnumArray<Side, float> groups{};
    groups[wave.boss_side] = wave.boss ? 1 : 0;
    for (const WaveGroup& group : wave.groups) {
      most = std::max(most, ++groups[group.side]);
    }
  }
  return most;
}

void place_roomy_forecast(FieldPlan& plan, const Layout& layout) {
  const Forecast forecast = plan.campaign.forecast();
  const float rows = std::max(count_of(forecast), 1.F);
  const float row_height = std::min(40.F, 138 / rows);
  const float width = 2 * (most_from_one_side(forecast) * widest_group + gap) + roomy_wave_badge;
  plan.forecast = top_panel(
      layout, margin, {std::max(width, wave_size.x), forecast_heading + rows * row_height + gap});
  Rect row{plan.forecast.left + gap, margin + forecast_heading, plan.forecast.width - 2 * gap,
           row_height};
  for (const Wave& wave : forecast) {
    place_wave_row(plan, wave, plan.waves.size(), row);
    row.top += row_height;
  }
}

/// It opens on the next wave, and the lobby's page turns it.
void place_compact_forecast(FieldPlan& plan, const Context& context, const Layout& layout) {
  const Forecast forecast = plan.campaign.forecast();
  const Rect& room = layout.messages;
  plan.forecast = {room.left, room.top, room.width, forecast_heading + fingertip + 4};
  const auto next = static_cast<std::size_t>(plan.campaign.state().wave.index);
  if (next >= forecast.size()) {
    return;
  }
  const std::size_t shown = next + context.lobby.page % (forecast.size() - next);
  place_wave_row(plan, forecast[shown], shown,
                 {room.left + 4, room.top + forecast_heading, room.width - 8, fingertip});
  if (next + 1 < forecast.size()) {
    plan.next_wave = {"Next wave", Rect::square(plan.waves.front().middle, fingertip)};
  }
}

}  // namespace

void place_forecast(FieldPlan& plan, const Context& context, const Layout& layout) {
  if (plan.compact) {
    place_compact_forecast(plan, context, layout);
  } else {
    place_roomy_forecast(plan, layout);
  }
}

}  // namespace cataclysm::ui::placing
