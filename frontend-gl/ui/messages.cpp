#include "ui/messages.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "ui/buttons.hpp"
#include "ui/field/plan.hpp"
#include "ui/field/tidings.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr float fade_in_seconds = 0.15F;
constexpr float fade_out_seconds = 0.5F;

float seconds_shown(Topic topic) {
  switch (topic) {
    case Topic::phase:
    case Topic::unlock:
      return 4.5F;
    case Topic::deed:
    case Topic::refusal:
      return 2.4F;
    case Topic::cast:
    case Topic::omen:
      // Long enough to stay lit between the casts of a wizard who waits for mana.
      return 1.6F;
  }
  return 0;
}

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
struct Narrator {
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

float Message::opacity() const {
  return std::clamp(std::min(age / fade_in_seconds, left / fade_out_seconds), 0.F, 1.F);
}

Chance raid_chance_tonight(const Game& game) {
  const std::optional<CampaignView> campaign = game.campaign();
  const bool is_boss_night = campaign && campaign->rules().is_boss_night(game.state().day);
  return is_boss_night ? Chance::whole(1) : game.rules().night.raid_chance;
}

bool raid_would_end_run(const Game& game) {
  return game.state().phase == Phase::day && raid_chance_tonight(game) > Chance{} &&
         game.state().wizard.sanity <= game.raid_sanity_loss();
}

void Messages::reset(const Game& game) {
  *this = {};
  const State& state = game.state();
  const std::optional<CampaignView> campaign = game.campaign();
  if (campaign && state.phase == Phase::day && campaign->rules().night_in_act(state.day) == 1) {
    post(map_banner(*campaign));
  } else if (state.phase == Phase::day) {
    post(day_banner(state.day, "Make ready before night falls"));
  } else if (state.phase == Phase::quiet) {
    post(quiet_banner(game));
  } else if (state.phase == Phase::raid && state.raid.entered == 0 && !campaign) {
    post(raid_banner(game, state.raid.kind));
  }
}

void Messages::update(const Game& game, std::span<const Event> events, float seconds) {
  pass_time(seconds);
  for (const Event& event : events) {
    std::optional<Message> message = std::visit(Narrator{game}, event);
    if (!message && game.campaign()) {
      message = tidings_of(event, game);
    }
    if (message) {
      post(std::move(*message));
    }
    if (std::holds_alternative<LullBegan>(event)) {
      withdraw(Topic::cast);
      withdraw(Topic::refusal);
    }
  }
  if (is_inside_tower(game.state().phase)) {
    *this = {};
  }
  // The forecast heads a turn.
  if (is_turn(game.state())) {
    banner_.reset();
  }
  if (raid_would_end_run(game)) {
    post({.topic = Topic::omen,
          .text = "A raid tonight would break your mind",
          .icon = art::Icon::mind});
  } else {
    withdraw(Topic::omen);
  }
}

void Messages::pass_time(float seconds) {
  const auto expires = [seconds](Message& message) {
    message.age += seconds;
    message.left -= seconds;
    return message.left <= 0;
  };
  if (banner_ && expires(*banner_)) {
    banner_.reset();
  }
  for (auto notice = notices_.begin(); notice != notices_.end();) {
    notice = expires(*notice) ? notices_.erase(notice) : notice + 1;
  }
}

void Messages::post(Message message) {
  message.left = seconds_shown(message.topic);
  if (message.topic == Topic::phase) {
    banner_ = std::move(message);
    withdraw(Topic::cast);
    withdraw(Topic::refusal);
    return;
  }
  for (Message& notice : notices_) {
    if (notice.topic == message.topic) {
      message.age = notice.age;
      notice = std::move(message);
      return;
    }
  }
  if (notices_.size() == max_notices) {
    notices_.erase(notices_.begin() + (notices_.front().topic == Topic::omen ? 1 : 0));
  }
  notices_.push_back(std::move(message));
}

void Messages::withdraw(Topic topic) {
  std::erase_if(notices_, [topic](const Message& notice) { return notice.topic == topic; });
}

}  // namespace cataclysm::ui
