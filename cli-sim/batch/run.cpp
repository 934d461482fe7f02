#include "batch/run.hpp"

#include "batch/annals.hpp"
#include "batch/chronicle.hpp"
#include "batch/logbook.hpp"

namespace cataclysm::sim {
namespace {

LastStand last_stand_in(const State& state) {
  const Campaign& campaign = state.campaign;
  return {.map = campaign.map,
          .bosses_banished = campaign.story.bosses_banished,
          .cards = static_cast<std::int32_t>(campaign.deck.size()),
          .shards = campaign.shards,
          .tower = state.tower.integrity,
          .life = state.wizard.life,
          .relics = campaign.relics};
}

RunResult ending_of(const Game& game, Seed seed, Outcome outcome) {
  const State& state = game.state();
  RunResult result{.seed = seed,
                   .outcome = outcome,
                   .days = game.stages_passed(),
                   .banished = state.banished,
                   .ticks = state.tick,
                   .hash = game.hash(),
                   .lore = state.stock.lore,
                   .entered = static_cast<std::int64_t>(state.last_raider)};
  if (game.rules().is_ascent()) {
    result.banished = state.ascent.slain;
    result.summit = {killer_in(game), state.ascent.climber.level, state.ascent.score};
  } else if (state.phase == Phase::raid || state.phase == Phase::over) {
    result.last_raid = state.raid.kind;
  }
  if (game.rules().campaign) {
    result.last_stand = last_stand_in(state);
  }
  return result;
}

}  // namespace

RunResult play_seed(const cli::Scenario& scenario, Seed seed, const Budget& budget, Detail detail) {
  Game game = scenario.game(seed);
  Bot bot = scenario.bot(seed);
  const Rules& rules = game.rules();
  Audience audience;
  std::optional<Chronicler> chronicler;
  std::optional<Annalist> annalist;
  std::optional<LogKeeper> log_keeper;
  if (detail == Detail::chronicle && !rules.is_ascent()) {
    audience.add(chronicler.emplace(game));
  }
  if (detail != Detail::ending && rules.campaign) {
    audience.add(annalist.emplace(game, *rules.campaign));
  }
  if (detail != Detail::ending && rules.is_ascent()) {
    audience.add(log_keeper.emplace(game));
  }
  const bool is_heard = chronicler || annalist || log_keeper;
  RunResult result = ending_of(game, seed, play(game, bot, budget, is_heard ? &audience : nullptr));

  if (detail != Detail::ending) {
    const std::span<const std::int64_t> counts = bot.policy().rule_counts();
    result.rule_counts.assign(counts.begin(), counts.end());
  }
  if (chronicler) {
    result.chronicle = std::make_shared<const Chronicle>(chronicler->chronicle());
  }
  if (annalist) {
    result.annals = std::make_shared<const Annals>(annalist->annals());
  }
  if (log_keeper) {
    result.logbook = std::make_shared<const Logbook>(log_keeper->logbook());
  }
  return result;
}

}  // namespace cataclysm::sim
