#include <algorithm>
#include <cstddef>
#include <set>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "art/gallery_sheet.hpp"

namespace cataclysm::art {
namespace {

constexpr int opaque = 255;

const render::Image& sheet() {
  static const render::Image image = load_gallery_sheet();
  return image;
}

/// One channel of each pixel in `box`.
std::vector<int> values_in(const Box& box, int channel) {
  std::vector<int> values;
  for (int y = box.min.y; y < box.max.y; ++y) {
    for (int x = box.min.x; x < box.max.x; ++x) {
      const int index = (y * sheet().size.x + x) * render::Image::channels + channel;
      values.push_back(sheet().pixels.at(static_cast<std::size_t>(index)));
    }
  }
  return values;
}

std::vector<int> greens_in(const Box& box) {
  return values_in(box, 1);
}

std::ptrdiff_t count_with_alpha(const Box& box, int alpha) {
  const std::vector<int> alphas = values_in(box, 3);
  return std::count(alphas.begin(), alphas.end(), alpha);
}

int area_of(const Box& box) {
  return (box.max.x - box.min.x) * (box.max.y - box.min.y);
}

Box cell_of(const Exhibit& exhibit) {
  return grown(exhibit.box, exhibit_margin);
}

bool overlap(const Box& one, const Box& other) {
  return one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y &&
         other.min.y < one.max.y;
}

bool is_emblem(const Exhibit& exhibit) {
  return exhibit.subject != Subject::card && exhibit.subject != Subject::scene;
}

TEST(Gallery, NoPictureIsBlankOrACopyOfAnother) {
  std::set<std::vector<int>> seen;
  for (const Exhibit& exhibit : exhibits()) {
    const std::vector<int> greens = greens_in(exhibit.box);
    const auto [darkest, brightest] = std::minmax_element(greens.begin(), greens.end());
    EXPECT_GT(*brightest - *darkest, 128) << exhibit.id;
    EXPECT_GT(count_with_alpha(exhibit.box, opaque), area_of(exhibit.box) / 6) << exhibit.id;
    EXPECT_TRUE(seen.insert(greens).second) << exhibit.id;
  }
}

TEST(Gallery, CellsLieApartOnTheGridAndWithinTheSheet) {
  for (const Exhibit& exhibit : exhibits()) {
    const Box cell = cell_of(exhibit);
    EXPECT_EQ(cell.min % exhibit_grid, glm::ivec2(0)) << exhibit.id;
    EXPECT_TRUE(cell.min.x >= 0 && cell.min.y >= 0 && cell.max.x <= sheet().size.x &&
                cell.max.y <= sheet().size.y)
        << exhibit.id;
    for (const Exhibit& other : exhibits()) {
      EXPECT_TRUE(&other == &exhibit || !overlap(cell, cell_of(other)))
          << exhibit.id << " overlaps " << other.id;
    }
  }
}

TEST(Gallery, MarginsAreClearAroundEmblemsAndPaintedAroundTheRest) {
  for (const Exhibit& exhibit : exhibits()) {
    const Box cell = cell_of(exhibit);
    const int alpha = is_emblem(exhibit) ? 0 : opaque;
    EXPECT_EQ(count_with_alpha(cell, alpha) - count_with_alpha(exhibit.box, alpha),
              area_of(cell) - area_of(exhibit.box))
        << exhibit.id;
  }
}

TEST(Gallery, EachPictureIsFoundBySubjectAndId) {
  for (const Exhibit& exhibit : exhibits()) {
    EXPECT_EQ(find_exhibit(exhibit.subject, exhibit.id), &exhibit) << exhibit.id;
    EXPECT_EQ(&exhibit_or_plain(exhibit.subject, exhibit.id), &exhibit) << exhibit.id;
  }
  EXPECT_EQ(find_exhibit(Subject::relic, "archer"), nullptr);
}

TEST(Gallery, AnUnknownIdGetsAPlainPictureOfItsSubject) {
  for (int index = 0; index <= static_cast<int>(Subject::item); ++index) {
    const auto subject = static_cast<Subject>(index);
    EXPECT_EQ(exhibit_or_plain(subject, "invented").subject, subject);
  }
  for (const char* type : {"sentry", "mutation", "aura"}) {
    EXPECT_NE(find_exhibit(Subject::card, type), nullptr) << type;
  }
}

TEST(Gallery, HoldsEachTrinket) {
  for (int index = 0; index < trinket_count; ++index) {
    const std::string_view id = id_of(static_cast<Trinket>(index));
    EXPECT_NE(find_exhibit(Subject::item, id), nullptr) << id;
  }
}

TEST(Gallery, FitsEveryDriverAndASmallDownload) {
  EXPECT_LE(std::max(sheet().size.x, sheet().size.y), 2048);
  std::size_t bytes = 0;
  for (const char* name : {"gallery-colour.jpg", "gallery-opacity.png"}) {
    bytes += content_of(gallery_files(), name).size();
  }
  EXPECT_LT(bytes, 1'000'000);
}

}  // namespace
}  // namespace cataclysm::art
