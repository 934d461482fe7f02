#pragma once

#include "experiment/experiment.hpp"
#include "setup.hpp"

namespace cataclysm::sim {

/// What every study starts from.
struct Question {
  cli::Setup setup;
  Measure measure;
  Sampling sampling;
};

}  // namespace cataclysm::sim
