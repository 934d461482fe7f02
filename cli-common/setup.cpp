#include "setup.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"
#include "cataclysm/spelling.hpp"

#include "faults.hpp"

namespace cataclysm::cli {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view hero_key = "campaign.hero";

Words of_parameters(Words changes) {
  std::erase_if(changes, [](const std::string& change) { return !sets_parameter(change); });
  return changes;
}

Words of_figures(Words changes) {
  std::erase_if(changes, sets_parameter);
  return changes;
}

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// A built-in name in its own spelling, or else the path as it was typed.
std::string spelled(const std::string& typed, const Words& built_ins) {
  return match_name(typed, built_ins).value_or(typed);
}

std::vector<Diagnostic> reworded(std::vector<Diagnostic> remarks, const Rewording& rewording) {
  for (Diagnostic& remark : remarks) {
    if (remark.place.starts_with(rewording.from)) {
      remark.place.replace(0, rewording.from.size(), rewording.to);
    }
  }
  return remarks;
}

template <class Item>
bool named_alike(const std::vector<Item>& a, const std::vector<Item>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const Item& x, const Item& y) { return x.name == y.name; });
}

/// A state knows each of these by its place in a list.
bool have_same_kinds(const CampaignRules& a, const CampaignRules& b) {
  return named_alike(a.cards, b.cards) && named_alike(a.boons, b.boons) &&
         named_alike(a.traits, b.traits) && named_alike(a.relics, b.relics) &&
         named_alike(a.equipment, b.equipment) &&
         named_alike(a.family_modifiers, b.family_modifiers) && named_alike(a.maps, b.maps);
}

bool have_same_kinds(const AscentRules& a, const AscentRules& b) {
  return named_alike(a.monsters, b.monsters) && named_alike(a.items, b.items);
}

/// The hero is the same choice whether it is set or named.
Recipe with_hero_apart(Recipe recipe) {
  std::string last_set;
  std::erase_if(recipe.changes, [&last_set](const std::string& change) {
    const std::size_t equals = change.rfind('=');
    const std::string_view value = trimmed(std::string_view(change).substr(equals + 1));
    const bool sets_hero =
        equals != std::string::npos && overridden_key(change) == hero_key && !value.empty();
    last_set = sets_hero ? value : last_set;
    return sets_hero;
  });
  recipe.hero = recipe.hero.empty() ? last_set : recipe.hero;
  return recipe;
}

bool has_piece(const Rules& rules, const std::string& id) {
  const std::vector<Piece> pieces = pieces_of(rules);
  return std::any_of(pieces.begin(), pieces.end(),
                     [&id](const Piece& piece) { return piece.id == id; });
}

/// The reader would take a figure of another mode for the start of a section that lacks the rest.
void refuse_other_modes(const Rules& rules, const Words& overrides) {
  for (const std::string& change : overrides) {
    const std::string key = overridden_key(change);
    const std::string section = key.substr(0, key.find('.'));
    if ((section == "campaign" && !rules.campaign) || (section == "ascent" && !rules.ascent)) {
      throw InputError("--set " + key,
                       fmt::format("{} has no such figure; it belongs to --rules {}",
                                   mode_name(rules), section));
    }
  }
}

}  // namespace

Piece piece_named(const Rules& rules, const std::string& id) {
  if (!has_piece(rules, id)) {
    for (const char* mode : {"campaign", "ascent", "classic"}) {
      const SharedRules other = load_rules(mode);
      if (mode_name(*other) != mode_name(rules) && has_piece(*other, id)) {
        throw InputError(
            "", fmt::format("{} has no {}; it belongs to --rules {}", mode_name(rules), id, mode));
      }
    }
  }
  return find_piece(rules, id);
}

Words heroes_of(const Rules& rules) {
  Words names;
  if (rules.campaign) {
    names.reserve(rules.campaign->heroes.size());
    for (const CampaignRules::Hero& hero : rules.campaign->heroes) {
      names.push_back(hero.name);
    }
  }
  return names;
}

std::string mode_name(const Rules& rules) {
  if (rules.is_ascent()) {
    return "Ascent";
  }
  return rules.campaign ? "Campaign" : "Classic";
}

std::string hero_of(const Rules& rules) {
  return rules.campaign ? rules.campaign->of(rules.campaign->hero).name : "";
}

Setup::Setup(Recipe recipe) {
  const auto or_default = [](std::string& given, std::string_view fallback) {
    given = given.empty() ? fallback : given;
  };
  or_default(recipe.policy, default_policy);
  or_default(recipe.skill, default_skill);
  if (recipe.from.empty()) {
    or_default(recipe.rules, default_rules);
  } else {
    open_save(recipe.from);
  }
  apply(recipe);
}

Setup Setup::altered(const Recipe& change, const Rewording& rewording) const {
  Setup other = *this;
  other.notes_.clear();
  try {
    other.apply(change);
  } catch (const InputError& error) {
    throw InputError(reworded(error.faults(), rewording));
  }
  other.notes_ = reworded(std::move(other.notes_), rewording);
  return other;
}

void Setup::apply(const Recipe& given) {
  const Recipe change = with_hero_apart(given);
  Faults faults;
  if (faults.attempt([&] { change_figures(change); }, "--rules")) {
    faults.attempt([&] { change_hero(change); }, "--hero");
    faults.attempt([&] { change_pieces(change); });
  }
  faults.attempt([&] { change_policy(change); }, "--policy");
  if (!change.skill.empty()) {
    faults.attempt([&] { scenario_.skill = load_skill(change.skill); }, "--skill");
    recipe_.skill = spelled(change.skill, built_in_skills());
  }
  faults.raise();
  check_start();
  note_past_starts(change.changes);
  respell(change.changes);
}

void Setup::open_save(const std::string& path) {
  const Game saved = load_save(path);
  if (saved.awaits() == Awaits::nothing) {
    throw InputError("--from", fmt::format("the run in {} is already over", path));
  }
  recipe_.from = path;
  files_.emplace_back(path);
  figures_ = saved_rules_ = saved.shared_rules();
  scenario_.start = std::make_shared<const State>(saved.state());
}

void Setup::change_figures(const Recipe& change) {
  const std::string name = spelled(change.rules, built_in_rules());
  const Words overrides = of_figures(change.changes);
  if (!name.empty() && name != recipe_.rules) {
    Words all = of_figures(recipe_.changes);
    append(all, overrides);
    std::vector<std::filesystem::path> files;
    if (match_name(name, built_in_rules()) && !all.empty()) {
      refuse_other_modes(*load_rules(name), all);
    }
    figures_ = load_rules(name, all, &notes_, &files);
    files_.insert(files_.end(), files.begin(), files.end());
    recipe_.rules = name;
  } else if (!overrides.empty()) {
    refuse_other_modes(*figures_, overrides);
    figures_ = with_overrides(*figures_, overrides, &notes_);
  }
}

void Setup::change_hero(const Recipe& change) {
  const std::string typed = change.hero.empty() ? recipe_.hero : change.hero;
  recipe_.hero.clear();
  if (typed.empty()) {
    return;
  }
  const Words heroes = heroes_of(*figures_);
  if (heroes.empty()) {
    throw InputError("", mode_name(*figures_) + " has no heroes; they belong to --rules campaign");
  }
  const std::optional<std::string> hero = match_name(typed, heroes);
  if (!hero) {
    throw InputError("", fmt::format(R"(unknown hero "{}"; did you mean "{}"? (there are: {}))",
                                     typed, nearest_name(typed, heroes), fmt::join(heroes, ", ")));
  }
  recipe_.hero = *hero;
}

void Setup::change_pieces(const Recipe& change) {
  Faults faults;
  const auto ids_of = [&](const Words& typed, std::string_view option) {
    Words ids;
    for (const std::string& name : typed) {
      faults.attempt([&] { ids.push_back(piece_named(*figures_, name).id); }, option);
    }
    return ids;
  };
  const Words bans = ids_of(change.bans, "--ban");
  const Words grants = ids_of(change.grants, "--grant");
  faults.raise();
  const auto both = std::find_first_of(bans.begin(), bans.end(), grants.begin(), grants.end());
  if (both != bans.end()) {
    throw InputError("--ban", *both + " cannot be both banned and granted");
  }

  const auto move_to = [this](Words& list, const Words& ids) {
    for (const std::string& id : ids) {
      std::erase(recipe_.bans, id);
      std::erase(recipe_.grants, id);
      list.push_back(id);
    }
  };
  move_to(recipe_.bans, bans);
  move_to(recipe_.grants, grants);

  Words overrides;
  if (!recipe_.hero.empty()) {
    overrides.push_back(fmt::format("{}={}", hero_key, recipe_.hero));
  }
  for (const std::string& id : recipe_.bans) {
    append(overrides, find_piece(*figures_, id).ban);
  }
  for (const std::string& id : recipe_.grants) {
    append(overrides, find_piece(*figures_, id).grant);
  }
  scenario_.rules = overrides.empty() ? figures_ : with_overrides(*figures_, overrides);
}

void Setup::change_policy(const Recipe& change) {
  const std::string name = spelled(change.policy, built_in_policies());
  if (!name.empty() && name != recipe_.policy) {
    std::vector<std::filesystem::path> files;
    policy_file_ = PolicyFile::load(name, &notes_, &files);
    files_.insert(files_.end(), files.begin(), files.end());
    recipe_.policy = name;
    std::erase_if(recipe_.changes, sets_parameter);
  }
  if (scenario_.rules) {
    policy_file_ = policy_file_->for_rules(*scenario_.rules);
  }
  if (const Words assignments = of_parameters(change.changes); !assignments.empty()) {
    policy_file_ = policy_file_->with_parameters(assignments, &notes_);
  }
  scenario_.policy = policy_file_->policy();
}

void Setup::check_start() const {
  if (!scenario_.start) {
    return;
  }
  // A state knows its raiders and its raid by their places in these lists.
  if (!named_alike(rules().raiders, saved_rules_->raiders) ||
      !named_alike(rules().raid.events, saved_rules_->raid.events)) {
    throw InputError(recipe_.from, "was saved under rules with other kinds of raider or raid");
  }
  const std::optional<CampaignRules>& saved = saved_rules_->campaign;
  if (saved && rules().campaign && !have_same_kinds(*rules().campaign, *saved)) {
    throw InputError(recipe_.from, "was saved under rules with other cards, relics, wares or maps");
  }
  if (saved && rules().campaign && hero_of(rules()) != hero_of(*saved_rules_)) {
    throw InputError(recipe_.from, fmt::format("is a run of {0}; play on with --hero {0}",
                                               hero_of(*saved_rules_)));
  }
  const std::optional<AscentRules>& climbed = saved_rules_->ascent;
  if (climbed && rules().ascent && !have_same_kinds(*rules().ascent, *climbed)) {
    throw InputError(recipe_.from, "was saved under rules with other kinds of monster or item");
  }
  const Words broken = broken_invariants(rules(), *scenario_.start);
  if (!broken.empty()) {
    throw InputError(recipe_.from,
                     "cannot be played on under the changed rules: " + broken.front());
  }
}

void Setup::note_past_starts(const Words& changes) {
  for (const std::string& change : changes) {
    const std::string key = overridden_key(change);
    if (scenario_.start && key.starts_with("start.")) {
      notes_.push_back({"--set " + key, "has no effect, as the saved run has already started"});
    }
  }
}

void Setup::respell(const Words& changes) {
  if (changes.empty()) {
    return;
  }
  std::map<std::string, std::string> values;
  for (Figure& figure : figures_of(*figures_)) {
    values.emplace(std::move(figure.key), std::move(figure.value));
  }
  for (const Parameter& parameter : policy_file_->parameters()) {
    values.emplace(std::string(parameter_prefix) + parameter.name, parameter.value);
  }
  for (const std::string& change : changes) {
    const std::string key = overridden_key(change);
    std::erase_if(recipe_.changes,
                  [&key](const std::string& earlier) { return overridden_key(earlier) == key; });
    const auto value = values.find(key);
    recipe_.changes.push_back(value == values.end() ? change : key + "=" + value->second);
  }
}

}  // namespace cataclysm::cli
