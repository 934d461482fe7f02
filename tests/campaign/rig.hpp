#pragma once

#include <array>
#include <memory>

#include "campaign/probes.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {

/// The yard, with one piece that has a given power, and a sentry at `home` for it to act on.
class Rig {
 public:
  Rig(Route route, const Power& power, Family family)
      : rules_(std::make_shared<Rules>(*yard())), route_(route) {
    power_of_piece() = power;
    post().family = family;
    named(campaign().cards, "twin").sentry->family = family;
    named(campaign().cards, "charm").mutation->lasts = Lasts::run;
    campaign().maps.front().nights.front().trait_chance = Chance::whole(1);
  }

  Rules& rules() { return *rules_; }
  CampaignRules& campaign() { return *rules_->campaign; }
  CampaignRules::Sentry& post() { return *named(campaign().cards, "post").sentry; }
  /// Powers that hold both with the piece and without it.
  Power& baseline() { return campaign().maps.front().power; }

  Siege at_dusk(Seed seed = Seed{1}) const {
    Siege siege(rules_, seed);
    siege.dusk().play("post");
    siege.edit([this](State& state) { bestow(state.campaign); });
    if (route_ == Route::boon) {
      siege.boon("gift");
    } else if (route_ == Route::aura) {
      siege.play("halo");
    } else if (route_ == Route::mutation) {
      // A mutation that would do nothing is refused.
      siege.apply(PlayCard{siege.deal("charm"), home});
    }
    return siege;
  }

  /// The trait is all that marks its raiders.
  Siege against(Rank rank) const {
    rank.marked = true;
    return at_dusk().fight().raiders(rank);
  }

 private:
  Power& power_of_piece() {
    CampaignRules& all = campaign();
    const std::array powers{&named(all.cards, "post").power,
                            &post().classes.front().power,
                            &all.shop.upgrade,
                            &named(all.boons, "gift").power,
                            &named(all.cards, "charm").power,
                            &named(all.cards, "halo").power,
                            &all.relics.front().power,
                            &all.equipment.front().power,
                            &all.family_modifiers.front().power,
                            &all.heroes.front().power,
                            &all.heroes.front().passive.power,
                            &baseline(),
                            &all.traits.front().power};
    return *powers.at(index_of(route_));
  }

  void bestow(Campaign& state) const {
    if (route_ == Route::sentry_class) {
      state.deck.back().branch = Branch::first;
    } else if (route_ == Route::upgrade) {
      state.deck.back().rank = 1;
    } else if (route_ == Route::relic) {
      state.relics.push_back({});
    } else if (route_ == Route::equipment) {
      state.equipment.push_back({});
    } else if (route_ == Route::family_modifier) {
      state.family_modifiers.push_back({});
    }
  }

  std::shared_ptr<Rules> rules_;
  Route route_;
};

double size_of(const auto& list) {
  return static_cast<double>(list.size());
}

}  // namespace cataclysm::support
