#include "fuzz/policy_fuzzer.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "bots/expression_parser.hpp"
#include "bots/field.hpp"
#include "support/stage.hpp"

namespace cataclysm::bots {
namespace {

using support::Stage;

constexpr std::size_t first_ascent_scene = 2;

void require(bool kept, const char* promise) {
  if (!kept) {
    throw std::logic_error(promise);
  }
}

/// The first moment of each phase that a short Campaign reaches, and its first boss's warning.
void add_campaign_scenes(std::vector<Game>& games) {
  Game game(
      load_rules("campaign", {"campaign.nights_per_act=1", "campaign.shards.start=200",
                              "start.ward=100000", "campaign.heroes.last_wizard.shelter=100"}),
      Seed{1});
  Bot bot(load_policy("steady"), Seed{1});
  EnumArray<Phase, bool> seen;
  while (!seen[Phase::shop]) {
    const State& state = game.state();
    require(state.phase != Phase::over, "the staged Campaign reaches its shop");
    const bool is_telling = state.phase != Phase::raid || state.campaign.boss.warning > Duration{};
    if (is_telling && !std::exchange(seen[state.phase], true)) {
      games.push_back(game);
    }
    bot.step(game);
  }
}

/// The first moment of each of Ascent's phases.
void add_ascent_scenes(std::vector<Game>& games) {
  Game game(load_rules("ascent", {"ascent.climber.hp=100"}), Seed{1});
  Bot bot(load_policy("steady"), Seed{1});
  EnumArray<Phase, bool> seen;
  while (!seen[Phase::level_up]) {
    require(game.awaits() != Awaits::nothing, "the staged Ascent reaches a level");
    if (!std::exchange(seen[game.state().phase], true)) {
      games.push_back(game);
    }
    bot.step(game);
  }
}

/// A morning, a raid in which blows are being wound up, Ascent's phases and Campaign's turns.
const std::vector<Game>& scenes() {
  static const std::vector<Game> all = [] {
    const Stage beset = Stage().lore(2).life(30).raider("demon", 3).raider("rogue", -5);
    Game raid = Stage(beset).raider("voidling", 9).last_wave().game();
    raid.tick({});
    std::vector<Game> games{Stage().game(), raid};
    add_ascent_scenes(games);
    add_campaign_scenes(games);
    return games;
  }();
  return all;
}

bool names_its_file(std::string_view message) {
  std::vector<std::string> files = built_in_policies();
  files.emplace_back("fuzz.json");
  return std::any_of(files.begin(), files.end(),
                     [message](const std::string& file) { return message.starts_with(file); });
}

void try_expression(std::string_view text, Type type) {
  const Parameters parameters{{"most", number_limit}, {"least", 1}};
  std::vector<std::string> notes;
  try {
    const Expression expression = parse_expression(text, type, parameters, notes);
    require(expression.type == type, "an expression has the type that was asked for");
    for (const Game& game : scenes()) {
      const Observation seen(game);
      const Number value = expression.evaluate({seen, nearest_raider(seen, {})});
      require(std::abs(value) <= number_limit, "a value stays within the limit");
    }
  } catch (const ExpressionError& error) {
    const std::string_view message = error.what();
    require(text.size() > max_expression_length || message.starts_with("at character "),
            "a mistake has a position");
  }
}

std::optional<PolicyFile> accepted_policy(std::string_view text) {
  try {
    return PolicyFile::parse(text, "fuzz.json");
  } catch (const InputError& error) {
    require(names_its_file(error.what()), "a fault names its file, or one that it extends");
    return std::nullopt;
  }
}

std::vector<std::string> present_values(const PolicyFile& file) {
  std::vector<std::string> assignments;
  assignments.reserve(file.parameters().size());
  for (const Parameter& parameter : file.parameters()) {
    assignments.push_back("policy." + parameter.name + "=" + parameter.value);
  }
  return assignments;
}

StateHash after_one_step(Game game, const PolicyFile& file) {
  Bot(file.policy(), Seed{1}).step(game);
  return game.hash();
}

void try_policy(std::string_view text) {
  const std::optional<PolicyFile> original = accepted_policy(text);
  if (!original) {
    return;
  }
  PolicyFile file = *original;
  for (const Game& game : {scenes().front(), scenes()[first_ascent_scene], scenes().back()}) {
    file = file.for_rules(game.rules());
    file = file.with_parameters(present_values(file));
  }
  const PolicyFile copy = PolicyFile::parse(file.to_json());
  for (const Game& game : scenes()) {
    require(after_one_step(game, *original) == after_one_step(game, copy),
            "a policy plays the same after it was written and read again");
  }
}

}  // namespace
}  // namespace cataclysm::bots

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cataclysm::bots;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (text.find('{') != std::string_view::npos) {
    try_policy(text);
  } else {
    try_expression(text, Type::truth);
    try_expression(text, Type::number);
  }
  return 0;
}
