#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/yard.hpp"
#include "support/trial.hpp"

namespace cataclysm::support {

/// The entry called `name` in one of the rules' lists.
template <class List>
auto& named(List& list, std::string_view name) {
  for (auto& entry : list) {
    if (entry.name == name) {
      return entry;
    }
  }
  throw std::invalid_argument("the rules have no " + std::string(name));
}

template <class Kind>
Kind kind_named(const Rules& rules, std::string_view name) {
  const auto& list = rules.all(Kind{});
  return static_cast<Kind>(&named(list, name) - list.data());
}

inline constexpr int second = ticks_per_second;

/// The yard's first plinth to the right of the tower, at x = 4.
inline constexpr PlinthId home{3};

/// Raiders of one kind in a row, from `x` to the right.
struct Rank {
  std::string_view kind = "dummy";
  double x = 0;
  int count = 1;
  double gap = 0;
  /// Unhurt if 0.
  double hp = 0;
  /// Whether they have the yard's one trait.
  bool marked = false;
};

/// A Campaign run under test. What edits its state forgets the events so far.
class Siege : public Trial {
 public:
  explicit Siege(const Game& game) : Trial(game) {}
  explicit Siege(const SharedRules& rules, Seed seed = Seed{1}) : Trial(Game(rules, seed)) {}
  explicit Siege(const Overrides& overrides = {}) : Siege(yard(overrides)) {}

  const Rules& rules() const { return game().rules(); }
  const Campaign& campaign() const { return state().campaign; }
  CampaignView view() const { return game().campaign().value(); }
  const Sentry& sentry(PlinthId plinth = home) const {
    return campaign().of(plinth).sentry.value();
  }

  Siege& edit(const std::function<void(State&)>& change);
  Siege& forget();
  /// Throws if the command is refused.
  Siege& must(const Command& command);

  /// Plays on, with the wizard idle and every offer turned down that can be, until `phase` begins.
  Siege& until(Phase phase);
  /// The same, until the dusk of `day`.
  Siege& dusk(std::int32_t day = 1);

  /// Puts a new card in hand.
  CardId deal(std::string_view card);
  /// Deals a card and plays it, with a play of its own.
  Siege& play(std::string_view card, PlinthId plinth = home);
  /// Gives the sentry on `home` a level, and with it a boon.
  Siege& boon(std::string_view name);

  /// Keeps this wave going, with nobody more to enter for an hour.
  Siege& hold();
  /// Calls the next wave, and holds it with the field clear.
  Siege& fight();
  Siege& raiders(const Rank& rank);
  Siege& raider(std::string_view kind, double x) { return raiders({kind, x}); }
  /// Lets a held wave end as soon as its time or its raiders do.
  Siege& release();

  /// The damage of each hit since the last edit.
  std::vector<double> hits(Manner manner = Manner::direct) const;
  /// Plays `ticks` ticks, and returns those in which a sentry fired, counted from 1.
  std::vector<int> shot_times(int ticks);
  /// In a wave that it then ends, what the sentry on `plinth` hits a dummy for.
  double try_shot(PlinthId plinth = home);
  /// The hit points that a raider has lost.
  double wounds(std::size_t row = 0) const;
  /// With the part toward the next.
  double shards() const { return campaign().shards + to_double(campaign().shard_part); }

  template <class E>
  int count() const {
    const auto is_one = [](const Event& event) { return std::holds_alternative<E>(event); };
    return static_cast<int>(std::count_if(events().begin(), events().end(), is_one));
  }

 private:
  void step();
};

/// The yard, changed by hand.
template <class Change>
Siege yard_with(Change change) {
  const auto rules = std::make_shared<Rules>(*yard());
  change(*rules);
  return Siege(rules);
}

}  // namespace cataclysm::support
