#include "profile/calendar.hpp"

#include <fmt/chrono.h>

namespace cataclysm::profile {
namespace {

std::tm utc(WallTime time) {
  return fmt::gmtime(std::chrono::system_clock::to_time_t(time));
}

}  // namespace

std::string utc_text(WallTime time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", utc(time));
}

std::string daily_seed(WallTime time) {
  return fmt::format("daily-{:%Y-%m-%d}", utc(time));
}

}  // namespace cataclysm::profile
