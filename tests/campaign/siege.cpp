#include "campaign/siege.hpp"

#include "siege/muster.hpp"

namespace cataclysm::support {

Siege& Siege::edit(const std::function<void(State&)>& change) {
  State changed = state();
  change(changed);
  Trial::operator=(Trial(Game(game().shared_rules(), changed)));
  return *this;
}

Siege& Siege::forget() {
  Trial::operator=(Trial(game()));
  return *this;
}

Siege& Siege::must(const Command& command) {
  if (const std::optional<Refusal> refusal = apply(command)) {
    throw std::logic_error("refused: " + std::string(explain(*refusal)));
  }
  return *this;
}

void Siege::step() {
  const Phase phase = state().phase;
  const Offer& offer = campaign().offer;
  if (phase == Phase::raid) {
    tick();
  } else if (!offer.empty()) {
    must(offer.boons.empty() ? Command(Decline{}) : Choose{});
  } else {
    must(phase == Phase::day || phase == Phase::quiet ? Command(EndDay{}) : Proceed{});
  }
}

Siege& Siege::until(Phase phase) {
  while (state().phase == phase) {
    step();
  }
  while (state().phase != phase) {
    step();
  }
  return *this;
}

Siege& Siege::dusk(std::int32_t day) {
  while (state().phase != Phase::dusk || state().day < day) {
    step();
  }
  return *this;
}

CardId Siege::deal(std::string_view card) {
  edit([&](State& state) {
    state.campaign.deck.push_back({kind_named<CardKind>(rules(), card), Pile::hand});
  });
  return static_cast<CardId>(campaign().deck.size() - 1);
}

Siege& Siege::play(std::string_view card, PlinthId plinth) {
  const CardId dealt = deal(card);
  return edit([](State& state) { ++state.campaign.plays; }).must(PlayCard{dealt, plinth});
}

Siege& Siege::boon(std::string_view name) {
  return edit([&](State& state) {
    Sentry& sentry = state.campaign.of(home).sentry.value();
    ++sentry.level;
    sentry.boons.push_back(kind_named<BoonKind>(rules(), name));
  });
}

Siege& Siege::hold() {
  return edit([](State& state) {
    state.raid.waiting = 1;
    state.raid.next_entry = Duration::whole(3600);
  });
}

Siege& Siege::fight() {
  return must(Proceed{}).hold().edit([](State& state) { state.raiders.resize(0); });
}

Siege& Siege::raiders(const Rank& rank) {
  const auto kind = kind_named<RaiderKind>(rules(), rank.kind);
  const std::optional<TraitKind> trait = rank.marked ? std::optional(TraitKind{}) : std::nullopt;
  return edit([&](State& state) {
    for (int place = 0; place < rank.count; ++place) {
      const auto x = exactly<Length>(rank.x + rank.gap * place);
      const std::size_t row =
          siege::muster({rules(), state, nullptr}, {kind, x, rules().of(kind).hp, trait});
      if (rank.hp > 0) {
        state.raiders.hp[row] = exactly<Points>(rank.hp);
      }
    }
  });
}

Siege& Siege::release() {
  return edit([](State& state) {
    state.raid.entered += state.raid.waiting;
    state.raid.waiting = 0;
  });
}

std::vector<double> Siege::hits(Manner manner) const {
  std::vector<double> damage;
  for (const RaiderHit& hit : all<RaiderHit>()) {
    if (hit.manner == manner) {
      damage.push_back(to_double(hit.damage));
    }
  }
  return damage;
}

std::vector<int> Siege::shot_times(int ticks) {
  std::vector<int> times;
  for (int played = 1; played <= ticks; ++played) {
    const std::size_t heard = events().size();
    tick();
    for (std::size_t index = heard; index < events().size(); ++index) {
      if (std::holds_alternative<SentryFired>(events()[index])) {
        times.push_back(played);
      }
    }
  }
  return times;
}

double Siege::try_shot(PlinthId plinth) {
  fight().raider("dummy", to_double(campaign().of(plinth).x)).tick(ticks_per_second);
  const double damage = hits().at(0);
  edit([](State& state) { state.raiders.resize(0); }).release().tick();
  return damage;
}

double Siege::wounds(std::size_t row) const {
  const RaiderView raider = game().raider(row);
  return to_double(raider.max_hp - raider.hp);
}

}  // namespace cataclysm::support
