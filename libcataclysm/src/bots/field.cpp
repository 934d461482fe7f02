#include "bots/field.hpp"

#include <algorithm>

#include "cataclysm/bounded_vector.hpp"

#include "core/geometry.hpp"

namespace cataclysm::bots {
namespace {

/// The raiders that some aim of Void Lance could hit.
class LanceRange {
 public:
  struct Body {
    std::size_t row = 0;
    Circle circle{};
  };

  explicit LanceRange(const Observation& seen)
      : lance_(seen.rules().spells.void_lance), origin_(casting_point(seen)) {
    for (std::size_t row = 0; row < seen.raider_count(); ++row) {
      const Length radius = seen.rules().of(seen.raider_kinds()[row]).radius;
      if (abs(seen.raider_xs()[row] - origin_.x) <= lance_.range + lance_.half_width + radius) {
        bodies_.push_back({row, {seen.raider(row).centre, radius}});
      }
    }
  }

  std::span<const Body> bodies() const { return {bodies_.begin(), bodies_.size()}; }

  std::int32_t hits(Point aim) const {
    const Segment axis{origin_, direction_between(origin_, aim), lance_.range};
    const auto is_hit = [&](const Body& body) {
      return touches_beam(axis, lance_.half_width, body.circle);
    };
    return static_cast<std::int32_t>(std::count_if(bodies_.begin(), bodies_.end(), is_hit));
  }

 private:
  const Rules::Spells::VoidLance& lance_;
  Point origin_;
  BoundedVector<Body, Raiders::capacity> bodies_;
};

}  // namespace

std::optional<std::size_t> weakest_raider(const Observation& seen) {
  const std::span<const Points> hps = seen.raider_hps();
  if (hps.empty()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(std::min_element(hps.begin(), hps.end()) - hps.begin());
}

std::optional<std::size_t> boss_row(const Observation& seen) {
  const std::optional<CampaignView> view = seen.campaign();
  if (!view || view->state().boss.fate != BossFate::fighting) {
    return std::nullopt;
  }
  const std::span<const RaiderId> ids = seen.raider_ids();
  const auto boss = std::find(ids.begin(), ids.end(), view->state().boss.id);
  return boss == ids.end() ? std::nullopt
                           : std::optional(static_cast<std::size_t>(boss - ids.begin()));
}

std::optional<std::size_t> nearest_hexer(const Observation& seen) {
  const auto distance = [&seen](std::size_t row) {
    return abs(seen.raider_xs()[row] - seen.wizard().position.x);
  };
  std::optional<std::size_t> nearest;
  for (std::size_t row = 0; row < seen.raider_count(); ++row) {
    const bool hexes = seen.rules().of(seen.raider_kinds()[row]).hex.has_value();
    if (hexes && (!nearest || distance(row) < distance(*nearest))) {
      nearest = row;
    }
  }
  return nearest;
}

std::optional<std::size_t> best_lance_target(const Observation& seen) {
  const LanceRange range(seen);
  std::optional<std::size_t> best;
  std::int32_t most = 0;
  for (const LanceRange::Body& body : range.bodies()) {
    if (const std::int32_t hits = range.hits(body.circle.centre); hits > most) {
      best = body.row;
      most = hits;
    }
  }
  return best;
}

std::int32_t lance_hits(const Observation& seen, std::size_t row) {
  return LanceRange(seen).hits(seen.raider(row).centre);
}

std::optional<Duration> next_strike(const Observation& seen, StrikeTarget target) {
  const std::span<const Duration> windups = seen.raider_windups();
  std::optional<Duration> soonest;
  for (std::size_t row = 0; row < windups.size(); ++row) {
    if (windups[row] > Duration{} && seen.raider_targets()[row] == target) {
      soonest = std::min(windups[row], soonest.value_or(windups[row]));
    }
  }
  return soonest;
}

std::optional<Duration> next_hex(const Observation& seen, bool high) {
  const Rules& rules = seen.rules();
  std::optional<Duration> soonest;
  for (const Hex& hex : seen.hexes()) {
    // Both are measured outward from the tower, on the hex's side.
    const Length wizard = hex.x < Length{} ? -seen.wizard().position.x : seen.wizard().position.x;
    const Length front = wizard + rules.wizard.radius;
    const bool meets =
        front >= rules.field.tower_radius && abs(hex.x) >= wizard - rules.wizard.radius;
    if (hex.high == high && meets) {
      const std::int32_t step = std::max(each_tick(rules.of(hex.kind).hex->speed).raw(), 1);
      const Duration time = Duration::from_raw(std::max((abs(hex.x) - front).raw(), 0) / step);
      soonest = std::min(time, soonest.value_or(time));
    }
  }
  return soonest;
}

Point casting_point(const Observation& seen) {
  return seen.rules().wizard.casting_point(seen.wizard().position);
}

}  // namespace cataclysm::bots
