#include "bots/mistakes.hpp"

#include <variant>

#include "cataclysm/bounded_vector.hpp"

#include "bots/field.hpp"
#include "bots/options.hpp"
#include "core/arithmetic.hpp"

namespace cataclysm::bots {
namespace {

/// Evenly among the values other than `meant` that are allowed. If there is none, `meant`.
template <class Enum, class Allowed>
Enum another(Enum meant, RandomStream& random, Allowed allowed) {
  BoundedVector<Enum, count_of<Enum>> others;
  for (const Enum value : all_of<Enum>()) {
    if (value != meant && allowed(value)) {
      others.push_back(value);
    }
  }
  return others.empty() ? meant : others[random.pick(others.size())];
}

template <class Order>
const Order* order_in(const Intent& intent) {
  return intent.command ? std::get_if<Order>(&*intent.command) : nullptr;
}

void mistake_the_work(Intent& intent, const Observation& seen, RandomStream& random) {
  if (const auto* order = order_in<DoWork>(intent)) {
    const auto legal = [&seen](Work work) { return !seen.refusal(DoWork{work}); };
    intent.command = DoWork{another(order->work, random, legal)};
  }
}

void mistake_the_spell(Intent& intent, const Observation& seen, RandomStream& random) {
  const auto* choice = order_in<ChooseSpell>(intent);
  const Spell meant = choice != nullptr ? choice->spell : seen.magic().chosen;
  const auto legal = [&seen](Spell spell) { return !seen.refusal(ChooseSpell{spell}); };
  intent.command = ChooseSpell{another(meant, random, legal)};
}

/// A player who has finished with a hand or the shop does not go back to it by mistake.
void mistake_the_option(Intent& intent, Turn turn, const Observation& seen, RandomStream& random) {
  if (!intent.command || order_in<Proceed>(intent) != nullptr) {
    return;
  }
  Commands others;
  for (const Command& command : legal_options(seen, turn)) {
    if (command != *intent.command) {
      others.push_back(command);
    }
  }
  if (!others.empty()) {
    intent.command = others[random.pick(others.size())];
  }
}

/// The other attack, the other talent, or on a floor a moment's dithering.
void mistake_the_climb(Intent& intent, const Observation& seen, RandomStream& random) {
  const auto any = [](auto /*value*/) { return true; };
  if (const auto* hit = order_in<Hit>(intent)) {
    intent.command = Hit{another(hit->attack, random, any)};
  } else if (const auto* order = order_in<Train>(intent)) {
    intent.command = Train{another(order->talent, random, any)};
  } else if (seen.phase() == Phase::fight) {
    intent.command = Hit{Attack::punch};
  } else {
    intent.command.reset();
  }
}

void make_mistake(Intent& intent, const Observation& seen, RandomStream& random) {
  if (is_inside_tower(seen.phase())) {
    mistake_the_climb(intent, seen, random);
  } else if (const std::optional<Turn> turn = turn_of(seen)) {
    mistake_the_option(intent, *turn, seen, random);
  } else if (seen.awaits() == Awaits::decision) {
    mistake_the_work(intent, seen, random);
  } else if (intent.controls.cast && random.pick(2) == 0) {
    mistake_the_spell(intent, seen, random);
  } else {
    intent.controls.move = another(intent.controls.move, random, [](Move) { return true; });
  }
}

/// `aim`, moved across the line from `origin` by `share` of that line's length.
Point strayed(Point origin, Point aim, Ratio share) {
  const auto shifted = [share](Length start, std::int64_t across) {
    return Length::from_raw(
        saturate(start.raw() + divide_rounded(across * share.raw(), Ratio::scale)));
  };
  return {shifted(aim.x, std::int64_t{origin.y.raw()} - aim.y.raw()),
          shifted(aim.y, std::int64_t{aim.x.raw()} - origin.x.raw())};
}

}  // namespace

void add_mistakes(Intent& intent, const Skill& skill, const Observation& seen,
                  RandomStream& random) {
  if (skill.mistake_chance > Chance{} && random.happens(skill.mistake_chance)) {
    make_mistake(intent, seen, random);
  }
  if (skill.aim_error > Ratio{} && intent.controls.cast) {
    const std::int32_t most = skill.aim_error.raw();
    const Ratio share = Ratio::from_raw(random.between(-most, most));
    intent.controls.aim = strayed(casting_point(seen), intent.controls.aim, share);
  }
}

}  // namespace cataclysm::bots
