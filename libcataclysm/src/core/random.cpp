#include "cataclysm/random.hpp"

#include <array>

#include <boost/random/uniform_int_distribution.hpp>

#include "core/hashing.hpp"

namespace cataclysm {
namespace {

// Seeded with a small number, taus88 begins alike for neighbouring seeds. Boost's seed_seq would
// cure that but allocates, so each of the engine's three words is a hash of the key instead.
boost::random::taus88 engine_for(std::uint64_t key) {
  std::array<std::uint32_t, 3> words{};
  for (std::size_t index = 0; index < words.size(); ++index) {
    words[index] = static_cast<std::uint32_t>(combine(key, index));
  }
  std::uint32_t* first = words.data();
  return {first, words.data() + words.size()};
}

std::uint64_t key_for(Seed seed, Purpose purpose, std::int32_t day, std::int32_t index) {
  std::uint64_t key = combine(static_cast<std::uint32_t>(seed), index_of(purpose));
  key = combine(key, static_cast<std::uint32_t>(day));
  return combine(key, static_cast<std::uint32_t>(index));
}

}  // namespace

RandomStream::RandomStream(Seed seed, Purpose purpose, std::int32_t day, std::int32_t index)
    : engine_(engine_for(key_for(seed, purpose, day, index))) {}

[[gnu::flatten]] std::int32_t RandomStream::between(std::int32_t low, std::int32_t high) {
  return boost::random::uniform_int_distribution<std::int32_t>(low, high)(engine_);
}

std::size_t RandomStream::pick(std::size_t count) {
  return static_cast<std::size_t>(between(0, static_cast<std::int32_t>(count) - 1));
}

// Boost's discrete_distribution allocates, and builds its table in floating point.
std::size_t RandomStream::pick(std::span<const Weight> weights) {
  Weight total;
  for (const Weight weight : weights) {
    total += weight;
  }
  Weight remaining = Weight::from_raw(between(0, total.raw() - 1));
  std::size_t index = 0;
  while (remaining >= weights[index]) {
    remaining -= weights[index];
    ++index;
  }
  return index;
}

bool RandomStream::happens(Chance chance) {
  return between(0, Chance::scale - 1) < chance.raw();
}

}  // namespace cataclysm
