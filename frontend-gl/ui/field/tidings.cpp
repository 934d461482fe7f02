#include "ui/field/tidings.hpp"

#include <utility>
#include <variant>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using art::Icon;

/// A fall never takes the last point.
std::string toll_text(Points toll, Points left, std::string_view name) {
  return left > Points::whole(1) ? fmt::format("−{} {}", figure_text(to_double(toll)), name)
                                 : fmt::format("1 {} left", name);
}

Message fall_banner(const CampaignRules::Climb& climb, const Wizard& wizard) {
  return {.topic = Topic::phase,
          .text = "You Wake at the Foot",
          .icon = Icon::raid,
          .detail = fmt::format("The pack is lost  ·  {}  ·  {}",
                                toll_text(climb.fall_life, wizard.life, "Life"),
                                toll_text(climb.fall_sanity, wizard.sanity, "Mind"))};
}

struct Herald {
  using Told = std::optional<Message>;

  const Game& game;
  CampaignView campaign;

  static Message notice(Topic topic, std::string text, std::optional<Icon> icon = std::nullopt) {
    return {.topic = topic, .text = std::move(text), .icon = icon};
  }
  std::string title(auto kind) const { return title_of(campaign.rules().of(kind)); }
  Message gained(auto kind) const { return notice(Topic::unlock, title(kind) + " gained"); }

  Told operator()(const MapEntered& /*entered*/) const { return map_banner(campaign); }

  Told operator()(const WaveBegan& began) const {
    const Raid& raid = game.state().raid;
    const bool is_last = began.wave == began.waves;
    return Message{
        .topic = Topic::phase,
        .text = is_last ? "The Last Wave" : "Wave " + number_in_words(began.wave),
        .icon = Icon::raid,
        .detail = fmt::format("{}  ·  {}", counted(raid.entered + raid.waiting, "raider"),
                              is_last ? "Hold until sunrise" : "Hold until the lull")};
  }

  Told operator()(const LullBegan& lull) const {
    const std::string words = lull.survivors == 0 ? "The wave is broken"
                                                  : fmt::format("A lull, with {} still standing",
                                                                counted(lull.survivors, "raider"));
    return notice(Topic::unlock, words, Icon::moon);
  }

  Told operator()(const SunRose& sunrise) const {
    return notice(Topic::deed, "The sun drives off " + counted(sunrise.driven_off, "raider"),
                  Icon::sun);
  }

  Told operator()(const Reshuffled& /*reshuffled*/) const {
    return notice(Topic::cast, "Discards reshuffled");
  }

  Told operator()(const CardPlayed& played) const {
    constexpr EnumArray<CardType, const char*> deeds{{"raised", "takes hold", "spreads"}};
    const CardType type = campaign.rules().of(played.kind).type();
    return notice(Topic::deed, fmt::format("{} {}", title(played.kind), deeds[type]));
  }

  Told operator()(const PlinthFaded& /*faded*/) const {
    return notice(Topic::unlock, "A conjured plinth fades");
  }

  // The plinths may have changed since, if the same frame brought the dawn.
  Told operator()(const SentryLevelled& levelled) const {
    if (index_of(levelled.plinth) >= campaign.state().plinths.size()) {
      return std::nullopt;
    }
    const std::optional<Sentry>& sentry = campaign.state().of(levelled.plinth).sentry;
    if (!sentry) {
      return std::nullopt;
    }
    return notice(Topic::deed,
                  fmt::format("{} gains a level", title_of(campaign.card(sentry->card))));
  }

  Told operator()(const BossEntered& entered) const {
    return Message{.topic = Topic::phase,
                   .text = title(entered.boss),
                   .icon = Icon::raid,
                   .detail = "Banish it, or outlast it until sunrise"};
  }

  Told operator()(const BossAttacked& attack) const {
    constexpr EnumArray<Mechanic, const char*> escapes{
        {"Quake jumped", "Meteor dodged", "Gaze broken", "Safe in the light"}};
    constexpr EnumArray<Mechanic, const char*> blows{
        {"Caught by the quake", "Struck by the meteor", "The gaze falls", "Lost in the eclipse"}};
    const Mechanic mechanic = campaign.rules().of(attack.boss).mechanic;
    return attack.answered ? notice(Topic::unlock, escapes[mechanic])
                           : notice(Topic::refusal, blows[mechanic]);
  }

  Told operator()(const ClimbEnded& ended) const {
    if (ended.fell) {
      return fall_banner(campaign.rules().climb.value(), game.state().wizard);
    }
    return Message{.topic = Topic::phase,
                   .text = floor_in_words(ended.floor) + " Is Climbed",
                   .icon = Icon::sun,
                   .detail = ended.shards > 0
                                 ? "Your gold becomes " + counted(ended.shards, "shard")
                                 : "The next will wait for another day"};
  }

  Told operator()(const OfferDeclined& declined) const {
    if (declined.lore == 0) {
      return std::nullopt;
    }
    return Message{.topic = Topic::deed,
                   .text = "The notes are read",
                   .gains = amounts_of({.lore = declined.lore})};
  }

  Told operator()(const CardGained& gain) const { return gained(gain.kind); }
  Told operator()(const RelicGained& gain) const { return gained(gain.kind); }

  Told operator()(const auto& /*other*/) const { return std::nullopt; }
};

}  // namespace

std::optional<Message> tidings_of(const Event& event, const Game& game) {
  return std::visit(Herald{game, {game.rules(), game.state()}}, event);
}

Message map_banner(const CampaignView& campaign) {
  return {
      .topic = Topic::phase,
      .text = title_of(campaign.map()),
      .icon = Icon::moon,
      .detail = fmt::format("Act {}  ·  {} awaits", campaign.map().act, title_of(campaign.boss()))};
}

}  // namespace cataclysm::ui
