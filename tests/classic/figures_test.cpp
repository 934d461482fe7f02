// Every expected value in this folder is taken from the specification of Classic, which
// docs/rules.md restates, and none from what the code prints.

#include <map>
#include <string>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

using Section = std::map<std::string, double>;

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only running out of memory can throw
const std::map<std::string, Section> specified{
    {"start",
     {{"life", 100},
      {"mana", 100},
      {"tower", 65},
      {"sanity", 80},
      {"ward", 10},
      {"herbs", 3},
      {"dust", 2},
      {"stone", 6},
      {"lore", 0},
      {"potions", 1}}},
    {"max", {{"life", 100}, {"mana", 100}, {"tower", 100}, {"sanity", 100}}},
    {"field", {{"half_width", 30}, {"spawn_x", 32}, {"tower_radius", 2.6}}},
    {"wizard",
     {{"start_x", -4},
      {"speed", 7.5},
      {"jump_speed", 11},
      {"gravity", 26},
      {"radius", 0.5},
      {"cast_height", 1.1},
      {"mana_regen_raid", 8},
      {"mana_regen_calm", 18}}},
    {"day", {{"actions", 3}}},
    {"work.brew", {{"herbs", 1}, {"dust", 1}, {"potions", 1}}},
    {"work.research", {{"sanity", 4}, {"lore", 1}}},
    {"work.rebuild", {{"stone", 2}, {"tower", 18}}},
    {"work.wards", {{"dust", 1}, {"ward", 14}, {"bonus", 3}, {"lore_per_bonus", 2}}},
    {"work.anchor", {{"sanity", 18}, {"mana", 22}}},
    {"potion", {{"life", 38}, {"sanity", 5}, {"nearly_sane", 95}}},
    {"night", {{"raid_chance", 0.85}, {"quiet_sanity", 4}, {"quiet_actions", 2}}},
    {"dawn.after_quiet",
     {{"herbs_min", 1}, {"herbs_max", 2}, {"dust_chance", 0.6}, {"stone", 2}, {"mana", 35}}},
    {"dawn.after_raid",
     {{"herbs_min", 1}, {"herbs_max", 1}, {"dust_chance", 0}, {"stone", 2}, {"mana", 28}}},
    {"raid",
     {{"sanity_loss", 8},
      {"sanity_loss_per_day", 1},
      {"raiders", 4},
      {"raiders_per_day", 2},
      {"first_spawn", 1},
      {"spawn_gap", 1.5},
      {"spawn_gap_per_day", -0.04},
      {"spawn_gap_min", 0.5},
      {"notice", 4},
      {"leash", 5},
      {"patience", 6},
      {"reach", 0.4},
      {"windup", 0.4},
      {"recovery", 0.8}}},
    {"raid.events.villagers",
     {{"weight", 45}, {"extra", 0}, {"mix.villager", 85}, {"mix.rogue", 15}}},
    {"raid.events.void", {{"weight", 33}, {"extra", 3}, {"mix.demon", 45}, {"mix.voidling", 55}}},
    {"raid.events.rogues", {{"weight", 22}, {"extra", 0}, {"mix.rogue", 75}, {"mix.villager", 25}}},
    {"raiders.villager",
     {{"hp", 34},
      {"hp_per_day", 3},
      {"damage", 8},
      {"speed", 2.4},
      {"radius", 0.5},
      {"height", 0.9}}},
    {"raiders.rogue",
     {{"hp", 48},
      {"hp_per_day", 4},
      {"damage", 11},
      {"speed", 3.15},
      {"radius", 0.5},
      {"height", 0.9}}},
    {"raiders.demon",
     {{"hp", 80},
      {"hp_per_day", 8},
      {"damage", 16},
      {"speed", 2.05},
      {"radius", 0.85},
      {"height", 1.2}}},
    {"raiders.voidling",
     {{"hp", 40},
      {"hp_per_day", 5},
      {"damage", 9},
      {"speed", 3.4},
      {"radius", 0.55},
      {"height", 2.2},
      {"hover", 0.8},
      {"hover_period", 2}}},
    {"spells.ember_bolt",
     {{"mana", 8},
      {"cooldown", 0.22},
      {"damage", 26},
      {"damage_per_lore", 2},
      {"lore", 0},
      {"speed", 24},
      {"radius", 0.3},
      {"lifetime", 1.5}}},
    {"spells.moon_ward",
     {{"mana", 26},
      {"cooldown", 1.2},
      {"damage", 34},
      {"damage_per_lore", 6},
      {"lore", 0},
      {"range", 7.2},
      {"knockback", 4},
      {"ward", 3}}},
    {"spells.void_lance",
     {{"mana", 22},
      {"cooldown", 0.75},
      {"damage", 58},
      {"damage_per_lore", 5},
      {"lore", 2},
      {"range", 15},
      {"half_width", 0.4}}},
};

TEST(Figures, AreExactlyTheSpecifiedOnes) {
  Section expected;
  for (const auto& [section, figures] : specified) {
    for (const auto& [key, value] : figures) {
      expected[std::string(section).append(".").append(key)] = value;
    }
  }
  for (const std::string walker : {"villager", "rogue", "demon"}) {
    expected["raiders." + walker + ".hover"] = 0;
    expected["raiders." + walker + ".hover_period"] = 1;
  }
  for (const std::string event : {"villagers", "void", "rogues"}) {
    for (const char* raider : {"villager", "rogue", "demon", "voidling"}) {
      expected.try_emplace("raid.events." + event + ".mix." + raider, 0);
    }
  }

  std::vector<Diagnostic> roundings;
  Section loaded;
  for (const Figure& figure : figures_of(*load_rules("classic", {}, &roundings))) {
    loaded[figure.key] = std::stod(figure.value);
  }
  EXPECT_EQ(loaded, expected);
  EXPECT_TRUE(roundings.empty());
}

TEST(Figures, GiveTheFirstMorning) {
  const Trial trial;
  EXPECT_EQ(trial.state().phase, Phase::day);
  EXPECT_EQ(trial.game().awaits(), Awaits::decision);
  EXPECT_EQ(trial.state().day, 1);
  EXPECT_EQ(trial.state().actions, 3);
  EXPECT_EQ(trial.life(), 100);
  EXPECT_EQ(trial.mana(), 100);
  EXPECT_EQ(trial.tower(), 65);
  EXPECT_EQ(trial.sanity(), 80);
  EXPECT_EQ(trial.ward(), 10);
  EXPECT_EQ(trial.state().stock.herbs, 3);
  EXPECT_EQ(trial.state().stock.dust, 2);
  EXPECT_EQ(trial.state().stock.stone, 6);
  EXPECT_EQ(trial.state().stock.lore, 0);
  EXPECT_EQ(trial.state().stock.potions, 1);
  EXPECT_EQ(trial.x(), -4);
  EXPECT_EQ(trial.state().magic.chosen, Spell::ember_bolt);
}

TEST(Figures, AStartAboveTheMaximumStopsThere) {
  const Trial trial(Stage({"max.life=60", "wizard.start_x=50"}));
  EXPECT_EQ(trial.life(), 60);
  EXPECT_EQ(trial.x(), 30);
}

}  // namespace
}  // namespace cataclysm::support
