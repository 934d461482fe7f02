#include "bots/priority_policy.hpp"

#include <utility>

#include "bots/decider.hpp"

namespace cataclysm::bots {
namespace {

class PriorityPolicy : public Policy {
 public:
  explicit PriorityPolicy(std::shared_ptr<const Priorities> priorities)
      : priorities_(std::move(priorities)),
        memory_{.counts = std::vector<std::int64_t>(priorities_->descriptions.size())} {}

  std::unique_ptr<Policy> clone() const override {
    return std::make_unique<PriorityPolicy>(priorities_);
  }

  Intent decide(const Observation& seen, RandomStream& random) override {
    return bots::decide(*priorities_, seen, random, memory_);
  }

  std::span<const std::int64_t> rule_counts() const override { return memory_.counts; }
  std::vector<RuleDescription> rule_descriptions() const override {
    return priorities_->descriptions;
  }

 private:
  std::shared_ptr<const Priorities> priorities_;
  Memory memory_;
};

}  // namespace

SharedPolicy make_policy(Priorities priorities) {
  return std::make_shared<const PriorityPolicy>(
      std::make_shared<const Priorities>(std::move(priorities)));
}

}  // namespace cataclysm::bots
