#include "art/layout.hpp"

#include <array>
#include <span>

namespace cataclysm::art {
namespace {

struct Run {
  Clip clip;
  int frames;
};

/// One figure's file: cells of one size that fill rows from left to right.
struct Sheet {
  Figure figure;
  int top;
  glm::ivec2 cell;
  /// Measured from a cell's top left corner.
  glm::ivec2 anchor;
  std::span<const Run> runs;
};

constexpr auto wizard_runs = std::to_array<Run>({
    {Clip::idle, 8},
    {Clip::walk, 8},
    {Clip::running_cast, 8},
    {Clip::cast, 3},
    {Clip::jump, 2},
    {Clip::fall, 2},
    {Clip::hurt, 2},
    {Clip::banish, 3},
});

constexpr auto raider_runs = std::to_array<Run>({
    {Clip::idle, 4},
    {Clip::walk, 8},
    {Clip::windup, 3},
    {Clip::strike, 3},
    {Clip::hurt, 2},
    {Clip::banish, 4},
});

constexpr auto sheets = std::to_array<Sheet>({
    {Figure::wizard, 0, {320, 320}, {160, 295}, wizard_runs},
    {Figure::villager, 960, {320, 280}, {140, 260}, raider_runs},
    {Figure::rogue, 1520, {320, 240}, {150, 220}, raider_runs},
    {Figure::voidling, 2000, {320, 280}, {180, 130}, raider_runs},
    {Figure::demon, 2560, {480, 400}, {230, 380}, raider_runs},
    {Figure::goodwife, 3760, {320, 280}, {140, 260}, raider_runs},
    {Figure::smith, 4320, {320, 296}, {140, 276}, raider_runs},
});

/// Icons come last, in the order of `Icon`, so that they can grow by rows.
constexpr int icons_top = 4912;
constexpr glm::ivec2 icon_size{160, 160};

Box grid_cell(int top, const glm::ivec2& size, int index) {
  const int columns = drawing_width / size.x;
  const glm::ivec2 corner{index % columns * size.x, top + index / columns * size.y};
  return {corner, corner + size};
}

}  // namespace

Box grown(const Box& box, int margin) {
  return {box.min - margin, box.max + margin};
}

Box to_pixels(const Box& box, const glm::ivec2& picture_size) {
  return {box.min * picture_size.x / drawing_width, box.max * picture_size.x / drawing_width};
}

std::vector<Cell> figure_cells() {
  std::vector<Cell> cells;
  for (const Sheet& sheet : sheets) {
    int index = 0;
    for (const Run& run : sheet.runs) {
      for (int frame = 0; frame < run.frames; ++frame) {
        const Box box = grid_cell(sheet.top, sheet.cell, index++);
        cells.push_back({sheet.figure, run.clip, box, box.min + sheet.anchor});
      }
    }
  }
  return cells;
}

Box icon_cell(Icon icon) {
  return grid_cell(icons_top, icon_size, static_cast<int>(icon));
}

}  // namespace cataclysm::art
