#include "fuzz/scenes.hpp"

#include <algorithm>

#include "cataclysm/bot.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "soak/inspector.hpp"
#include "support/stage.hpp"

namespace cataclysm::fuzz {
namespace {

using support::Stage;

const Scene* find_scene(const std::vector<Scene>& all, std::string_view name) {
  const auto found =
      std::find_if(all.begin(), all.end(), [name](const Scene& one) { return one.name == name; });
  return found == all.end() ? nullptr : &*found;
}

std::string_view moment_of(const State& state) {
  if (state.campaign.boss.warning > Duration{}) {
    return "boss";
  }
  return state.campaign.shots.empty() ? key_of(state.phase) : "shots";
}

/// Lets `steady` play as far as `last`, and keeps the first of each kind of moment.
void add_moments(std::vector<Scene>& all, const std::string& mode, Game game, Phase last) {
  Bot bot(load_policy("steady"), Seed{1});
  while (true) {
    const std::string name = mode + "-" + std::string(moment_of(game.state()));
    if (find_scene(all, name) == nullptr) {
      all.push_back({name, game});
    }
    if (game.state().phase == last) {
      return;
    }
    soak::require(game.awaits() != Awaits::nothing, "a staged run reaches its last scene");
    bot.stride(game, Duration::whole(1));
  }
}

void add_classic_scenes(std::vector<Scene>& all) {
  const Stage beset = Stage().lore(2).life(30).raider("demon", 3).raider("rogue", -5);
  Game game = Stage(beset).raider("voidling", 9).last_wave().game();
  game.tick({.cast = true, .aim = support::point(9, 9)});
  all.push_back({"classic-day", Stage().game()});
  all.push_back({"classic-raid", game});
  game.tick_for(Duration::whole(3600), {});
  all.push_back({"classic-over", game});
}

/// Short and hard to lose, with one of every card, ring and amulet.
SharedRules rich_campaign() {
  std::vector<std::string> overrides{"campaign.nights_per_act=1", "campaign.shards.start=200",
                                     "start.ward=100000",
                                     "campaign.heroes.last_wizard.shelter=100"};
  const SharedRules usual = load_rules("campaign");
  for (const Piece& piece : pieces_of(*usual)) {
    if (piece.kind == "card" || piece.kind == "equipment") {
      overrides.insert(overrides.end(), piece.grant.begin(), piece.grant.end());
    }
  }
  return with_overrides(*usual, overrides);
}

void add_campaign_scenes(std::vector<Scene>& all) {
  Game game(rich_campaign(), Seed{1});
  add_moments(all, "campaign", game, Phase::shop);
  soak::require(!game.apply(Climb{}), "the staged Campaign can climb");
  add_moments(all, "campaign", game, Phase::fight);
}

}  // namespace

const std::vector<Scene>& scenes() {
  static const std::vector<Scene> all = [] {
    const SharedRules ascent = load_rules(
        "ascent", {"ascent.first_floor=9", "ascent.climber.hp=150", "ascent.climber.body=3",
                   "ascent.items.potion.granted=true", "ascent.items.satchel.granted=true"});
    std::vector<Scene> staged;
    add_classic_scenes(staged);
    add_campaign_scenes(staged);
    add_moments(staged, "ascent", Game(ascent, Seed{1}), Phase::level_up);
    return staged;
  }();
  return all;
}

const Game& scene(std::string_view name) {
  const Scene* const found = find_scene(scenes(), name);
  soak::require(found != nullptr, "a scene that is asked for was staged");
  return found->game;
}

}  // namespace cataclysm::fuzz
