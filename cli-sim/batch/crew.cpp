#include "batch/crew.hpp"

namespace cataclysm::sim {

Share Share::part(std::int64_t from, std::int64_t to, std::int64_t parts) const {
  const auto cut_at = [&](std::int64_t index) {
    return first + size() / parts * index + size() % parts * index / parts;
  };
  return {cut_at(from), cut_at(to)};
}

Batch Share::of(const Batch& batch) const {
  const auto play = [&batch, offset = first](std::int64_t number) {
    return batch.play(offset + number);
  };
  return {size(), batch.threads, play, batch.should_stop};
}

}  // namespace cataclysm::sim
