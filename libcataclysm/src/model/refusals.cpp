#include <array>

#include "cataclysm/commands.hpp"

namespace cataclysm {
namespace {

struct Explanation {
  Refusal refusal;
  std::string_view words;
};

constexpr auto explanations = std::to_array<Explanation>({
    {Refusal::run_over, "The run is over"},
    {Refusal::during_raid, "Not during a raid"},
    {Refusal::outside_raid, "Spells are for raids"},
    {Refusal::no_actions, "No actions left"},
    {Refusal::short_of_herbs, "Not enough herbs"},
    {Refusal::short_of_dust, "Not enough dust"},
    {Refusal::short_of_stone, "Not enough stone"},
    {Refusal::short_of_sanity, "Not enough sanity"},
    {Refusal::short_of_mana, "Not enough mana"},
    {Refusal::locked, "That spell needs more lore"},
    {Refusal::cooling_down, "Still cooling down"},
    {Refusal::too_many_bolts, "Too many bolts in the air"},
    {Refusal::no_potion, "No potions left"},
    {Refusal::potion_not_needed, "No need for a potion"},
    {Refusal::banned, "Banned in these rules"},
    {Refusal::not_now, "Not now"},
    {Refusal::choice_pending, "Make your choice first"},
    {Refusal::no_such_thing, "There is no such thing here"},
    {Refusal::must_choose, "A boon must be chosen"},
    {Refusal::no_plays, "No plays left"},
    {Refusal::not_in_hand, "That card is not in hand"},
    {Refusal::plinth_taken, "That plinth is taken"},
    {Refusal::no_sentry, "It needs a sentry"},
    {Refusal::fully_mutated, "That sentry holds two mutations"},
    {Refusal::of_no_use, "Of no use to that sentry"},
    {Refusal::no_room, "No room for it there"},
    {Refusal::short_of_shards, "Not enough shards"},
    {Refusal::sold_out, "Sold out"},
    {Refusal::not_used, "Only for sentries that stood on this map"},
    {Refusal::highest_rank, "Already at its highest rank"},
    {Refusal::has_class, "It has a class already"},
    {Refusal::deck_full, "The deck is full"},
    {Refusal::deck_too_small, "The deck can be no smaller"},
    {Refusal::already_worn, "Already worn"},
    {Refusal::no_way_there, "There is no way there"},
    {Refusal::outside_fight, "There is nothing to fight"},
    {Refusal::not_in_pack, "That is not in the pack"},
    {Refusal::cannot_be_used, "It is only for carrying"},
    {Refusal::unhurt, "There is nothing to heal"},
    {Refusal::clings, "Something in the pack will not let go"},
    {Refusal::pack_full, "The pack is full"},
    {Refusal::climbed_today, "One climb a day"},
});

}  // namespace

std::string_view explain(Refusal refusal) {
  for (const Explanation& explanation : explanations) {
    if (explanation.refusal == refusal) {
      return explanation.words;
    }
  }
  return "Not allowed";
}

}  // namespace cataclysm
