#include <filesystem>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/files.hpp"

#include "fuzz/policy_fuzzer.hpp"

namespace cataclysm {
namespace {

constexpr std::size_t largest_input = 100'000;

TEST(FuzzCorpus, BreaksNoPromise) {
  const std::filesystem::path root = CATACLYSM_SOURCE_DIR;
  for (const char* folder : {"tests/fuzz/corpus", "data/policies"}) {
    ASSERT_FALSE(std::filesystem::is_empty(root / folder));
    for (const auto& entry : std::filesystem::directory_iterator(root / folder)) {
      const std::string text = read_file(entry.path(), largest_input);
      const std::vector<std::uint8_t> bytes(text.begin(), text.end());
      EXPECT_NO_THROW(LLVMFuzzerTestOneInput(bytes.data(), bytes.size())) << entry.path();
    }
  }
}

}  // namespace
}  // namespace cataclysm
