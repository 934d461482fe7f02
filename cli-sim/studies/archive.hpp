#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "studies/lab.hpp"

namespace cataclysm::sim {

/// A measure of one setup, alone or paired with another. The setups must outlive it.
struct Request {
  Measure measure;
  const cli::Setup* own = nullptr;
  Query::Relation relation = Query::Relation::alone;
  const cli::Setup* reference = nullptr;
};

/// Has a lab play each game once, however it is worded and however often it is asked for. All
/// samplings must begin at the same seed.
class Archive {
 public:
  /// Of each variant. Any further runs are played again, so that memory stays bounded.
  static constexpr std::size_t most_kept = 5000;

  explicit Archive(Lab& lab) : lab_(lab) {}

  /// Its findings are in the order of the requests.
  Evaluation evaluate(const std::vector<Request>& requests, const Sampling& sampling);

 private:
  struct Record {
    std::vector<RunResult> results;
    /// How many seeds the ledger has, by the size of the sample that asked for them.
    std::map<std::int64_t, std::int64_t> in_ledger;
  };

  Record& record_of(const cli::Setup& setup);

  Lab& lab_;
  std::map<std::string, Record> records_;
};

}  // namespace cataclysm::sim
