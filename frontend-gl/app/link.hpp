#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/options.hpp"
#include "app/session.hpp"

// A link is a page's address that names a run, as ?mode=campaign&hero=futurist&seed=7 does.

namespace cataclysm::app {

struct LinkParameter {
  std::string name;
  std::string value;
};

/// Those of a plain start, unless the parameters name a run, which `rules_given` then says. Throws
/// InputError with every fault.
Options read_link(std::span<const LinkParameter> parameters);

/// Continues the run that `link` names if that is the saved one. Or else it begins it, first asking
/// if a saved one would be lost. The session must have been made with the same options.
void follow_link(const Options& link, const profile::Profile& profile, Session& session);
/// For a link's page that is loaded again: continues the run of the mode that was being `played`.
void return_to_link(const Options& link, std::optional<profile::Mode> played, Session& session);

}  // namespace cataclysm::app
