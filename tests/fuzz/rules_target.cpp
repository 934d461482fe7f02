#include "cataclysm/card_text.hpp"
#include "cataclysm/rules_file.hpp"

#include "fuzz/play.hpp"
#include "fuzz/target.hpp"
#include "soak/inspector.hpp"

namespace cataclysm::fuzz {
namespace {

template <class Piece>
void describe_each(const std::vector<Piece>& pieces) {
  for (const Piece& piece : pieces) {
    for (const std::string& sentence : rules_text(piece)) {
      soak::require(sentence.ends_with('.'), "a piece is described in sentences");
    }
  }
}

void try_rules(std::string_view text) {
  const std::optional<SharedRules> rules = accepted([text] { return parse_rules(text); });
  if (!rules) {
    return;
  }
  const std::string written = to_json(**rules);
  soak::require(to_json(*parse_rules(written)) == written, "rules read back as they were written");
  if (const std::optional<CampaignRules>& campaign = (*rules)->campaign) {
    describe_each(campaign->cards);
    describe_each(campaign->bosses);
  }
  play_a_little(Game(*rules, Seed{1}));
}

}  // namespace

Target rules_target() {
  Target target;
  for (const std::string& mode : built_in_rules()) {
    target.originals.push_back(original_of(mode, to_json(*load_rules(mode))));
  }
  target.try_file = [](std::string_view text) {
    if (!extends_a_path(text)) {
      try_rules(text);
    }
  };
  return target;
}

}  // namespace cataclysm::fuzz
