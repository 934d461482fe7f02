#include "audio/recipes.hpp"

#include <algorithm>
#include <array>

#include "audio/boss_scores.hpp"
#include "audio/card_scores.hpp"
#include "audio/climb_scores.hpp"
#include "audio/mastering.hpp"
#include "audio/monster_calls.hpp"
#include "audio/night_scores.hpp"
#include "audio/raider_calls.hpp"
#include "audio/scores.hpp"
#include "audio/sentry_scores.hpp"

namespace cataclysm::audio {
namespace {

constexpr Room close{.seconds = 0.35F, .wet = 0.15F};
constexpr Room ruins{.seconds = 1.1F, .wet = 0.3F};
constexpr Room far{.seconds = 1.6F, .wet = 0.45F};
constexpr Room sky{.seconds = 2.4F, .wet = 0.4F};
constexpr Room chamber{.seconds = 0.8F, .wet = 0.3F};
constexpr Room vault{.seconds = 1.8F, .wet = 0.45F};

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
    {Cue::archer_fires, score::archer_fires, close, -17, Variation::wide, Role::volley},
    {Cue::ballista_fires, score::ballista_fires, ruins, -14, Variation::wide, Role::volley},
    {Cue::cannon_fires, score::cannon_fires, ruins, -12, Variation::wide, Role::volley},
    {Cue::mortar_fires, score::mortar_fires, far, -13, Variation::wide, Role::volley},
    {Cue::obelisk_fires, score::obelisk_fires, ruins, -20, Variation::melodic, Role::volley},
    {Cue::coil_fires, score::coil_fires, close, -15, Variation::wide, Role::volley},
    {Cue::font_fires, score::font_fires, ruins, -23, Variation::melodic, Role::volley},
    {Cue::pylon_fires, score::pylon_fires, ruins, -22, Variation::slight, Role::volley},
    {Cue::arrow_impact, score::arrow_impact, close, -16, Variation::wide, Role::impact},
    {Cue::shell_impact, score::shell_impact, close, -13, Variation::wide, Role::impact},
    {Cue::rune_impact, score::rune_impact, close, -18, Variation::wide, Role::impact},
    {Cue::critical_hit, score::critical_hit, ruins, -12, Variation::melodic, Role::volley},
    {Cue::hit_blocked, score::hit_blocked, ruins, -14, Variation::wide, Role::impact},
    {Cue::splash, score::splash, ruins, -15, Variation::wide, Role::impact},
    {Cue::lightning, score::lightning, ruins, -14, Variation::wide, Role::impact},
    {Cue::knockback, score::knockback, close, -17, Variation::wide, Role::impact},
    {Cue::poison, score::poison, close, -22, Variation::wide, Role::status},
    {Cue::frost, score::frost, ruins, -23, Variation::wide, Role::status},
    {Cue::haste, score::haste, close, -22, Variation::slight, Role::status},
    {Cue::empower, score::empower, ruins, -22, Variation::slight, Role::status},
    {Cue::ward_gain, score::ward_gain, ruins, -24, Variation::slight, Role::status},
    {Cue::mana_gain, score::mana_gain, ruins, -24, Variation::melodic, Role::status},
    {Cue::mend, score::mend, ruins, -22, Variation::slight, Role::status},
    {Cue::shard_gain, score::shard_gain, close, -21, Variation::wide, Role::status},
    {Cue::split, score::split, close, -16, Variation::wide, Role::impact},
    {Cue::burst, score::burst, ruins, -9, Variation::wide, Role::action},
    {Cue::stunned, score::stunned, ruins, -15, Variation::slight, Role::action},
    {Cue::level_up, score::level_up, ruins, -15, Variation::slight, Role::news},
    {Cue::card_drawn, score::card_drawn, close, -14, Variation::wide, Role::detail},
    {Cue::shuffle, score::shuffle, close, -16, Variation::wide, Role::detail},
    {Cue::sentry_played, score::sentry_played, ruins, -8, Variation::slight, Role::action},
    {Cue::mutation_played, score::mutation_played, ruins, -13, Variation::slight, Role::action},
    {Cue::aura_played, score::aura_played, sky, -11, Variation::slight, Role::action},
    {Cue::plinth_fades, score::plinth_fades, far, -16, Variation::slight, Role::action},
    {Cue::offer, score::offer, ruins, -17, Variation::slight, Role::action},
    {Cue::boon, score::boon, ruins, -13, Variation::slight, Role::action},
    {Cue::card_gained, score::card_gained, ruins, -13, Variation::slight, Role::action},
    {Cue::relic, score::relic, sky, -9, Variation::slight, Role::action},
    {Cue::decline, score::decline, close, -17, Variation::slight, Role::action},
    {Cue::shop, score::shop, ruins, -12, Variation::slight, Role::news},
    {Cue::purchase, score::purchase, close, -14, Variation::wide, Role::action},
    {Cue::equip, score::equip, ruins, -14, Variation::slight, Role::action},
    {Cue::upgrade, score::upgrade, ruins, -11, Variation::slight, Role::action},
    {Cue::class_chosen, score::class_chosen, sky, -11, Variation::slight, Role::action},
    {Cue::card_removed, score::card_removed, ruins, -14, Variation::slight, Role::action},
    {Cue::new_map, score::new_map, sky, -10, Variation::slight, Role::news},
    {Cue::wave, score::wave, far, -9, Variation::slight, Role::news},
    {Cue::last_wave, score::last_wave, far, -7, Variation::slight, Role::news},
    {Cue::lull, score::lull, sky, -13, Variation::slight, Role::news},
    {Cue::sunrise, score::sunrise, sky, -11, Variation::slight, Role::news},
    {Cue::flee, score::flee, far, -20, Variation::wide, Role::call},
    {Cue::hex_high, score::hex_high, ruins, -16, Variation::slight, Role::detail},
    {Cue::hex_low, score::hex_low, ruins, -13, Variation::slight, Role::detail},
    {Cue::sapper_call, score::sapper_call, far, -15, Variation::wide, Role::call},
    {Cue::hexer_call, score::hexer_call, far, -16, Variation::wide, Role::call},
    {Cue::reeve_call, score::reeve_call, far, -8, Variation::slight, Role::call},
    {Cue::matron_call, score::matron_call, far, -9, Variation::slight, Role::call},
    {Cue::eye_call, score::eye_call, far, -11, Variation::slight, Role::call},
    {Cue::sovereign_call, score::sovereign_call, sky, -8, Variation::slight, Role::call},
    {Cue::boss_arrives, score::boss_arrives, sky, -9, Variation::slight, Role::news},
    {Cue::boss_falls, score::boss_falls, sky, -7, Variation::slight, Role::news},
    {Cue::quake_warning, score::quake_warning, ruins, -7, Variation::slight, Role::alarm},
    {Cue::quake_beat, score::quake_beat, close, -5, Variation::slight, Role::alarm},
    {Cue::quake_lands, score::quake_lands, ruins, -6, Variation::slight, Role::alarm},
    {Cue::quake_answered, score::quake_answered, ruins, -9, Variation::slight, Role::alarm},
    {Cue::meteor_warning, score::meteor_warning, ruins, -8, Variation::slight, Role::alarm},
    {Cue::meteor_beat, score::meteor_beat, close, -8, Variation::slight, Role::alarm},
    {Cue::meteor_lands, score::meteor_lands, ruins, -6, Variation::slight, Role::alarm},
    {Cue::meteor_answered, score::meteor_answered, ruins, -7, Variation::slight, Role::alarm},
    {Cue::gaze_warning, score::gaze_warning, ruins, -9, Variation::slight, Role::alarm},
    {Cue::gaze_beat, score::gaze_beat, close, -9, Variation::slight, Role::alarm},
    {Cue::gaze_cracks, score::gaze_cracks, close, -7, Variation::slight, Role::alarm},
    {Cue::gaze_lands, score::gaze_lands, ruins, -6, Variation::slight, Role::alarm},
    {Cue::gaze_answered, score::gaze_answered, ruins, -9, Variation::slight, Role::alarm},
    {Cue::eclipse_warning, score::eclipse_warning, ruins, -8, Variation::slight, Role::alarm},
    {Cue::eclipse_beat, score::eclipse_beat, close, -6, Variation::slight, Role::alarm},
    {Cue::eclipse_lands, score::eclipse_lands, ruins, -6, Variation::slight, Role::alarm},
    {Cue::eclipse_answered, score::eclipse_answered, ruins, -10, Variation::slight, Role::alarm},
    {Cue::crushing_loss, score::crushing_loss, sky, -6, Variation::slight, Role::news},
    {Cue::narrow_win, score::narrow_win, sky, -8, Variation::slight, Role::news},
    {Cue::dominant_win, score::dominant_win, sky, -7, Variation::slight, Role::news},
    {Cue::footstep, score::footstep, close, -21, Variation::wide, Role::detail},
    {Cue::ladder, score::ladder, chamber, -14, Variation::slight, Role::news},
    {Cue::trapdoor, score::trapdoor, vault, -8, Variation::slight, Role::news},
    {Cue::lingering, score::lingering, vault, -12, Variation::slight, Role::news},
    {Cue::sprout_warning, score::sprout_warning, chamber, -12, Variation::slight, Role::action},
    {Cue::bat_stirs, score::bat_stirs, vault, -21, Variation::wide, Role::call},
    {Cue::bat_met, score::bat_met, chamber, -14, Variation::slight, Role::action},
    {Cue::bat_perishes, score::bat_perishes, chamber, -14, Variation::wide, Role::action},
    {Cue::eye_stirs, score::eye_stirs, vault, -17, Variation::wide, Role::call},
    {Cue::eye_met, score::eye_met, chamber, -13, Variation::slight, Role::action},
    {Cue::eye_perishes, score::eye_perishes, chamber, -11, Variation::wide, Role::action},
    {Cue::ghost_stirs, score::ghost_stirs, vault, -19, Variation::wide, Role::call},
    {Cue::ghost_met, score::ghost_met, vault, -13, Variation::slight, Role::action},
    {Cue::ghost_perishes, score::ghost_perishes, vault, -13, Variation::wide, Role::action},
    {Cue::spider_stirs, score::spider_stirs, vault, -18, Variation::wide, Role::call},
    {Cue::spider_met, score::spider_met, chamber, -11, Variation::slight, Role::action},
    {Cue::spider_perishes, score::spider_perishes, chamber, -11, Variation::wide, Role::action},
    {Cue::jelly_stirs, score::jelly_stirs, vault, -19, Variation::wide, Role::call},
    {Cue::jelly_met, score::jelly_met, chamber, -12, Variation::slight, Role::action},
    {Cue::jelly_perishes, score::jelly_perishes, chamber, -11, Variation::wide, Role::action},
    {Cue::skeleton_stirs, score::skeleton_stirs, vault, -17, Variation::wide, Role::call},
    {Cue::skeleton_met, score::skeleton_met, chamber, -10, Variation::slight, Role::action},
    {Cue::skeleton_perishes, score::skeleton_perishes, chamber, -9, Variation::wide, Role::action},
    {Cue::book_stirs, score::book_stirs, vault, -15, Variation::wide, Role::call},
    {Cue::book_met, score::book_met, chamber, -11, Variation::slight, Role::action},
    {Cue::book_perishes, score::book_perishes, chamber, -10, Variation::wide, Role::action},
    {Cue::sunflower_stirs, score::sunflower_stirs, vault, -16, Variation::wide, Role::call},
    {Cue::sunflower_met, score::sunflower_met, chamber, -12, Variation::slight, Role::action},
    {Cue::sunflower_perishes, score::sunflower_perishes, chamber, -11, Variation::wide,
     Role::action},
    {Cue::punch, score::punch, chamber, -8, Variation::wide, Role::action},
    {Cue::spell_gathers, score::spell_gathers, chamber, -19, Variation::wide, Role::detail},
    {Cue::fireball, score::fireball, chamber, -7, Variation::wide, Role::action},
    {Cue::spell_fails, score::spell_fails, chamber, -16, Variation::wide, Role::action},
    {Cue::lucky_blow, score::lucky_blow, chamber, -11, Variation::slight, Role::action},
    {Cue::climber_struck, score::climber_struck, close, -7, Variation::wide, Role::action},
    {Cue::climber_cursed, score::climber_cursed, chamber, -9, Variation::wide, Role::action},
    {Cue::escape, score::escape, chamber, -14, Variation::slight, Role::action},
    {Cue::stumble, score::stumble, chamber, -13, Variation::slight, Role::action},
    {Cue::glass, score::glass, chamber, -16, Variation::slight, Role::action},
    {Cue::paper, score::paper, chamber, -15, Variation::slight, Role::action},
    {Cue::dust, score::dust, chamber, -19, Variation::slight, Role::action},
    {Cue::leaf, score::leaf, chamber, -18, Variation::slight, Role::action},
    {Cue::bone, score::bone, chamber, -14, Variation::slight, Role::action},
    {Cue::feather, score::feather, chamber, -19, Variation::slight, Role::action},
    {Cue::gold, score::gold, chamber, -13, Variation::slight, Role::action},
    {Cue::leather, score::leather, chamber, -14, Variation::slight, Role::action},
    {Cue::set_down, score::set_down, close, -17, Variation::wide, Role::detail},
    {Cue::scroll_eaten, score::scroll_eaten, chamber, -12, Variation::slight, Role::action},
    {Cue::dust_sniffed, score::dust_sniffed, chamber, -14, Variation::slight, Role::action},
    {Cue::climber_grows, score::climber_grows, vault, -11, Variation::slight, Role::news},
    {Cue::body_trained, score::body_trained, chamber, -10, Variation::slight, Role::action},
    {Cue::mind_trained, score::mind_trained, vault, -14, Variation::slight, Role::action},
    {Cue::climber_falls, score::climber_falls, vault, -8, Variation::slight, Role::news},
    {Cue::last_floor, score::last_floor, vault, -10, Variation::slight, Role::news},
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
