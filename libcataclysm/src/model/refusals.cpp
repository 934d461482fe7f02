#include "cataclysm/commands.hpp"

namespace cataclysm {

std::string_view explain(Refusal refusal) {
  switch (refusal) {
    case Refusal::run_over:
      return "The run is over";
    case Refusal::during_raid:
      return "Not during a raid";
    case Refusal::outside_raid:
      return "Spells are for raids";
    case Refusal::no_actions:
      return "No actions left";
    case Refusal::short_of_herbs:
      return "Not enough herbs";
    case Refusal::short_of_dust:
      return "Not enough dust";
    case Refusal::short_of_stone:
      return "Not enough stone";
    case Refusal::short_of_sanity:
      return "Not enough sanity";
    case Refusal::short_of_mana:
      return "Not enough mana";
    case Refusal::locked:
      return "That spell needs more lore";
    case Refusal::cooling_down:
      return "Still cooling down";
    case Refusal::too_many_bolts:
      return "Too many bolts in the air";
    case Refusal::no_potion:
      return "No potions left";
    case Refusal::potion_not_needed:
      return "No need for a potion";
    case Refusal::banned:
      return "Banned in these rules";
  }
  return "Not allowed";
}

}  // namespace cataclysm
