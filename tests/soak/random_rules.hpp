#pragma once

#include "cataclysm/rules.hpp"

#include "formats/rules_outline.hpp"

namespace cataclysm::soak {

/// Draws valid rules of one mode. Each draw takes a share of the figures, flags and choices, from
/// a few to all, and draws those over all that the outline allows. It also bans and grants pieces,
/// and gives them modifiers and effects that they lack.
class RandomRules {
 public:
  explicit RandomRules(const SharedRules& usual);

  /// The same seed gives the same rules.
  SharedRules draw(Seed seed) const;

 private:
  SharedRules usual_;
  formats::Outline outline_;
};

}  // namespace cataclysm::soak
