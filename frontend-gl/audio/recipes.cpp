#include "audio/recipes.hpp"

#include <algorithm>
#include <array>

#include "audio/mastering.hpp"
#include "audio/raider_calls.hpp"
#include "audio/scores.hpp"

namespace cataclysm::audio {
namespace {

constexpr Room close{.seconds = 0.35F, .wet = 0.15F};
constexpr Room ruins{.seconds = 1.1F, .wet = 0.3F};
constexpr Room far{.seconds = 1.6F, .wet = 0.45F};
constexpr Room sky{.seconds = 2.4F, .wet = 0.4F};

struct Recipe {
  Cue cue{};
  void (*play)(Track&) = nullptr;
  Room room;
  /// Of the peak, from full scale. The more often a cue is heard, the quieter it is.
  float decibels = 0;
  Variation variation{};
  Role role{};
};

constexpr auto recipes = std::to_array<Recipe>({
    {Cue::click, score::click, close, -11, Variation::slight, Role::action},
    {Cue::hover, score::hover, close, -17, Variation::slight, Role::action},
    {Cue::refusal, score::refusal, close, -15, Variation::slight, Role::detail},
    {Cue::brew, score::brew, ruins, -13, Variation::slight, Role::action},
    {Cue::research, score::research, ruins, -13, Variation::slight, Role::action},
    {Cue::rebuild, score::rebuild, ruins, -7, Variation::slight, Role::action},
    {Cue::wards, score::wards, ruins, -13, Variation::slight, Role::action},
    {Cue::anchor, score::anchor, ruins, -11, Variation::slight, Role::action},
    {Cue::potion, score::potion, ruins, -13, Variation::slight, Role::action},
    {Cue::jump, score::jump, close, -18, Variation::wide, Role::detail},
    {Cue::land, score::land, close, -13, Variation::wide, Role::detail},
    {Cue::choose_spell, score::choose_spell, close, -16, Variation::slight, Role::detail},
    {Cue::ember_bolt, score::ember_bolt, ruins, -11, Variation::wide, Role::action},
    {Cue::moon_ward, score::moon_ward, sky, -6, Variation::slight, Role::action},
    {Cue::void_lance, score::void_lance, ruins, -6, Variation::slight, Role::action},
    {Cue::unlock, score::unlock, sky, -9, Variation::slight, Role::news},
    {Cue::ember_impact, score::ember_impact, ruins, -7, Variation::wide, Role::detail},
    {Cue::arcane_impact, score::arcane_impact, ruins, -11, Variation::wide, Role::detail},
    {Cue::fizzle, score::fizzle, close, -18, Variation::wide, Role::detail},
    {Cue::strike_ward, score::strike_ward, ruins, -10, Variation::slight, Role::action},
    {Cue::strike_stone, score::strike_stone, ruins, -7, Variation::wide, Role::action},
    {Cue::strike_wizard, score::strike_wizard, close, -5, Variation::slight, Role::action},
    {Cue::strike_missed, score::strike_missed, close, -17, Variation::wide, Role::detail},
    {Cue::banish, score::banish, ruins, -14, Variation::melodic, Role::action},
    {Cue::villager_call, score::villager_call, far, -14, Variation::wide, Role::call},
    {Cue::rogue_call, score::rogue_call, far, -19, Variation::wide, Role::call},
    {Cue::demon_call, score::demon_call, far, -12, Variation::wide, Role::call},
    {Cue::voidling_call, score::voidling_call, far, -17, Variation::wide, Role::call},
    {Cue::villager_windup, score::villager_windup, close, -12, Variation::wide, Role::detail},
    {Cue::rogue_windup, score::rogue_windup, close, -11, Variation::wide, Role::detail},
    {Cue::demon_windup, score::demon_windup, close, -10, Variation::wide, Role::detail},
    {Cue::voidling_windup, score::voidling_windup, close, -13, Variation::wide, Role::detail},
    {Cue::dusk, score::dusk, sky, -6, Variation::slight, Role::news},
    {Cue::quiet_night, score::quiet_night, sky, -10, Variation::slight, Role::news},
    {Cue::dawn, score::dawn, sky, -9, Variation::slight, Role::news},
    {Cue::tower_falls, score::tower_falls, sky, -6, Variation::slight, Role::news},
    {Cue::wizard_falls, score::wizard_falls, sky, -8, Variation::slight, Role::news},
    {Cue::mind_breaks, score::mind_breaks, sky, -9, Variation::slight, Role::news},
});

constexpr bool has_recipe_in_place(Cue cue) {
  return recipes.at(index_of(cue)).cue == cue;
}

constexpr auto cues = all_of<Cue>();
static_assert(std::all_of(cues.begin(), cues.end(), has_recipe_in_place));

}  // namespace

Take synthesise(Cue cue) {
  const Recipe& recipe = recipes[index_of(cue)];
  Track track;
  recipe.play(track);
  Take take{.direct = normalise(track.samples(), recipe.decibels)};
  take.echoes = echoes_of(take.direct, recipe.room);
  return take;
}

Variation variation_of(Cue cue) {
  return recipes[index_of(cue)].variation;
}

Role role_of(Cue cue) {
  return recipes[index_of(cue)].role;
}

}  // namespace cataclysm::audio
