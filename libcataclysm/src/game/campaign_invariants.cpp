#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "game/audit.hpp"
#include "model/limits.hpp"
#include "siege/piles.hpp"
#include "siege/waves.hpp"

namespace cataclysm::game {
namespace {

class CampaignAudit : public Audit {
 public:
  CampaignAudit(const Rules& rules, const State& state)
      : Audit(rules, state), rules_(*rules.campaign), campaign_(state.campaign) {}

  // Each stage looks up what the one before has found to exist.
  std::vector<std::string> run() {
    check_progress();
    check_story();
    check_holdings();
    check_all("campaign.deck", campaign_.deck, &CampaignAudit::check_card);
    if (passed()) {
      check_night();
      check_plinths();
      check_all("campaign.auras", campaign_.auras, &CampaignAudit::check_aura);
    }
    if (passed()) {
      check_offer();
      check_all("campaign.shots", campaign_.shots, &CampaignAudit::check_shot);
      each_of("raiders", std::min(state().raiders.size(), Raiders::capacity),
              [this](std::size_t row) { check_statuses(row); });
    }
    return take();
  }

 private:
  template <class List, class Check>
  void check_all(std::string_view name, const List& list, Check check) {
    each_of(name, list.size(), [&](std::size_t index) { (this->*check)(list[index]); });
  }

  template <class List>
  void all_known(std::string_view name, const List& list) {
    each_of(name, list.size(), [&](std::size_t index) {
      if constexpr (requires { list[index].kind; }) {
        known("kind", list[index].kind);
      } else {
        known("kind", list[index]);
      }
    });
  }

  bool is_a(std::string_view name, CardKind kind, CardType type) {
    return known(name, kind) &&
           require(rules_.of(kind).type() == type,
                   fmt::format("{} must be a card of the type {}", name, key_of(type)));
  }

  bool has_sentry(std::string_view name, PlinthId plinth) {
    return require(index_of(plinth) < campaign_.plinths.size() && campaign_.of(plinth).sentry,
                   fmt::format("{} must be a plinth with a sentry", name));
  }

  void check_progress() {
    const bool won = is_win(state().outcome);
    const std::int32_t ended = state().phase == Phase::over && !won ? 1 : 0;
    if (within("day", state().day, 1, rules_.nights() + (won ? 1 : 0))) {
      require(std::cmp_less_equal(campaign_.story.nights.size(), state().day - 1 + ended),
              "campaign.story.nights must be no more than the nights that have ended");
      require(state().phase != Phase::quiet || !rules_.is_boss_night(state().day),
              "a boss's night must not be quiet");
    }
    known("campaign.map", campaign_.map);
    within("campaign.climbed_on", campaign_.climbed_on, 0, state().day);
    not_negative("campaign.plays", campaign_.plays);
    not_negative("campaign.draws", campaign_.draws);
    not_negative("campaign.rolls", campaign_.rolls);
    within("campaign.spoils.relics", campaign_.spoils.relics, 0,
           static_cast<std::int32_t>(Offer::max_options));
    require(!campaign_.spoils.shop || state().phase == Phase::dawn,
            "campaign.spoils.shop must be owed only at dawn");
  }

  void check_story() {
    const Story& story = campaign_.story;
    not_negative("campaign.story.bosses_banished", story.bosses_banished);
    not_negative("campaign.story.falls", story.falls);
    not_negative("campaign.story.absorbed", story.absorbed);
    for (const std::int32_t damage : story.damage.items) {
      not_negative("each of campaign.story.damage", damage);
    }
    each_of("campaign.story.nights", story.nights.size(), [&](std::size_t index) {
      not_negative("tower", story.nights[index].tower);
      not_negative("ward", story.nights[index].ward);
      not_negative("life", story.nights[index].life);
    });
  }

  template <class List>
  void all_owned_once(std::string_view name, const List& list) {
    each_of(name, list.size(), [&](std::size_t index) {
      require(std::count(list.begin(), list.end(), list[index]) == 1, "kind must be owned once");
    });
  }

  void check_holdings() {
    not_negative("campaign.shards", campaign_.shards);
    not_negative("campaign.removals", campaign_.removals);
    within("campaign.shard_part", campaign_.shard_part, {}, Amount::whole(1));
    all_known("campaign.relics", campaign_.relics);
    all_known("campaign.equipment", campaign_.equipment);
    all_known("campaign.family_modifiers", campaign_.family_modifiers);
    all_known("campaign.shop.cards", campaign_.shop.cards);
    all_known("campaign.shop.equipment", campaign_.shop.equipment);
    all_known("campaign.shop.family_modifiers", campaign_.shop.family_modifiers);
    all_owned_once("campaign.relics", campaign_.relics);
    all_owned_once("campaign.equipment", campaign_.equipment);
    within<std::size_t>("the cards in hand", siege::count_in(campaign_, Pile::hand), 0,
                        Campaign::max_hand);
  }

  void check_card(const DeckCard& card) {
    if (card.rank != 0 || card.branch || card.used || !card.mutations.empty()) {
      is_a("kind", card.kind, CardType::sentry);
    } else {
      known("kind", card.kind);
    }
    within("rank", card.rank, 0, rules_.shop.max_rank);
    for (const CardKind mutation : card.mutations) {
      is_a("each mutation", mutation, CardType::mutation);
    }
  }

  void check_night() {
    const std::int32_t waves = state().phase == Phase::over
                                   ? std::int32_t{max_waves}
                                   : siege::night_of(rules(), state()).waves;
    within("campaign.wave.index", campaign_.wave.index, 0, waves - 1);
    not_negative("campaign.wave.elapsed", campaign_.wave.elapsed);
    within("campaign.wave.time_left", campaign_.wave.time_left, {}, model::max_duration);
    const BossFight& boss = campaign_.boss;
    within("campaign.boss.until_warning", boss.until_warning, {}, model::max_duration);
    within("campaign.boss.warning", boss.warning, {}, model::max_duration);
    not_negative("campaign.boss.hits", boss.hits);
    within("campaign.boss.mark", boss.mark, -model::max_length * 2, model::max_length * 2);
  }

  void check_plinths() {
    const std::vector<Length>& own = rules_.of(campaign_.map).plinths;
    require(campaign_.plinths.size() >= own.size(),
            "campaign.plinths must begin with the map's own");
    each_of("campaign.plinths", campaign_.plinths.size(), [&](std::size_t index) {
      const Plinth& plinth = campaign_.plinths[index];
      if (index < own.size()) {
        require(plinth.x == own[index] && plinth.nights_left == 0, "x must be the map's, for good");
      } else {
        within("x", plinth.x, own.front(), own.back());
        within("nights_left", plinth.nights_left, 1, model::max_count);
      }
      if (plinth.sentry) {
        check_sentry(*plinth.sentry);
      }
    });
  }

  void check_sentry(const Sentry& sentry) {
    require(state().phase != Phase::shop && !campaign_.spoils.shop,
            "sentry must have left with its map");
    if (require(index_of(sentry.card) < campaign_.deck.size(), "sentry.card must be in the deck")) {
      is_a("sentry.card", campaign_.of(sentry.card).kind, CardType::sentry);
      require(campaign_.of(sentry.card).pile == Pile::exhaust, "sentry.card must be exhausted");
    }
    if (within("sentry.level", sentry.level, 1, rules_.levels.max)) {
      require(sentry.boons_owed() >= 0, "sentry.boons must be fewer than its levels");
    }
    for (const BoonKind boon : sentry.boons) {
      known("each boon", boon);
    }
    not_negative("sentry.experience", sentry.experience);
    not_negative("sentry.reload", sentry.reload);
    not_negative("sentry.ward", sentry.ward);
    within("sentry.held", sentry.held, {}, rules_.combat.longest_hold);
    within("sentry.stunned", sentry.stunned, {}, model::max_duration);
    within("sentry.haste", sentry.haste, {}, model::max_amount);
    within("sentry.hasted", sentry.hasted, {}, model::max_duration);
    within("sentry.growth", sentry.growth, {}, model::max_stat);
  }

  void check_aura(const ActiveAura& aura) {
    is_a("kind", aura.kind, CardType::aura);
    require(index_of(aura.plinth) < rules_.of(campaign_.map).plinths.size(),
            "plinth must be one of the map's own");
    within("nights_left", aura.nights_left, 1, model::max_count);
  }

  void check_offer() {
    const Offer& offer = campaign_.offer;
    all_known("campaign.offer.boons", offer.boons);
    all_known("campaign.offer.cards", offer.cards);
    all_known("campaign.offer.relics", offer.relics);
    require(offer.size() == std::max({offer.boons.size(), offer.cards.size(), offer.relics.size()}),
            "campaign.offer must be of one kind");
    const bool in_lull = state().phase == Phase::lull && offer.size() == offer.boons.size();
    const bool at_ladder =
        state().phase == Phase::day && campaign_.climbed_on == state().day && !offer.cards.empty();
    require(in_lull || at_ladder || offer.empty() != (state().phase == Phase::dawn),
            "there must be an offer at dawn, and no other but a lull's boons or a ladder's cards");
    within("campaign.offer.lore", offer.lore, 0, at_ladder ? model::max_count : 0);
    if (!offer.boons.empty() && has_sentry("campaign.offer.plinth", offer.plinth)) {
      require(campaign_.of(offer.plinth).sentry->boons_owed() > 0,
              "campaign.offer.plinth must have a sentry that is owed a boon");
    }
    for (const RelicKind relic : offer.relics) {
      require(!campaign_.relics.contains(relic), "campaign.offer.relics must not be owned");
    }
  }

  void check_shot(const Shot& shot) {
    require(state().phase == Phase::raid || state().phase == Phase::over, "it must be a raid");
    has_sentry("plinth", shot.plinth);
    within("to.x", shot.to.x, -model::world_edge, model::world_edge);
    not_negative("flight", shot.flight);
    within("left", shot.left, one_tick, shot.flight);
    not_negative("damage", shot.damage);
  }

  void check_statuses(std::size_t row) {
    const Raiders& raiders = state().raiders;
    if (const std::optional<TraitKind> trait = raiders.trait[row]) {
      known("trait", *trait);
    }
    if (const std::optional<PlinthId> poisoner = raiders.poisoner[row]) {
      has_sentry("poisoner", *poisoner);
    }
    within("max_hp", raiders.max_hp[row], Points::from_raw(1), Points::from_raw(raw_limit));
    not_negative("shield", raiders.shield[row]);
    not_negative("poison", raiders.poison[row]);
    within("slow", raiders.slow[row], {}, hundred_percent);
    within("slowed", raiders.slowed[row], {}, model::max_duration);
    within("poisoned", raiders.poisoned[row], {}, model::max_duration);
  }

  const CampaignRules& rules_;
  const Campaign& campaign_;
};

}  // namespace

std::vector<std::string> broken_campaign_invariants(const Rules& rules, const State& state) {
  return CampaignAudit(rules, state).run();
}

}  // namespace cataclysm::game
