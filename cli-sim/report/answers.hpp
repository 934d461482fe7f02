#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/catalogue.hpp"
#include "report/document.hpp"
#include "report/inquiry.hpp"
#include "studies/ablation.hpp"
#include "studies/goals.hpp"
#include "studies/optimisation.hpp"
#include "studies/sensitivity.hpp"
#include "studies/sweep.hpp"
#include "studies/tuning.hpp"

// Each study's result for a person, and for a script. Those with a result need at least one seed.

namespace cataclysm::sim {

/// What `run` found.
struct RunTotals {
  Summary summary;
  Estimate measured;
};

struct OptimisedPolicy {
  enum class Written : std::uint8_t { nothing, original_values, found_values };

  Optimisation search;
  std::string file;
  Written written = Written::nothing;
};

/// For a study that was interrupted before it had anything to say.
Document document_of(const Inquiry& inquiry);
Document document_of(const Inquiry& inquiry, const RunTotals& runs);
Document document_of(const Inquiry& inquiry, const Comparison& comparison);
Document document_of(const Inquiry& inquiry, const Sweep& sweep);
Document document_of(const Inquiry& inquiry, const Sensitivity& sensitivity);
Document document_of(const Inquiry& inquiry, const Ablation& ablation);
Document document_of(const Inquiry& inquiry, const Tuning& tuning);
Document document_of(const Inquiry& inquiry, const OptimisedPolicy& policy);
Document document_of(const Inquiry& inquiry, const Check& check);

std::string json_of(const Inquiry& inquiry);
std::string json_of(const Inquiry& inquiry, const RunTotals& runs);
std::string json_of(const Inquiry& inquiry, const Comparison& comparison);
std::string json_of(const Inquiry& inquiry, const Sweep& sweep);
std::string json_of(const Inquiry& inquiry, const Sensitivity& sensitivity);
std::string json_of(const Inquiry& inquiry, const Ablation& ablation);
std::string json_of(const Inquiry& inquiry, const Tuning& tuning);
std::string json_of(const Inquiry& inquiry, const OptimisedPolicy& policy);
std::string json_of(const Inquiry& inquiry, const Check& check);
std::string json_of(const Catalogue& catalogue);

}  // namespace cataclysm::sim
