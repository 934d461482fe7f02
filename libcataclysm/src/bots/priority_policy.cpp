#include "bots/priority_policy.hpp"

#include <utility>

#include "bots/decider.hpp"

namespace cataclysm::bots {
namespace {

class PriorityPolicy : public Policy {
 public:
  PriorityPolicy(std::shared_ptr<const PerMode<Priorities>> priorities, Mode mode)
      : priorities_(std::move(priorities)), mode_(mode) {
    for (const Mode each : all_of<Mode>()) {
      memories_[each].counts.resize((*priorities_)[each].descriptions.size());
    }
  }

  std::unique_ptr<Policy> clone() const override {
    return std::make_unique<PriorityPolicy>(priorities_, mode_);
  }

  Intent decide(const Observation& seen, RandomStream& random) override {
    mode_ = mode_of(seen.rules());
    // Campaign's climbs are played by the lists for Ascent.
    const Mode playing = is_inside_tower(seen.phase()) ? Mode::ascent : mode_;
    return bots::decide((*priorities_)[playing], seen, random, memories_[playing]);
  }

  std::span<const std::int64_t> rule_counts() const override { return memories_[mode_].counts; }
  std::vector<RuleDescription> rule_descriptions() const override {
    return (*priorities_)[mode_].descriptions;
  }

 private:
  std::shared_ptr<const PerMode<Priorities>> priorities_;
  Mode mode_;
  PerMode<Memory> memories_;
};

}  // namespace

SharedPolicy make_policy(PerMode<Priorities> priorities, Mode mode) {
  return std::make_shared<const PriorityPolicy>(
      std::make_shared<const PerMode<Priorities>>(std::move(priorities)), mode);
}

}  // namespace cataclysm::bots
