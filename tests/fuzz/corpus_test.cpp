#include <filesystem>
#include <string>

#include <gtest/gtest.h>

#include "cataclysm/files.hpp"

#include "fuzz/mutator.hpp"
#include "fuzz/target.hpp"

namespace cataclysm::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_input = 100'000;

class FuzzTarget : public testing::TestWithParam<std::string> {
 protected:
  const Target target = target_named(GetParam()).value();
};

TEST_P(FuzzTarget, BreaksNoPromiseOnItsCorpus) {
  const fs::path corpus = fs::path(CATACLYSM_SOURCE_DIR) / "tests/fuzz/corpus" / GetParam();
  ASSERT_FALSE(fs::is_empty(corpus));
  for (const fs::directory_entry& entry : fs::directory_iterator(corpus)) {
    const std::string input = read_file(entry.path(), largest_input);
    // Else a scene that was renamed would turn its inputs into files that are refused at once.
    const bool lists_edits = entry.path().extension() == ".edits";
    EXPECT_EQ(parse_edits(input, target.originals).has_value(), lists_edits) << entry.path();
    EXPECT_NO_THROW(target.try_input(input)) << entry.path();
  }
}

TEST_P(FuzzTarget, BreaksNoPromiseOnEachOriginalOrAMutantOfIt) {
  Mutator mutator(target.originals, [](const std::string& text) { return text + "1"; });
  std::uint32_t seed = 0;
  for (const Original& original : target.originals) {
    const std::string mutant = mutator.mutate(original.name, Seed{++seed});
    EXPECT_NO_THROW(target.try_input(original.name)) << original.name;
    EXPECT_NO_THROW(target.try_input(mutant)) << mutant;
  }
}

INSTANTIATE_TEST_SUITE_P(EachReader, FuzzTarget,
                         testing::Values("rules", "policies", "saves", "replays"),
                         [](const auto& reader) { return reader.param; });

TEST(Edits, SetAddAndRemoveValuesAndPassOverNonsense) {
  const std::vector originals{original_of("small", R"({"a": {"b": 1, "c": 2}, "list": [1, 2]})")};
  const std::optional<Edits> edits = parse_edits(
      "small\na.b=\"x\"\na.c=\na.d=[]\nlist.0=\nlist.end=3\nno.such=1\nlist.0={", originals);
  ASSERT_TRUE(edits);
  EXPECT_EQ(json::to_line(edited_document(*edits)),
            R"({"a": {"b": "x", "d": []}, "list": [2, 3]})");
}

}  // namespace
}  // namespace cataclysm::fuzz
