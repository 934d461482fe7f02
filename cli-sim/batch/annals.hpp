#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm::sim {

/// What a player of Campaign chooses among.
enum class Pick : std::uint8_t { card, relic, sentry_class, boon, equipment, family_modifier };

}  // namespace cataclysm::sim

template <>
struct cataclysm::EnumKeys<cataclysm::sim::Pick> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"card", "relic", "class", "boon", "equipment", "family_modifier"});
};

namespace cataclysm::sim {

/// How often a piece was on offer, wherever that was, and how often it was chosen.
struct Uptake {
  std::int64_t offered = 0;
  std::int64_t taken = 0;
  /// Of a card.
  std::int64_t played = 0;
};

struct BossRecord {
  std::int64_t met = 0;
  std::int64_t banished = 0;
  std::int64_t outlasted = 0;
  std::int64_t attacks = 0;
  std::int64_t answered = 0;
};

struct ClimbRecord {
  std::int64_t begun = 0;
  std::int64_t ladders = 0;
  std::int64_t falls = 0;
  /// Ladders at which lore was taken in place of a card.
  std::int64_t for_lore = 0;
};

/// What is Campaign's own in any number of runs, summed.
struct Annals {
  using Uptakes = std::map<std::string, Uptake, std::less<>>;

  std::int64_t runs = 0;
  /// By id, for every piece of the rules. A class has its card's id in front, and a dot.
  EnumArray<Pick, Uptakes> picks;
  /// Of those that were met, by id.
  std::map<std::string, BossRecord> bosses;
  ClimbRecord climbs;
  /// Without overkill.
  EnumArray<DamageSource, std::int64_t> damage;

  void add(const Annals& other);
  /// Empty for a spell or a work, which nobody is offered.
  std::optional<Uptake> uptake_of(std::string_view kind, std::string_view id) const;
};

/// Writes the annals of one game of Campaign, which must outlive it.
class Annalist : public Listener {
 public:
  Annalist(const Game& game, const CampaignRules& rules);

  void on_event(const Event& event) override;
  Annals annals() const;

 private:
  Uptake& uptake(CardKind card, Branch branch);
  template <class Kind>
  Uptake& uptake(Kind kind);
  void note_offer(const Offer& offer);
  void note_shop(const Shop& shop);
  void meet_boss(BossKind boss, RaiderId id);
  void note_exit(RaiderId id, std::int64_t BossRecord::* fate);

  const Game& game_;
  const CampaignRules& rules_;
  Annals annals_{.runs = 1};
  /// The boss that was last met.
  std::string boss_;
  RaiderId boss_id_{};
};

}  // namespace cataclysm::sim
