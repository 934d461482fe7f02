#include <string_view>
#include <vector>

#include "formats/rules_visitor.hpp"

// The keys that all modes share, with their ranges and meanings.

namespace cataclysm::formats {
namespace {

void visit_figures(RulesVisitor& v, Rules::Start& start) {
  v.figure("life", start.life, range::positive_points, "Life at the start, up to its maximum");
  v.figure("mana", start.mana, range::mana, "Mana at the start, up to its maximum");
  v.figure("tower", start.tower, range::positive_points,
           "The tower's integrity at the start, up to its maximum");
  v.figure("sanity", start.sanity, range::positive_points,
           "Sanity at the start, up to its maximum");
  v.figure("ward", start.ward, range::points, "Ward on the tower at the start");
  v.figure("herbs", start.herbs, range::count, "Herbs at the start");
  v.figure("dust", start.dust, range::count, "Dust at the start");
  v.figure("stone", start.stone, range::count, "Stone at the start");
  v.figure("lore", start.lore, range::count, "Lore at the start");
  v.figure("potions", start.potions, range::count, "Potions at the start");
}

void visit_figures(RulesVisitor& v, Rules::Max& max) {
  v.figure("life", max.life, range::positive_points, "Life when full");
  v.figure("mana", max.mana, range::mana, "Mana when full");
  v.figure("tower", max.tower, range::positive_points, "The tower's integrity when whole");
  v.figure("sanity", max.sanity, range::positive_points, "Sanity when full");
}

void visit_figures(RulesVisitor& v, Rules::Field& field) {
  v.figure("half_width", field.half_width, range::length, "How far the wizard can go to each side");
  v.figure("spawn_x", field.spawn_x, range::length,
           "How far from the tower raiders enter, on either side");
  v.figure("tower_radius", field.tower_radius, range::length,
           "The tower's radius. A raider can strike it from this plus its own radius");
}

void visit_figures(RulesVisitor& v, Rules::Wizard& wizard) {
  v.figure("start_x", wizard.start_x, range::signed_length,
           "Where the wizard starts, kept within the field. Left of the tower is negative");
  v.figure("speed", wizard.speed, range::wizard_speed, "Running speed, in the air too");
  v.figure("jump_speed", wizard.jump_speed, range::wizard_speed, "Upward speed as a jump begins");
  v.figure("gravity", wizard.gravity, range::gravity, "The pull on a wizard in the air");
  v.figure("radius", wizard.radius, range::length,
           "The wizard's half width, which adds to a raider's reach");
  v.figure("cast_height", wizard.cast_height, range::length,
           "How far above the feet bolts and beams start");
  v.figure("mana_regen_raid", wizard.mana_regen_raid, range::mana_rate,
           "Mana regained during a raid");
  v.figure("mana_regen_calm", wizard.mana_regen_calm, range::mana_rate,
           "Mana regained by day and on a quiet night");
}

void visit_figures(RulesVisitor& v, Rules::Day& day) {
  v.figure("actions", day.actions, range::count,
           "Actions for work each day. Those unspent at nightfall are lost");
}

void visit_figures(RulesVisitor& v, Rules::Works& work) {
  const auto section = [&](Work which, std::string_view meaning, auto visit_members) {
    v.section(key_of(which), meaning, [&] {
      visit_members();
      v.flag("banned", work.banned[which], "Whether this work is always refused");
    });
  };
  section(Work::brew, "Turns herbs and dust into potions", [&] {
    v.figure("herbs", work.brew.herbs, range::count, "Herbs that brewing costs");
    v.figure("dust", work.brew.dust, range::count, "Dust that brewing costs");
    v.figure("potions", work.brew.potions, range::count, "Potions that brewing gives");
  });
  section(Work::research, "Trades sanity for lore", [&] {
    v.figure("sanity", work.research.sanity, range::points,
             "Sanity that research costs. The wizard must have more than this");
    v.figure("lore", work.research.lore, range::count, "Lore that research gives");
  });
  section(Work::rebuild, "Mends the tower with stone", [&] {
    v.figure("stone", work.rebuild.stone, range::count, "Stone that rebuilding costs");
    v.figure("tower", work.rebuild.tower, range::points, "Integrity that rebuilding restores");
  });
  section(Work::wards, "Turns dust into ward, which takes the tower's damage first", [&] {
    v.figure("dust", work.wards.dust, range::count, "Dust that raising wards costs");
    v.figure("ward", work.wards.ward, range::points, "Ward raised, before bonuses");
    v.figure("bonus", work.wards.bonus, range::points, "More ward raised for each bonus");
    v.figure("lore_per_bonus", work.wards.lore_per_bonus, range::positive_count,
             "Lore needed for each bonus. A remainder counts for nothing");
  });
  section(Work::anchor, "Restores sanity and mana, and costs only the action", [&] {
    v.figure("sanity", work.anchor.sanity, range::points, "Sanity that anchoring restores");
    v.figure("mana", work.anchor.mana, range::mana, "Mana that anchoring restores");
  });
}

void visit_figures(RulesVisitor& v, Rules::Potion& potion) {
  v.figure("life", potion.life, range::points, "Life that a potion restores");
  v.figure("sanity", potion.sanity, range::points, "Sanity that a potion restores");
  v.figure("nearly_sane", potion.nearly_sane, range::points,
           "At full Life, a potion is refused unless sanity is below this");
}

void visit_figures(RulesVisitor& v, Rules::Night& night) {
  v.figure("raid_chance", night.raid_chance, range::chance, "The chance that a night is a raid");
  v.figure("quiet_sanity", night.quiet_sanity, range::points,
           "Sanity restored as a quiet night falls");
  v.figure("quiet_actions", night.quiet_actions, range::count, "Actions for work on a quiet night");
}

void visit_figures(RulesVisitor& v, Rules::Gifts& gifts) {
  v.figure("herbs_min", gifts.herbs_min, range::count,
           "The fewest herbs that dawn brings. At most herbs_max");
  v.figure("herbs_max", gifts.herbs_max, range::count,
           "The most herbs that dawn brings. Each number in the range is as likely");
  v.check(gifts.herbs_min <= gifts.herbs_max, "herbs_min must not be more than herbs_max");
  v.figure("dust_chance", gifts.dust_chance, range::chance, "The chance that dawn brings 1 dust");
  v.figure("stone", gifts.stone, range::count, "Stone that dawn brings");
  v.figure("mana", gifts.mana, range::mana, "Mana that dawn restores");
}

void visit_figures(RulesVisitor& v, Rules::Dawn& dawn) {
  v.section("after_quiet", "The gifts after a quiet night",
            [&] { visit_figures(v, dawn.after_quiet); });
  v.section("after_raid", "The gifts after a raid", [&] { visit_figures(v, dawn.after_raid); });
}

void visit_figures(RulesVisitor& v, Rules::Hexing& hex) {
  v.figure("range", hex.range, range::length, "How far from the tower's centre it stands");
  v.figure("speed", hex.speed, range::hex_speed, "A hex's speed");
  v.figure("recovery", hex.recovery, range::duration, "Time after a throw until the next wind-up");
  v.figure("clearance", hex.clearance, range::length,
           "A low hex passes under feet this high, and a high hex over lower ones");
}

void visit_figures(RulesVisitor& v, Rules::Raider& raider) {
  v.figure("hp", raider.hp, range::positive_points, "Hit points, before those per day");
  v.figure("hp_per_day", raider.hp_per_day, range::points,
           "More hit points, times the day's number");
  v.figure("damage", raider.damage, range::points,
           "Damage of a strike, to the tower or the wizard");
  v.figure("speed", raider.speed, range::raider_speed, "Speed along the ground");
  v.figure("radius", raider.radius, range::raider_radius,
           "Radius of the circle that spells hit. It adds to the raider's reach");
  v.figure("height", raider.height, range::length,
           "Height of the circle's centre. Feet above the circle's top are out of reach");
  v.optional_figure("hover", raider.hover, range::length,
                    "How far it bobs above and below its height. Above 0, it counts as flying");
  v.optional_figure("hover_period", raider.hover_period, range::positive_duration,
                    "Time for one bob up and down");
  v.flag("ignores_wizard", raider.ignores_wizard,
         "Whether it neither chases nor strikes the wizard");
  v.flag("steadfast", raider.steadfast, "Whether nothing throws it back or breaks its wind-up");
  v.sparse_figure("threat", raider.threat, range::threat,
                  "How much of a Campaign wave it fills, and so how many shards it drops",
                  Amount::whole(1));
  v.optional_section(
      "hex", raider.hex,
      "For one that stands off and throws hexes at the tower, which hit a wizard in their way",
      [&](Rules::Hexing& hex) { visit_figures(v, hex); });
}

void visit_figures(RulesVisitor& v, Rules::RaidEvent& event,
                   const std::vector<Rules::Raider>& raiders) {
  v.figure("weight", event.weight, range::weight,
           "The event's share of raids, relative to the other events");
  v.figure("extra", event.extra, range::count, "More raiders in this event");
  v.mix("mix", event.mix, raiders,
        "A kind's share of the event's raiders, relative to the other kinds");
}

void visit_figures(RulesVisitor& v, Rules::Raid& raid, const std::vector<Rules::Raider>& raiders) {
  v.figure("sanity_loss", raid.sanity_loss, range::points,
           "Sanity lost as a raid begins, before the loss per day");
  v.figure("sanity_loss_per_day", raid.sanity_loss_per_day, range::points,
           "More sanity lost, times the day's number");
  v.figure("raiders", raid.raiders, range::count,
           "Raiders in a raid, before those per day and the event's extra");
  v.figure("raiders_per_day", raid.raiders_per_day, range::count,
           "More raiders, times the day's number");
  v.figure("first_spawn", raid.first_spawn, range::duration,
           "Time from nightfall until the first raider enters");
  v.figure("spawn_gap", raid.spawn_gap, range::duration,
           "Time from one raider's entry to the next, before the change per day");
  v.figure("spawn_gap_per_day", raid.spawn_gap_per_day, range::signed_duration,
           "Added to the gap between entries, times the day's number");
  v.figure("spawn_gap_min", raid.spawn_gap_min, range::positive_duration,
           "The shortest that the gap between entries gets");
  v.figure("notice", raid.notice, range::length,
           "A raider starts to chase a wizard who is this near on x");
  v.figure("leash", raid.leash, range::length,
           "A raider stops chasing a wizard who is farther than this on x");
  v.figure("patience", raid.patience, range::duration,
           "How long a raider will chase, in all its chases together");
  v.figure("reach", raid.reach, range::length,
           "How far beyond both radii a raider can strike the wizard");
  v.figure("windup", raid.windup, range::positive_duration,
           "How long a raider stands before its strike lands");
  v.figure("recovery", raid.recovery, range::duration,
           "Time after a strike or a miss until the next wind-up can begin");

  Weight total;
  v.entries("events", raid.events,
            "The kinds of raid, by name. Each raid draws one. The weights may not all be 0, nor "
            "may those of a mix",
            [&](auto& event) {
              visit_figures(v, event, raiders);
              total += event.weight;
            });
  v.check(total > Weight{}, "the events' weights are all 0; at least one must be more");
}

void visit_figures(RulesVisitor& v, Rules::Casting& casting) {
  v.figure("mana", casting.mana, range::mana, "Mana that a cast costs");
  v.figure("cooldown", casting.cooldown, range::duration,
           "Time after a cast until this spell can be cast again");
  v.figure("damage", casting.damage, range::points, "Damage to each raider hit, before lore");
  v.figure("damage_per_lore", casting.damage_per_lore, range::points,
           "More damage for each lore held");
  v.figure("lore", casting.lore, range::count, "Lore that unlocks the spell");
  v.flag("banned", casting.banned, "Whether this spell stays locked at any lore");
}

void visit_figures(RulesVisitor& v, Rules::Spells& spells) {
  const auto section = [&](Spell which, std::string_view meaning, auto visit_members) {
    v.section(key_of(which), meaning, [&] {
      visit_figures(v, spells.casting[which]);
      visit_members();
    });
  };
  section(Spell::ember_bolt, "A bolt that flies straight and harms the first raider it touches",
          [&] {
            v.figure("speed", spells.ember_bolt.speed, range::bolt_speed, "The bolt's speed");
            v.figure("radius", spells.ember_bolt.radius, range::length, "The bolt's radius");
            v.figure("lifetime", spells.ember_bolt.lifetime, range::bolt_lifetime,
                     "How long a bolt flies if it meets nothing");
          });
  section(Spell::moon_ward, "A ring round the tower that harms, throws and interrupts all within",
          [&] {
            v.figure("range", spells.moon_ward.range, range::length,
                     "How far the ring reaches to each side of the tower's centre");
            v.figure("knockback", spells.moon_ward.knockback, range::length,
                     "How far each raider hit is thrown from the tower");
            v.figure("ward", spells.moon_ward.ward, range::points,
                     "Ward that each cast adds, hit or miss");
          });
  section(Spell::void_lance, "A beam that at once harms every raider it touches", [&] {
    v.figure("range", spells.void_lance.range, range::length, "The beam's length");
    v.figure("half_width", spells.void_lance.half_width, range::length,
             "How far the beam reaches to each side of its line");
  });
}

}  // namespace

void visit_rules(RulesVisitor& v, Rules& rules) {
  const auto section = [&v](std::string_view key, auto& part, std::string_view meaning) {
    v.section(key, meaning, [&] { visit_figures(v, part); });
  };
  section("start", rules.start, "What a run begins with");
  section("max", rules.max, "Where the four bars stop. Ward has no ceiling");
  section("field", rules.field, "The ground, measured from the tower's centre at x = 0");
  section("wizard", rules.wizard, "How the wizard moves and regains mana");
  section("day", rules.day, "The time for work before each night");
  section("work", rules.work, "What each work costs, besides one action, and what it gives");
  section("potion", rules.potion, "What drinking a potion does, in any phase");
  section("night", rules.night, "How often a night is a raid, and what a quiet one brings");
  section("dawn", rules.dawn, "The gifts that end each night");
  // Before the raid, whose mixes name them.
  v.entries(
      "raiders", rules.raiders,
      "The kinds of raider, by name. A kind appears only in events whose mix gives it a weight",
      [&](auto& raider) { visit_figures(v, raider); });
  v.section("raid", "How large a raid is, how fast it arrives, and how all raiders behave",
            [&] { visit_figures(v, rules.raid, rules.raiders); });
  section("spells", rules.spells, "What each spell costs and does. Spells are cast only in raids");
  v.optional_section("campaign", rules.campaign,
                     "Cards, sentries, waves and bosses. Rules with this section are Campaign's",
                     [&](CampaignRules& campaign) { visit_campaign(v, campaign, rules.raiders); });
  v.optional_section("ascent", rules.ascent,
                     "Floors, monsters and items. Without `campaign`, such rules are Ascent's",
                     [&](AscentRules& ascent) { visit_ascent(v, ascent); });
  v.check(!rules.campaign || rules.campaign->climb.has_value() == rules.ascent.has_value(),
          "campaign.climb and ascent go together; give both, or drop both by giving them as null");
}

}  // namespace cataclysm::formats
