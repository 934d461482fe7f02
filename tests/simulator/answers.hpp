#pragma once

#include <cmath>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "simulator/simulator.hpp"

namespace cataclysm::support {

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline nlohmann::json answer_to(const Words& question, int status = 0) {
  const Finished finished = simulate(question + Words{"--format", "json"});
  EXPECT_EQ(finished.status, status) << finished.err;
  return nlohmann::json::parse(finished.out);
}

inline void expect_bad_input(const Words& arguments, const std::string& message) {
  const Finished finished = simulate(arguments);
  EXPECT_EQ(finished.status, 2) << message;
  EXPECT_EQ(finished.out, "");
  EXPECT_THAT(finished.err, testing::HasSubstr(message));
}

/// A game of known odds, which takes no ticks: the first raid ends it. With a raid's chance at p,
/// the mean of days is (1 - p) / p, and night n is survived with a chance of (1 - p) ^ n.
inline Words coin_game(const std::string& raid_chance = "0.2") {
  return {"--policy", "idle",
          "--set",    "start.sanity=5",
          "--set",    "night.quiet_sanity=0",
          "--set",    "night.raid_chance=" + raid_chance};
}

inline double margin_of(const nlohmann::json& estimate) {
  return (estimate.at("ci95")[1].get<double>() - estimate.at("ci95")[0].get<double>()) / 2;
}

/// Within two margins, as one honest interval in twenty misses the truth by itself.
inline bool agrees(const nlohmann::json& estimate, double truth) {
  return std::abs(estimate.at("mean").get<double>() - truth) <= 2 * margin_of(estimate);
}

}  // namespace cataclysm::support
