#include <numeric>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "canvas/shelf_packer.hpp"
#include "canvas/typesetter.hpp"
#include "canvas/utf8.hpp"

namespace cataclysm::canvas {
namespace {

using testing::ElementsAre;

TEST(Utf8, DecodesSequencesOfEachLength) {
  EXPECT_EQ(decode_utf8("aФ→🔥"), U"aФ→🔥");
}

TEST(Utf8, ReplacesBrokenSequencesAndReadsOn) {
  EXPECT_EQ(decode_utf8("\x80z"), U"\uFFFDz");
  EXPECT_EQ(decode_utf8("\xE2\x86z"), U"\uFFFDz");
  EXPECT_EQ(decode_utf8("z\xFF\xD0"), U"z\uFFFD\uFFFD");
}

class Typesetting : public testing::Test {
 protected:
  float width(std::string_view text, const TextStyle& style = {}) const {
    return typesetter.set(text, style).width();
  }

  Typesetter typesetter;
};

TEST_F(Typesetting, KernsPairs) {
  for (const Face face : {Face::serif, Face::sans, Face::sans_bold}) {
    const TextStyle style{.face = face};
    EXPECT_LT(width("AV", style), width("A", style) + width("V", style) - 0.5F);
  }
}

TEST_F(Typesetting, TracksBetweenLettersOnly) {
  EXPECT_NEAR(width("HHH", {.size = 10, .tracking = 0.5F}), width("HHH", {.size = 10}) + 10, 1e-3);
}

TEST_F(Typesetting, GivesTabularFiguresOneWidth) {
  EXPECT_LT(width("111"), width("470"));
  EXPECT_FLOAT_EQ(width("111", {.tabular = true}), width("470", {.tabular = true}));
}

TEST_F(Typesetting, BorrowsFromTheSansWhatTheSerifLacks) {
  const TextLine line = typesetter.set("AФ→", {.face = Face::serif_italic});
  ASSERT_EQ(line.glyphs.size(), 3);
  EXPECT_EQ(line.glyphs[0].font, &typesetter.font(Face::serif_italic));
  EXPECT_NE(line.glyphs[1].id, missing_glyph);
  EXPECT_NE(line.glyphs[2].id, missing_glyph);
}

TEST_F(Typesetting, ShrinksALineThatIsALittleTooLong) {
  const float room = width("Villagers") * 0.9F;
  const TextLine line = typesetter.set("Villagers", TextStyle{}.within(room));
  EXPECT_EQ(line.glyphs.size(), 9);
  EXPECT_FLOAT_EQ(line.width(), room);
}

TEST_F(Typesetting, CutsALineThatIsFarTooLong) {
  const TextLine line = typesetter.set("The long procession of the dead", TextStyle{}.within(60));
  EXPECT_LE(line.width(), 60);
  EXPECT_EQ(line.size, TextStyle{}.size);
  EXPECT_EQ(line.glyphs.back().id, typesetter.font(Face::sans).glyph_of(U'…'));
}

TEST_F(Typesetting, WrapsAtSpacesAndLineFeeds) {
  const TextStyle style = TextStyle{}.within(width("one two") + 1);
  EXPECT_THAT(typesetter.wrap("one two six\nten", style), ElementsAre("one two", "six", "ten"));
  EXPECT_THAT(typesetter.wrap("a unpronounceable b", style),
              ElementsAre("a", "unpronounceable", "b"));
  EXPECT_THAT(typesetter.wrap("", style), ElementsAre());
}

TEST_F(Typesetting, BlurSpreadsAGlyphAndKeepsItsInk) {
  const Font& font = typesetter.font(Face::sans);
  const Coverage sharp = font.rasterise(font.glyph_of(U'R'), 40, 0);
  const Coverage soft = blurred(sharp, 5);
  const auto ink = [](const Coverage& glyph) {
    return std::accumulate(glyph.pixels.begin(), glyph.pixels.end(), 0.0);
  };
  EXPECT_EQ(soft.offset, sharp.offset - 5);
  EXPECT_EQ(soft.size, sharp.size + 10);
  EXPECT_NEAR(ink(soft) / ink(sharp), 1, 0.01);
}

TEST(ShelfPacker, FillsRowsUntilNoRoomIsLeft) {
  ShelfPacker packer(10);
  EXPECT_EQ(packer.take({6, 3}), glm::ivec2(0, 0));
  EXPECT_EQ(packer.take({4, 5}), glm::ivec2(6, 0));
  EXPECT_EQ(packer.take({2, 2}), glm::ivec2(0, 5));
  EXPECT_EQ(packer.take({2, 6}), std::nullopt);
  EXPECT_EQ(packer.take({11, 1}), std::nullopt);
}

}  // namespace
}  // namespace cataclysm::canvas
