// What libFuzzer calls. It leaves alone the flag --reader=NAME, which picks the target.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <utility>

#include "fuzz/mutator.hpp"
#include "fuzz/target.hpp"

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using cataclysm::fuzz::Mutator;
using cataclysm::fuzz::Target;

std::optional<Target> target;
std::optional<Mutator> mutator;

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::string change_bytes(std::string text) {
  constexpr std::size_t most_growth = 32;
  const std::size_t size = text.size();
  text.resize(size + most_growth);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view flag = "--reader=";
  for (const std::string_view argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
    if (argument.starts_with(flag)) {
      target = cataclysm::fuzz::target_named(argument.substr(flag.size()));
    }
  }
  if (!target) {
    std::fputs("give --reader=rules, policies, saves or replays\n", stderr);
    std::exit(2);
  }
  mutator.emplace(target->originals, change_bytes);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target->try_input(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned int seed) {
  const std::string mutant = mutator->mutate(as_text(data, size), cataclysm::Seed{seed});
  const std::size_t kept = std::min(mutant.size(), room);
  std::copy_n(mutant.begin(), kept, data);
  return kept;
}
// NOLINTEND(readability-identifier-naming)
