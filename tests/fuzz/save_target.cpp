#include <utility>

#include "cataclysm/save.hpp"

#include "formats/checksum.hpp"
#include "formats/state_document.hpp"
#include "fuzz/play.hpp"
#include "fuzz/scenes.hpp"
#include "fuzz/target.hpp"
#include "soak/inspector.hpp"

namespace cataclysm::fuzz {
namespace {

/// Reading its rules takes most of a save's time, so each scene's state is an original by itself
/// too, whose name begins so.
constexpr std::string_view bare_state = "state of ";

void try_save(std::string_view text) {
  if (const std::optional<Game> game = accepted([text] { return parse_save(text); })) {
    soak::require(parse_save(to_save(*game)).hash() == game->hash(),
                  "a save reads back as it was written");
    play_a_little(*game);
  }
}

State state_in(const json::Node& document, const Rules& rules) {
  json::Report report;
  const State state = formats::read_state(rules, {document, "state", report});
  report.raise();
  return state;
}

void try_state(const json::Node& document, const SharedRules& rules) {
  if (const std::optional<State> state = accepted([&] { return state_in(document, *rules); })) {
    const Game game(rules, *state);
    const State copy = state_in(formats::write_state(*rules, game.state()), *rules);
    soak::require(hash_of(*rules, copy) == game.hash(), "a state reads back as it was written");
    play_a_little(game);
  }
}

void try_edited_save(const Original& original, json::Node edited) {
  if (original.name.starts_with(bare_state)) {
    try_state(edited, scene(original.name.substr(bare_state.size())).shared_rules());
    return;
  }
  if (json::Node* const checksum = edited.find(formats::checksum_key)) {
    checksum->text = formats::checksum_of(edited);
  }
  try_save(json::to_line(edited));
}

}  // namespace

Target save_target() {
  Target target{.try_file = try_save, .try_document = try_edited_save};
  for (const auto& [name, game] : scenes()) {
    Original save = original_of(name, to_save(game));
    target.originals.push_back({std::string(bare_state) + name, *save.document.find("state")});
    target.originals.push_back(std::move(save));
  }
  return target;
}

}  // namespace cataclysm::fuzz
