#include <fmt/core.h>

#include "cataclysm/seed.hpp"

#include "report/replay_report.hpp"
#include "statistics/outcomes.hpp"

namespace cataclysm::sim {
namespace {

std::string lines_for(const Parting& parting) {
  const std::string when = fmt::format("  Agrees at tick {} and differs at tick {}.\n",
                                       parting.agreed_at, parting.parted_at);
  if (!parting.difference) {
    return when + fmt::format("    By tick {} it agrees again.\n", parting.resumed_at);
  }
  return when +
         fmt::format("    At tick {}, {} is {} but was recorded as {}. Resynchronised there.\n",
                     parting.resumed_at, parting.difference->path, parting.difference->actual,
                     parting.difference->expected);
}

}  // namespace

std::string to_table(const Playback& played, Style style) {
  std::string text;
  if (played.partings().empty()) {
    text = style.good("The recording plays to the same end.") + "\n";
  } else {
    text = style.warning("The game parts from the recording.") + "\n";
    for (const Parting& parting : played.partings()) {
      text += lines_for(parting);
    }
    text += "\nAs recorded:\n";
  }

  const State& state = played.game().state();
  const auto add = [&text](std::string_view label, std::string_view value) {
    text += fmt::format("  {:<18}{}\n", label, value);
  };
  add("Seed", to_string(state.seed));
  add("End", describe(state.outcome));
  if (played.game().rules().is_ascent()) {
    add("Floors reached", grouped(state.ascent.floor.number));
    add("Monsters slain", grouped(state.ascent.slain));
  } else {
    add("Days survived", grouped(state.days_survived()));
    add("Raiders banished", grouped(state.banished));
  }
  add("Ticks", grouped(state.tick));
  add("Hash", to_string(played.game().hash()));
  return text;
}

}  // namespace cataclysm::sim
