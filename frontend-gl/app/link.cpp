#include "app/link.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"
#include "cataclysm/spelling.hpp"

#include "setup.hpp"

namespace cataclysm::app {
namespace {

using LinkValues = std::map<std::string, std::string>;
using LinkFaults = std::vector<Diagnostic>;

/// Hosts, and sites that pass a link on, add parameters of their own.
bool is_foreign_parameter(std::string_view name) {
  constexpr auto known = std::to_array<std::string_view>({"igsh", "ref", "si", "source", "v"});
  return name.find('_') != std::string_view::npos || name.ends_with("clid") ||
         std::find(known.begin(), known.end(), name) != known.end();
}

/// The one of `names` that was typed. If there is none, it adds a fault and gives the nearest.
std::string choose_name(std::string_view subject, const std::string& typed,
                        const std::vector<std::string>& names, LinkFaults& faults) {
  if (const std::optional<std::string> name = match_name(typed, names)) {
    return *name;
  }
  std::string nearest = nearest_name(typed, names);
  faults.push_back({"", fmt::format(R"(unknown {} "{}"; did you mean "{}"? (there are: {}))",
                                    subject, typed, nearest, fmt::join(names, ", "))});
  return nearest;
}

LinkValues values_by_name(std::span<const LinkParameter> parameters, LinkFaults& faults) {
  const std::vector<std::string> names{"mode", "seed", "hero"};
  LinkValues values;
  for (const LinkParameter& parameter : parameters) {
    if (is_foreign_parameter(parameter.name)) {
      continue;
    }
    const std::string name = choose_name("parameter", parameter.name, names, faults);
    if (match_name(parameter.name, names) && !values.emplace(name, parameter.value).second) {
      faults.push_back({name, "is given twice"});
    }
  }
  return values;
}

SharedRules rules_of_link(const LinkValues& values, LinkFaults& faults) {
  const bool has_hero = values.contains("hero");
  std::string mode = has_hero ? "campaign" : "classic";
  if (values.contains("mode")) {
    mode = choose_name("mode", values.at("mode"), {"classic", "campaign", "ascent"}, faults);
  }
  SharedRules rules = load_rules(mode);
  if (has_hero && !rules->campaign) {
    faults.push_back({"hero", fmt::format("{} has no heroes; they belong to mode=campaign", mode)});
  } else if (has_hero) {
    const std::string hero = choose_name("hero", values.at("hero"), cli::heroes_of(*rules), faults);
    return with_overrides(*rules, {"campaign.hero=" + hero});
  }
  return rules;
}

std::string seed_of_link(const LinkValues& values, LinkFaults& faults) {
  ui::Lobby lobby;
  const std::string_view given = values.contains("seed") ? trimmed(values.at("seed")) : "";
  lobby.type_seed(given);
  if (lobby.seed != given) {
    faults.push_back({"seed", fmt::format("expected a number, or at most {} printable characters",
                                          ui::Lobby::longest_seed)});
  } else if (const std::string fault = lobby.seed_fault(); !fault.empty()) {
    faults.push_back({"seed", fault});
  }
  return lobby.seed;
}

}  // namespace

Options read_link(std::span<const LinkParameter> parameters) {
  LinkFaults faults;
  const LinkValues values = values_by_name(parameters, faults);
  Options options{.rules = rules_of_link(values, faults),
                  .rules_given = !values.empty(),
                  .seed = seed_of_link(values, faults)};
  if (!faults.empty()) {
    throw InputError(faults);
  }
  return options;
}

void follow_link(const Options& link, const profile::Profile& profile, Session& session) {
  const profile::Mode mode = kind_of(*link.rules);
  const std::optional<Game>& saved = profile.saved(mode);
  if (saved && !link.seed.empty() && parse_seed(link.seed) == saved->state().seed &&
      cli::hero_of(saved->rules()) == cli::hero_of(*link.rules)) {
    return_to_link(link, mode, session);
  } else if (link.rules_given) {
    session.handle(ui::AppRequest::set_out);
  }
}

void return_to_link(const Options& link, std::optional<profile::Mode> played, Session& session) {
  // The seed has had its run, and must not become the next one's too.
  ui::Lobby lobby = session.lobby();
  lobby.seed.clear();
  session.handle(lobby);
  if (link.rules_given && played) {
    session.handle(ui::Resume{*played});
  }
  // Nobody may be watching when the loading ends.
  if (session.run().game().awaits() == Awaits::time) {
    session.handle(ui::AppRequest::pause);
  }
}

}  // namespace cataclysm::app
