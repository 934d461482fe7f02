#include "fuzz/policy_fuzzer.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "bots/expression_parser.hpp"
#include "bots/field.hpp"
#include "support/stage.hpp"

namespace cataclysm::bots {
namespace {

using support::Stage;

void require(bool kept, const char* promise) {
  if (!kept) {
    throw std::logic_error(promise);
  }
}

/// A morning, and a raid in which blows are being wound up.
const std::array<Game, 2>& scenes() {
  static const std::array<Game, 2> games = [] {
    const Stage beset = Stage().lore(2).life(30).raider("demon", 3).raider("rogue", -5);
    Game raid = Stage(beset).raider("voidling", 9).last_wave().game();
    raid.tick({});
    return std::array{Stage().game(), raid};
  }();
  return games;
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
    require(std::string_view(error.what()).starts_with("fuzz.json"), "a fault names its file");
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
  const std::optional<PolicyFile> file = accepted_policy(text);
  if (!file) {
    return;
  }
  const PolicyFile copy = PolicyFile::parse(file->with_parameters(present_values(*file)).to_json());
  for (const Game& game : scenes()) {
    require(after_one_step(game, *file) == after_one_step(game, copy),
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
