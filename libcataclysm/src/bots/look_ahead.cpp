#include "bots/look_ahead.hpp"

#include <algorithm>
#include <limits>

#include "cataclysm/hands.hpp"

#include "bots/decider.hpp"
#include "bots/field.hpp"
#include "core/arithmetic.hpp"

namespace cataclysm::bots {
namespace {

class ImaginedPolicy : public Policy {
 public:
  ImaginedPolicy(const Priorities& priorities, const Plans& plans)
      : priorities_(priorities), memory_{.plans = plans, .imagining = true} {}

  std::unique_ptr<Policy> clone() const override { return std::make_unique<ImaginedPolicy>(*this); }

  Intent decide(const Observation& seen, RandomStream& random) override {
    return bots::decide(priorities_, seen, random, memory_);
  }

 private:
  const Priorities& priorities_;
  Memory memory_;
};

/// A player allows for being slow, but does not plan on blundering.
Skill without_mistakes(Skill skill) {
  skill.mistake_chance = {};
  return skill;
}

std::int64_t ticks_in(Number seconds) {
  const std::int64_t ticks = divide_rounded(seconds * ticks_per_second, number_scale);
  return std::clamp<std::int64_t>(ticks, 1, LookAhead::longest_time.raw());
}

std::uint32_t futures_in(Number count) {
  const Number whole = divide_rounded(count, number_scale);
  return static_cast<std::uint32_t>(std::clamp<Number>(whole, 1, LookAhead::most_futures));
}

std::uint32_t draw_luck(RandomStream& random) {
  return static_cast<std::uint32_t>(random.between(0, std::numeric_limits<std::int32_t>::max()));
}

}  // namespace

LookAhead::LookAhead(const Priorities& priorities, const PlanSettings& settings, const Look& look,
                     RandomStream& random)
    : priorities_(priorities),
      score_(settings.score),
      seen_(look.seen),
      hold_until_(seen_.tick() + ticks_in(settings.hold.evaluate(look))),
      last_tick_(seen_.tick() + ticks_in(settings.horizon.evaluate(look))),
      futures_(futures_in(settings.futures.evaluate(look))),
      first_luck_(draw_luck(random)) {}

Number LookAhead::worth_of(const Plans& plans) const {
  Number worth = 0;
  for (std::uint32_t future = 0; future < futures_; ++future) {
    worth += score_of(play_out(plans, Seed{first_luck_ + future}));
  }
  return worth;
}

Game LookAhead::play_out(const Plans& plans, Seed luck) const {
  Game game = seen_.imagine(luck);
  ImaginedPolicy policy(priorities_, plans);
  Hands hands(luck, without_mistakes(seen_.skill()), seen_.held());
  const State& state = game.state();
  while (state.tick < last_tick_ && state.day == seen_.day() && state.phase != Phase::over) {
    hands.stride(policy, game, Duration::from_raw(saturate(last_tick_ - state.tick)));
  }
  return game;
}

// A win is above any score. A defeat is below any, and an early one below a late one.
Number LookAhead::score_of(const Game& game) const {
  const Observation seen(game);
  if (is_win(game.state().outcome)) {
    return number_limit + 1;
  }
  if (seen.awaits() == Awaits::nothing) {
    return -number_limit - 1 - (last_tick_ - seen.tick());
  }
  return score_.evaluate({seen, nearest_raider(seen, seen.wizard().position.x)});
}

}  // namespace cataclysm::bots
