#include <algorithm>
#include <cstddef>
#include <limits>
#include <set>
#include <stdexcept>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <gtest/gtest.h>

#include "art/catalogue.hpp"
#include "art/layout.hpp"

namespace cataclysm::art {
namespace {

const render::Image& picture() {
  static const render::Image image = load_atlas_picture();
  return image;
}

const Catalogue& catalogue() {
  static const Catalogue frames(picture(), load_flame_picture());
  return frames;
}

Box pixels_of(const render::TextureRegion& region) {
  const glm::vec2 size(picture().size);
  return {region.min * size + 0.5f, region.max * size + 0.5f};
}

int painted_pixels(const Box& box) {
  int count = 0;
  for (int y = box.min.y; y < box.max.y; ++y) {
    for (int x = box.min.x; x < box.max.x; ++x) {
      const int alpha = (y * picture().size.x + x) * render::Image::channels + 3;
      count += picture().pixels.at(static_cast<std::size_t>(alpha)) == 0 ? 0 : 1;
    }
  }
  return count;
}

/// Fails unless the cell holds a picture, with a blank border all round it.
void expect_padded_picture(const Box& cell) {
  const Box box = to_pixels(cell, picture().size);
  const int inside = painted_pixels(grown(box, -Catalogue::padding));
  EXPECT_GT(inside, 100);
  EXPECT_EQ(painted_pixels(box), inside);
}

std::set<const Frame*> frames_of(Figure figure, Clip clip) {
  constexpr int samples = 64;
  std::set<const Frame*> frames;
  for (int sample = 0; sample < samples; ++sample) {
    frames.insert(&catalogue().frame(figure, clip, static_cast<float>(sample) / samples));
  }
  return frames;
}

TEST(ArtLayout, FitsTheLargestTextureThatPhonesCommonlyAllow) {
  EXPECT_LE(std::max(picture().size.x, picture().size.y), 4096);
}

TEST(ArtLayout, LeavesHalfOfAFiveMegabyteDownloadForTheRestOfTheGame) {
  EXPECT_LT(content_of(pictures(), "atlas.png").size(), 2'500'000U);
}

TEST(ArtLayout, NoFrameIsBlankOrCutByItsCell) {
  for (const Cell& cell : figure_cells()) {
    SCOPED_TRACE(fmt::format("the cell at {}, {}", cell.box.min.x, cell.box.min.y));
    expect_padded_picture(cell.box);
  }
}

TEST(ArtLayout, NoIconIsBlankOrCutByItsCell) {
  for (int icon = 0; icon <= static_cast<int>(Icon::raid); ++icon) {
    SCOPED_TRACE(fmt::format("icon {}", icon));
    expect_padded_picture(icon_cell(static_cast<Icon>(icon)));
    const Box box = pixels_of(catalogue().icon(static_cast<Icon>(icon)));
    EXPECT_EQ(box.max.x - box.min.x, box.max.y - box.min.y);
  }
}

TEST(ArtLayout, EverythingPaintedBelongsToOneFrameOrIcon) {
  int claimed = 0;
  std::set<const Frame*> frames;
  for (const Cell& cell : figure_cells()) {
    frames.merge(frames_of(cell.figure, cell.clip));
  }
  for (const Frame* frame : frames) {
    claimed += painted_pixels(pixels_of(frame->region));
  }
  for (int icon = 0; icon <= static_cast<int>(Icon::raid); ++icon) {
    claimed += painted_pixels(pixels_of(catalogue().icon(static_cast<Icon>(icon))));
  }
  EXPECT_EQ(claimed, painted_pixels({{0, 0}, picture().size}));
}

TEST(ArtCatalogue, WalkersStandOnTheirAnchorsAtTheirProperHeights) {
  struct Stature {
    Figure figure;
    float height;
  };
  // The villagers' heights take in what they carry.
  for (const Stature stature : {Stature{Figure::wizard, 2.25f}, Stature{Figure::villager, 2.15f},
                                Stature{Figure::rogue, 1.8f}, Stature{Figure::demon, 2.9f},
                                Stature{Figure::goodwife, 2.0f}, Stature{Figure::smith, 1.85f}}) {
    const Frame& frame = catalogue().frame(stature.figure, Clip::idle, 0.0f);
    EXPECT_NEAR(frame.low.y, 0.0f, 0.1f);
    EXPECT_NEAR(frame.high.y, stature.height, 0.2f);
  }
}

TEST(ArtCatalogue, AVoidlingSurroundsItsAnchor) {
  const Frame& frame = catalogue().frame(Figure::voidling, Clip::idle, 0.0f);
  EXPECT_LT(std::max(frame.low.x, frame.low.y), -0.55f);
  EXPECT_GT(std::min(frame.high.x, frame.high.y), 0.55f);
}

TEST(ArtCatalogue, OnlyLanternsAndTorchesBurnAndTheyLieInTheirFrames) {
  for (const Cell& cell : figure_cells()) {
    const bool has_torch = cell.figure == Figure::villager || cell.figure == Figure::smith;
    const bool burns = cell.figure == Figure::wizard || (has_torch && cell.clip != Clip::banish);
    for (const Frame* frame : frames_of(cell.figure, cell.clip)) {
      ASSERT_EQ(frame->flame.has_value(), burns);
      if (frame->flame) {
        EXPECT_EQ(glm::clamp(*frame->flame, frame->low, frame->high), *frame->flame);
      }
    }
  }
}

TEST(ArtCatalogue, WalkingRepeatsInBothDirections) {
  const Frame* stride = &catalogue().frame(Figure::rogue, Clip::walk, 0.3f);
  EXPECT_EQ(frames_of(Figure::rogue, Clip::walk).size(), 8U);
  EXPECT_EQ(&catalogue().frame(Figure::rogue, Clip::walk, 5.3f), stride);
  EXPECT_EQ(&catalogue().frame(Figure::rogue, Clip::walk, -0.7f), stride);
}

TEST(ArtCatalogue, ARunningCastRepeatsLikeTheWalk) {
  const Frame* stride = &catalogue().frame(Figure::wizard, Clip::running_cast, 0.3f);
  EXPECT_EQ(frames_of(Figure::wizard, Clip::running_cast).size(),
            frames_of(Figure::wizard, Clip::walk).size());
  EXPECT_EQ(&catalogue().frame(Figure::wizard, Clip::running_cast, 5.3f), stride);
  EXPECT_NE(&catalogue().frame(Figure::wizard, Clip::walk, 0.3f), stride);
}

TEST(ArtCatalogue, OtherClipsHoldTheirEnds) {
  const auto strike = [](float progress) {
    return &catalogue().frame(Figure::demon, Clip::strike, progress);
  };
  EXPECT_NE(strike(0.0f), strike(0.99f));
  EXPECT_EQ(strike(1.0f), strike(0.99f));
  EXPECT_EQ(strike(1e30f), strike(0.99f));
  EXPECT_EQ(strike(-1.0f), strike(0.0f));
  EXPECT_EQ(strike(std::numeric_limits<float>::quiet_NaN()), strike(0.0f));
}

TEST(ArtCatalogue, AMissingClipShowsIdle) {
  EXPECT_EQ(frames_of(Figure::demon, Clip::cast), frames_of(Figure::demon, Clip::idle));
  EXPECT_EQ(frames_of(Figure::wizard, Clip::windup), frames_of(Figure::wizard, Clip::idle));
}

TEST(ArtCatalogue, RefusesAPictureThatLacksAFrame) {
  render::Image blank = load_flame_picture();
  std::fill(blank.pixels.begin(), blank.pixels.end(), 0);
  EXPECT_THROW(Catalogue(blank, blank), std::runtime_error);

  render::Image cropped = picture();
  cropped.size.y /= 2;
  EXPECT_THROW(Catalogue(cropped, blank), std::runtime_error);
}

}  // namespace
}  // namespace cataclysm::art
