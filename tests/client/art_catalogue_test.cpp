#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "art/catalogue.hpp"
#include "art/layout.hpp"
#include "art/packing.hpp"

namespace cataclysm::art {
namespace {

constexpr std::array bosses{Figure::iron_reeve, Figure::cinder_matron, Figure::hollow_eye,
                            Figure::rift_sovereign};

struct Packed {
  Catalogue catalogue;
  render::Image picture = catalogue.take_picture();
};

const Packed& packed() {
  static const Packed atlas{Catalogue(pictures())};
  return atlas;
}

const Packed& inside() {
  static const Packed atlas{Catalogue(inside_pictures(), Troupe::inside)};
  return atlas;
}

const Catalogue& catalogue() {
  return packed().catalogue;
}

render::Image load_sheet(std::string_view name, std::span<const EmbeddedFile> files = pictures()) {
  return render::decode_png(content_of(files, std::string(name) + ".png"));
}

render::Image pixels_of(const render::TextureRegion& region, const Packed& atlas = packed()) {
  const glm::vec2 size(atlas.picture.size);
  return cut_out(atlas.picture, {region.min * size + 0.5f, region.max * size + 0.5f});
}

int painted_pixels(const render::Image& picture) {
  int count = 0;
  const std::uint8_t* const bytes = picture.pixels.data();
  const std::size_t size = picture.pixels.size();
  for (std::size_t alpha = 3; alpha < size; alpha += render::Image::channels) {
    count += bytes[alpha] == 0 ? 0 : 1;
  }
  return count;
}

/// Fails unless the cell holds a picture, with a blank border all round it.
void expect_padded_picture(const render::Image& sheet, const Box& cell) {
  const Box box = to_pixels(cell, sheet.size);
  const int inside = painted_pixels(cut_out(sheet, grown(box, -Catalogue::padding)));
  EXPECT_GT(inside, 100);
  EXPECT_EQ(painted_pixels(cut_out(sheet, box)), inside);
}

bool burns(Figure figure, Clip clip) {
  switch (figure) {
    case Figure::wizard:
    case Figure::groundskeeper:
    case Figure::futurist:
      return true;
    case Figure::villager:
    case Figure::smith:
    case Figure::sapper:
    case Figure::iron_reeve:
    case Figure::cinder_matron:
      return clip != Clip::banish;
    default:
      return false;
  }
}

/// Fails unless each frame has a flame just when it should, and holds it.
void expect_flames(const std::set<const Frame*>& frames, bool burning) {
  for (const Frame* frame : frames) {
    ASSERT_EQ(frame->flame.has_value(), burning);
    if (frame->flame) {
      EXPECT_EQ(glm::clamp(*frame->flame, frame->low, frame->high), *frame->flame);
    }
  }
}

/// The game's pictures, but with other content for one of them.
std::vector<EmbeddedFile> pictures_with(std::string_view name, std::string_view content) {
  std::vector<EmbeddedFile> files(pictures().begin(), pictures().end());
  for (EmbeddedFile& file : files) {
    if (file.name == name) {
      file.content = content;
    }
  }
  return files;
}

std::set<const Frame*> frames_of(Figure figure, Clip clip, const Packed& atlas = packed()) {
  constexpr int samples = 64;
  std::set<const Frame*> frames;
  for (int sample = 0; sample < samples; ++sample) {
    frames.insert(&atlas.catalogue.frame(figure, clip, static_cast<float>(sample) / samples));
  }
  return frames;
}

std::size_t bytes_in(std::span<const EmbeddedFile> files) {
  std::size_t bytes = 0;
  for (const EmbeddedFile& file : files) {
    bytes += file.content.size();
  }
  return bytes;
}

/// How many painted pixels the atlas has for the sheet's frames.
int claimed_pixels(const Sheet& sheet, const Packed& atlas) {
  int claimed = 0;
  for (const Run& run : sheet.runs) {
    for (const Frame* frame : frames_of(sheet.figure, run.clip, atlas)) {
      claimed += painted_pixels(pixels_of(frame->region, atlas));
    }
  }
  return claimed;
}

void expect_padded_frames(const Sheet& sheet, const render::Image& picture) {
  for (const Cell& cell : cells_of(sheet)) {
    SCOPED_TRACE(fmt::format("{} at {}, {}", sheet.name, cell.box.min.x, cell.box.min.y));
    expect_padded_picture(picture, cell.box);
  }
}

TEST(ArtLayout, FitsTheLargestTextureThatPhonesCommonlyAllow) {
  EXPECT_LE(std::max(packed().picture.size.x, packed().picture.size.y), 4096);
}

TEST(ArtLayout, KeepsToItsShareOfTheDownload) {
  EXPECT_LT(bytes_in(pictures()), 6'600'000U);
  EXPECT_LT(bytes_in(inside_pictures()), 5'000'000U);
}

TEST(ArtLayout, NoFrameIsBlankOrCutByItsCell) {
  for (const Sheet& sheet : figure_sheets()) {
    expect_padded_frames(sheet, load_sheet(sheet.name));
  }
}

TEST(ArtLayout, NoIconIsBlankOrCutByItsCell) {
  const render::Image picture = load_sheet("icons");
  int claimed = 0;
  for (int icon = 0; icon < icon_count; ++icon) {
    SCOPED_TRACE(fmt::format("icon {}", icon));
    expect_padded_picture(picture, icon_cell(static_cast<Icon>(icon)));
    const render::Image piece = pixels_of(catalogue().icon(static_cast<Icon>(icon)));
    EXPECT_EQ(piece.size.x, piece.size.y);
    claimed += painted_pixels(piece);
  }
  EXPECT_EQ(claimed, painted_pixels(picture));
}

TEST(ArtLayout, EverythingPaintedOnASheetReachesTheAtlasInOneFrame) {
  for (const Sheet& sheet : figure_sheets()) {
    EXPECT_EQ(claimed_pixels(sheet, packed()), painted_pixels(load_sheet(sheet.name)))
        << sheet.name;
  }
}

TEST(ArtPacking, StartsANewRowBelowTheTallestAndKeepsEveryPixel) {
  const auto filled = [](int width, int height, std::uint8_t value) {
    const int bytes = width * height * render::Image::channels;
    return render::Image{{width, height}, std::vector(static_cast<std::size_t>(bytes), value)};
  };
  const std::array pieces{filled(3, 1, 10), filled(2, 4, 20), filled(3, 2, 30)};
  const Packing packing = pack(pieces, 5);
  EXPECT_EQ(packing.picture.size, glm::ivec2(5, 5));
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    EXPECT_EQ(cut_out(packing.picture, packing.places.at(index)).pixels, pieces.at(index).pixels);
  }
  EXPECT_THROW(cut_out(packing.picture, {{3, 3}, {6, 5}}), std::runtime_error);
}

TEST(ArtCatalogue, WalkersStandOnTheirAnchorsAtTheirProperHeights) {
  struct Stature {
    Figure figure;
    float height;
  };
  // The villagers' heights take in what they carry.
  for (const Stature stature :
       {Stature{Figure::wizard, 2.25f}, Stature{Figure::villager, 2.15f},
        Stature{Figure::rogue, 1.8f}, Stature{Figure::demon, 2.9f}, Stature{Figure::goodwife, 2.0f},
        Stature{Figure::smith, 1.85f}, Stature{Figure::groundskeeper, 2.1f},
        Stature{Figure::futurist, 2.1f}, Stature{Figure::sapper, 1.9f},
        Stature{Figure::hexer, 2.3f}, Stature{Figure::iron_reeve, 4.7f},
        Stature{Figure::cinder_matron, 5.1f}, Stature{Figure::rift_sovereign, 5.7f}}) {
    SCOPED_TRACE(fmt::format("figure {}", static_cast<int>(stature.figure)));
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

TEST(ArtCatalogue, TheHollowEyeSurroundsItsAnchor) {
  const Frame& frame = catalogue().frame(Figure::hollow_eye, Clip::idle, 0.0f);
  EXPECT_LT(std::max(frame.low.x, frame.low.y), -1.3f);
  EXPECT_GT(std::min(frame.high.x, frame.high.y), 1.3f);
}

TEST(ArtCatalogue, OnlyThoseWhoCarryALightBurnAndItLiesInTheirFrames) {
  for (const Sheet& sheet : figure_sheets()) {
    SCOPED_TRACE(sheet.name);
    for (const art::Run& run : sheet.runs) {
      expect_flames(frames_of(sheet.figure, run.clip), burns(sheet.figure, run.clip));
    }
  }
}

TEST(ArtCatalogue, EachBossHasAWarningOfItsOwnThatHoldsItsEnd) {
  for (const Figure boss : bosses) {
    const Frame* climax = &catalogue().frame(boss, Clip::special, 0.99f);
    EXPECT_FALSE(frames_of(boss, Clip::idle).contains(climax));
    EXPECT_NE(&catalogue().frame(boss, Clip::special, 0.0f), climax);
    EXPECT_EQ(&catalogue().frame(boss, Clip::special, 1.1f), climax);
  }
}

TEST(ArtCatalogue, AHerosPortraitIsItsIdleFrameInFinerPixels) {
  for (const Figure hero : portrayed) {
    const Frame& portrait = catalogue().portrait(hero);
    const Frame& idle = catalogue().frame(hero, Clip::idle, 0.0f);
    EXPECT_LT(glm::distance(portrait.low, idle.low), 0.12f);
    EXPECT_LT(glm::distance(portrait.high, idle.high), 0.12f);
    EXPECT_GT(pixels_of(portrait.region).size.y, 500);
  }
}

TEST(ArtCatalogue, AnyOtherPortraitIsTheIdleFrame) {
  EXPECT_EQ(&catalogue().portrait(Figure::demon),
            &catalogue().frame(Figure::demon, Clip::idle, 0.0f));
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
  const render::Image wizard = load_sheet("wizard");
  const std::string first_row = render::encode_png(cut_out(wizard, {{0, 0}, {wizard.size.x, 200}}));
  EXPECT_THROW(Catalogue(pictures_with("wizard.png", first_row)), std::runtime_error);

  const std::string_view blank = content_of(pictures(), "rogue_flames.png");
  EXPECT_THROW(Catalogue(pictures_with("wizard.png", blank)), std::runtime_error);
}

TEST(ArtInside, EveryFrameReachesOneTextureWhole) {
  EXPECT_LE(std::max(inside().picture.size.x, inside().picture.size.y), 4096);
  for (const Sheet& sheet : figure_sheets(Troupe::inside)) {
    const render::Image picture = load_sheet(sheet.name, inside_pictures());
    expect_padded_frames(sheet, picture);
    EXPECT_EQ(claimed_pixels(sheet, inside()), painted_pixels(picture)) << sheet.name;
  }
}

TEST(ArtInside, EveryoneFightsAboveTheGroundAndOnlyHeroesBurn) {
  for (const Sheet& sheet : figure_sheets(Troupe::inside)) {
    SCOPED_TRACE(sheet.name);
    const Frame& idle = inside().catalogue.frame(sheet.figure, Clip::idle, 0.0f);
    const bool flies = sheet.figure == Figure::bat || sheet.figure == Figure::wandering_eye ||
                       sheet.figure == Figure::ghost;
    EXPECT_NEAR(idle.low.y, flies ? 0.3f : 0.0f, flies ? 0.3f : 0.12f);
    EXPECT_GT(inside().catalogue.frame(sheet.figure, Clip::strike, 0.0f).high.x, idle.high.x);
    for (const Clip clip : {Clip::windup, Clip::strike, Clip::cast, Clip::hurt, Clip::banish}) {
      const std::set<const Frame*> frames = frames_of(sheet.figure, clip, inside());
      EXPECT_FALSE(frames.contains(&idle));
      expect_flames(frames, burns(sheet.figure, clip));
    }
  }
}

TEST(ArtInside, HeroesKeepTheirSizeInFinerPixels) {
  for (const Figure hero : portrayed) {
    const Frame& close = inside().catalogue.frame(hero, Clip::idle, 0.0f);
    const Frame& far = catalogue().frame(hero, Clip::idle, 0.0f);
    EXPECT_LT(glm::distance(close.high, far.high), 0.12f);
    EXPECT_GT(pixels_of(close.region, inside()).size.y, 200);
  }
}

TEST(ArtInside, WhatHidesLiesLowAndTrinketsLieOnTheGround) {
  const Catalogue& tower = inside().catalogue;
  EXPECT_LT(tower.frame(Figure::jelly, Clip::special, 1.0f).high.y, 0.6f);
  EXPECT_LT(tower.frame(Figure::book, Clip::special, 0.0f).high.y, 1.0f);
  EXPECT_LT(tower.frame(Figure::sunflower, Clip::special, 0.0f).high.y, 0.7f);

  int claimed = 0;
  for (int index = 0; index < trinket_count; ++index) {
    const Frame& frame = tower.trinket(static_cast<Trinket>(index));
    EXPECT_NEAR(frame.low.y, 0.0f, 0.12f) << index;
    claimed += painted_pixels(pixels_of(frame.region, inside()));
  }
  EXPECT_EQ(claimed, painted_pixels(load_sheet("trinkets", inside_pictures())));
}

/// Which points of a grid over the picture are solid.
std::vector<bool> outline_of(const render::TextureRegion& region) {
  constexpr int grid = 32;
  constexpr std::uint8_t solid = 160;
  const render::Image picture = pixels_of(region);
  std::vector<bool> outline;
  for (int cell = 0; cell < grid * grid; ++cell) {
    const glm::ivec2 at = glm::ivec2(cell % grid, cell / grid) * picture.size / grid;
    const auto pixel = static_cast<std::size_t>(at.y) * static_cast<std::size_t>(picture.size.x) +
                       static_cast<std::size_t>(at.x);
    outline.push_back(picture.pixels[pixel * render::Image::channels + 3] > solid);
  }
  return outline;
}

/// Of what either of a pair covers, they share less than `most_percent`.
void expect_unlike(const std::vector<std::vector<bool>>& outlines, int most_percent) {
  for (std::size_t one = 0; one < outlines.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      int both = 0;
      int either = 0;
      for (std::size_t cell = 0; cell < outlines[one].size(); ++cell) {
        both += outlines[one][cell] && outlines[other][cell] ? 1 : 0;
        either += outlines[one][cell] || outlines[other][cell] ? 1 : 0;
      }
      EXPECT_LT(100 * both, most_percent * either) << one << " and " << other;
    }
  }
}

TEST(Greyscale, RaidersDifferByOutline) {
  using enum Figure;
  std::vector<std::vector<bool>> outlines;
  for (const Figure figure : {wizard, villager, rogue, demon, voidling, sapper, hexer, iron_reeve,
                              cinder_matron, hollow_eye, rift_sovereign}) {
    outlines.push_back(outline_of(catalogue().frame(figure, Clip::idle, 0).region));
  }
  expect_unlike(outlines, 80);
}

// The last two and the tower are the signs of warnings. Icons all fill one square, so they
// overlap more than figures do.
TEST(Greyscale, ResourcesAndWarningsDifferByOutline) {
  using enum Icon;
  std::vector<std::vector<bool>> outlines;
  for (const Icon icon :
       {life, mana, tower, mind, herbs, dust, stone, lore, potion, ward, lock, raid}) {
    outlines.push_back(outline_of(catalogue().icon(icon)));
  }
  expect_unlike(outlines, 90);
}

}  // namespace
}  // namespace cataclysm::art
