#include "ui/announcements.hpp"

#include <utility>
#include <variant>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/field/tidings.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

std::string raid_title(std::string_view event) {
  if (event == "villagers") {
    return "The Villagers March";
  }
  if (event == "rogues") {
    return "Rogues in the Dark";
  }
  return event == "void" ? "The Void Opens" : title_case(event);
}

/// `game` has already had the gain.
std::vector<Amount> gains_of(const Bundle& gain, const Game& game) {
  std::vector<Amount> gains = amounts_of(gain);
  for (Amount& amount : gains) {
    const double limit = value_of(amount.resource, limits_of(game));
    amount.fills = limit > 0 && value_of(amount.resource, holdings_of(game.state())) >= limit;
  }
  return gains;
}

Message day_banner(std::int32_t day, std::string detail) {
  return {.topic = Topic::phase,
          .text = day_in_words(day),
          .icon = art::Icon::sun,
          .detail = std::move(detail)};
}

Message quiet_banner(const Game& game) {
  return {.topic = Topic::phase,
          .text = "Quiet night",
          .icon = art::Icon::moon,
          .detail = "No one comes. Work by moonlight",
          .gains = gains_of({.sanity = game.rules().night.quiet_sanity}, game)};
}

Message raid_banner(const Game& game, RaidKind kind) {
  const Raid& raid = game.state().raid;
  return {.topic = Topic::phase,
          .text = raid_title(game.rules().of(kind).name),
          .icon = art::Icon::raid,
          .detail = fmt::format("Night falls  ·  {}  ·  −{} Mind",
                                counted(raid.entered + raid.waiting, "raider"),
                                figure_text(to_double(game.raid_sanity_loss())))};
}

/// Gives the message, if any, for an event.
struct Crier {
  using Told = std::optional<Message>;

  const Game& game;

  std::string_view name(Spell spell) const {
    return label_of(button_of(spell), game.state().phase);
  }

  Told operator()(const NightFell& night) const {
    if (night.raid && game.campaign()) {
      return Message{.topic = Topic::deed,
                     .text = "Dusk falls, and wears at your Mind",
                     .icon = art::Icon::mind};
    }
    return night.raid ? raid_banner(game, *night.raid) : quiet_banner(game);
  }

  Told operator()(const Dawned& dawn) const {
    const std::vector<Amount> gifts = gains_of(dawn.gifts, game);
    Message banner = day_banner(dawn.day, gifts.empty() ? "Dawn breaks" : "Dawn brings");
    banner.gains = gifts;
    if (game.campaign() && game.state().tower.ward > Points{}) {
      banner.detail.insert(0, "Ward fades  ·  ");
    }
    return banner;
  }

  Told operator()(const WorkDone& done) const {
    constexpr EnumArray<Work, const char*> deeds{
        {"Potion brewed", "Spell researched", "Tower rebuilt", "Wards raised", "Sanity anchored"}};
    return Message{
        .topic = Topic::deed, .text = deeds[done.work], .gains = gains_of(done.terms.gain, game)};
  }

  Told operator()(const PotionDrunk& /*drunk*/) const {
    return Message{.topic = Topic::deed,
                   .text = "Potion drunk",
                   .gains = gains_of(game.potion_effect(), game)};
  }

  Told operator()(const SpellUnlocked& unlocked) const {
    return Message{.topic = Topic::unlock,
                   .text = fmt::format("{} unlocked", name(unlocked.spell)),
                   .icon = icon_of(unlocked.spell)};
  }

  Told operator()(const SpellCast& cast) const {
    return Message{
        .topic = Topic::cast, .text = std::string(name(cast.spell)), .icon = icon_of(cast.spell)};
  }

  Told operator()(const Refused& refused) const {
    // The dock shows a cooldown, and the defeat screen that the run is over.
    if (refused.reason == Refusal::cooling_down || refused.reason == Refusal::run_over) {
      return std::nullopt;
    }
    return Message{.topic = Topic::refusal, .text = std::string(explain(refused.reason))};
  }

  Told operator()(const auto& /*other*/) const { return std::nullopt; }
};

}  // namespace

std::optional<Message> announcement_of(const Event& event, const Game& game) {
  const std::optional<Message> message = std::visit(Crier{game}, event);
  return !message && game.campaign() ? tidings_of(event, game) : message;
}

std::optional<Message> opening_banner(const Game& game) {
  const State& state = game.state();
  const std::optional<CampaignView> campaign = game.campaign();
  if (campaign && state.phase == Phase::day && campaign->rules().night_in_act(state.day) == 1) {
    return map_banner(*campaign);
  }
  if (state.phase == Phase::day) {
    return day_banner(state.day, "Make ready before night falls");
  }
  if (state.phase == Phase::quiet) {
    return quiet_banner(game);
  }
  if (state.phase == Phase::raid && state.raid.entered == 0 && !campaign) {
    return raid_banner(game, state.raid.kind);
  }
  return std::nullopt;
}

}  // namespace cataclysm::ui
