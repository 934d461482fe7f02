#include "report/json/parts.hpp"
#include "report/replay_report.hpp"

namespace cataclysm::sim {
namespace {

Json to_json(const Parting& parting) {
  Json entry{{"agreed_at", parting.agreed_at},
             {"parted_at", parting.parted_at},
             {"resumed_at", parting.resumed_at},
             {"difference", nullptr}};
  if (parting.difference) {
    entry["difference"] = {{"field", parting.difference->path},
                           {"recorded", parting.difference->expected},
                           {"played", parting.difference->actual}};
  }
  return entry;
}

}  // namespace

std::string to_json(const Playback& played) {
  const State& state = played.game().state();
  Json partings = Json::array();
  for (const Parting& parting : played.partings()) {
    partings.push_back(to_json(parting));
  }
  const bool is_ascent = played.game().rules().is_ascent();
  return to_text(
      {{"matches", partings.empty()},
       {"seed", state.seed},
       is_ascent ? Json{"floors", state.ascent.floor.number} : Json{"days", state.days_survived()},
       {"outcome", key_of(state.outcome)},
       is_ascent ? Json{"slain", state.ascent.slain} : Json{"banished", state.banished},
       {"ticks", state.tick},
       {"hash", to_string(played.game().hash())},
       {"partings", partings}});
}

}  // namespace cataclysm::sim
