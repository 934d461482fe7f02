#pragma once

#include "model/world.hpp"
#include "survival/wizard.hpp"

namespace cataclysm::survival {

/// Each raider chooses its goal, then winds up, strikes or walks. None depends on another.
void raiders_act(const model::World& world);

/// How much of `time` surely passes before a wind-up ends.
Duration time_without_strike(const model::World& world, Duration time);

/// The raiders act for a time in which no wind-up ends, while the wizard follows `course`.
void raiders_act(const model::World& world, const Course& course, Duration time);

}  // namespace cataclysm::survival
