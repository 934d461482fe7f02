#include "audio/throttle.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "cataclysm/units.hpp"

#include "audio/recipes.hpp"

namespace cataclysm::audio {
namespace {

constexpr float speed_smoothing_seconds = 0.2F;
/// Up to this speed someone may be playing, and must hear everything.
constexpr float playable_speed = 1.5F;
/// From this haste on, details are left out.
constexpr float blurring_haste = 2;
/// A jump in time is no speed.
constexpr float highest_speed = 32;
/// Gain falls by 9 dB over a tenfold haste.
constexpr float softening = -0.45F;
constexpr float middle_pan = 0.25F;
constexpr float familiar_seconds = 1;

float rest_seconds(Role role) {
  switch (role) {
    case Role::news:
      return 0.5F;
    case Role::call:
      return 2.5F;
    case Role::volley:
      return 0.18F;
    case Role::impact:
      return 0.3F;
    case Role::status:
      return 2;
    case Role::alarm:
    case Role::action:
    case Role::detail:
      break;
  }
  return 0.08F;
}

bool is_lost_in_haste(Role role) {
  return role == Role::detail || role == Role::call || role == Role::impact || role == Role::status;
}

std::size_t zone_of(float pan) {
  if (std::abs(pan) < middle_pan) {
    return 1;
  }
  return pan < 0 ? 0 : 2;
}

}  // namespace

void Throttle::advance(float seconds, std::int64_t tick) {
  if (seconds <= 0) {
    return;
  }
  if (last_tick_) {
    const float played = static_cast<float>(tick - *last_tick_) / ticks_per_second;
    const float speed = std::clamp(played / seconds, 0.0F, highest_speed);
    speed_ = std::lerp(speed, speed_, std::exp(-seconds / speed_smoothing_seconds));
  }
  last_tick_ = tick;

  // Rests pass more slowly as the game runs faster.
  const float rested = seconds / haste();
  for (const Cue cue : all_of<Cue>()) {
    for (float& rest : rests_[cue]) {
      rest = std::max(rest - rested, 0.0F);
    }
    familiar_[cue] = std::max(familiar_[cue] - rested, 0.0F);
  }
  for (Allowance* allowance : {&volleys_, &outcomes_}) {
    allowance->left = std::min(allowance->left + allowance->each_second * rested, Allowance::most);
  }
}

bool Throttle::admit(Cue cue, float pan) {
  const Role role = role_of(cue);
  const bool blurred = haste() >= blurring_haste && is_lost_in_haste(role);
  float& rest = rests_[cue][zone_of(pan)];
  if (blurred || rest > 0 || (is_sentries_work(role) && !spend_allowance(cue))) {
    return false;
  }
  rest = rest_seconds(role);
  return true;
}

// A cue that was lately heard must leave room for another, or archers would crowd out a mortar.
bool Throttle::spend_allowance(Cue cue) {
  Allowance& allowance = role_of(cue) == Role::volley ? volleys_ : outcomes_;
  const float needed = familiar_[cue] > 0 ? 2 : 1;
  if (allowance.left < needed) {
    return false;
  }
  --allowance.left;
  familiar_[cue] = familiar_seconds;
  return true;
}

float Throttle::gain() const {
  return std::pow(haste(), softening);
}

float Throttle::haste() const {
  return std::max(speed_ / playable_speed, 1.0F);
}

}  // namespace cataclysm::audio
