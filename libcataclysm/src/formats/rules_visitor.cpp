#include "formats/rules_visitor.hpp"

namespace cataclysm::formats {

void RulesVisitor::mix(std::string_view key, std::vector<Weight>& weights,
                       const std::vector<Rules::Raider>& raiders, std::string_view meaning) {
  weights.resize(raiders.size());
  if (raiders.empty()) {
    check(false, "there must be at least one kind of raider to draw");
    skip(key);
    return;
  }
  named_numbers({key, meaning}, scale_for(range::weight), [&] {
    bool any = false;
    for (std::size_t kind = 0; kind < raiders.size(); ++kind) {
      optional_figure(raiders[kind].name, weights[kind], range::weight, meaning);
      any = any || weights[kind] > Weight{};
    }
    check(any, "the weights are all 0; at least one must be more");
  });
}

void RulesVisitor::deck(std::string_view key, std::vector<std::int32_t>& copies,
                        const std::vector<CampaignRules::Card>& cards, std::string_view meaning) {
  copies.resize(cards.size());
  named_numbers({key, meaning}, scale_for(range::copies), [&] {
    for (std::size_t kind = 0; kind < cards.size(); ++kind) {
      sparse_figure(cards[kind].name, copies[kind], range::copies, meaning);
    }
  });
}

}  // namespace cataclysm::formats
