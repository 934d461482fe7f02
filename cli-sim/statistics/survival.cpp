#include "statistics/survival.hpp"

namespace cataclysm::sim {

std::vector<Night> nights_of(const Summary& summary, std::int32_t first) {
  std::vector<Night> nights;
  std::int64_t alive = summary.runs;
  double survival = 1;
  for (std::int32_t number = first; alive > 0; ++number) {
    const auto found = summary.by_days.find(number - 1);
    const Summary::DayCount ended =
        found == summary.by_days.end() ? Summary::DayCount{} : found->second;
    const std::int64_t undefeated = ended.outcomes[Outcome::stalled] +
                                    ended.outcomes[Outcome::narrow_win] +
                                    ended.outcomes[Outcome::dominant_win];
    const std::int64_t at_risk = alive - undefeated;
    if (at_risk == 0) {
      break;
    }
    alive -= ended.runs;

    // Peto's effective sample size, which is the number of runs until one stalls.
    const double trials = static_cast<double>(at_risk) / survival;
    const Estimate surviving = rate_of(static_cast<double>(alive), trials);
    const std::int64_t defeats = ended.runs - undefeated;
    nights.push_back({number, at_risk, defeats, rate_of(defeats, at_risk), surviving});
    survival = surviving.value;
  }
  return nights;
}

}  // namespace cataclysm::sim
