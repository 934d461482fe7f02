#include "art/layout.hpp"

#include <array>

namespace cataclysm::art {
namespace {

constexpr auto hero_runs = std::to_array<Run>({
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

/// A boss's frame costs as much to download as four of a villager's, so it has fewer.
constexpr auto boss_runs = std::to_array<Run>({
    {Clip::idle, 3},
    {Clip::walk, 6},
    {Clip::windup, 2},
    {Clip::strike, 2},
    {Clip::hurt, 1},
    {Clip::special, 3},
    {Clip::banish, 3},
});

constexpr auto climber_runs = std::to_array<Run>({
    {Clip::idle, 8},
    {Clip::walk, 8},
    {Clip::cast, 3},
    {Clip::jump, 2},
    {Clip::fall, 2},
    {Clip::hurt, 2},
    {Clip::banish, 3},
    {Clip::windup, 2},
    {Clip::strike, 3},
});

constexpr auto monster_runs = std::to_array<Run>({
    {Clip::idle, 4},
    {Clip::walk, 6},
    {Clip::windup, 2},
    {Clip::strike, 3},
    {Clip::cast, 3},
    {Clip::hurt, 2},
    {Clip::banish, 3},
});

constexpr auto trickster_runs = std::to_array<Run>({
    {Clip::idle, 4},
    {Clip::walk, 6},
    {Clip::windup, 2},
    {Clip::strike, 3},
    {Clip::cast, 3},
    {Clip::hurt, 2},
    {Clip::special, 4},
    {Clip::banish, 3},
});

constexpr auto outside_sheets = std::to_array<Sheet>({
    {Figure::wizard, "wizard", {320, 320}, {160, 295}, hero_runs},
    {Figure::villager, "villager", {320, 280}, {140, 260}, raider_runs},
    {Figure::rogue, "rogue", {320, 240}, {150, 220}, raider_runs},
    {Figure::demon, "demon", {480, 400}, {230, 380}, raider_runs},
    {Figure::voidling, "voidling", {320, 280}, {180, 130}, raider_runs},
    {Figure::goodwife, "goodwife", {320, 280}, {140, 260}, raider_runs},
    {Figure::smith, "smith", {320, 296}, {140, 276}, raider_runs},
    {Figure::groundskeeper, "groundskeeper", {320, 280}, {152, 256}, hero_runs},
    {Figure::futurist, "futurist", {320, 280}, {152, 256}, hero_runs},
    {Figure::sapper, "sapper", {320, 264}, {144, 240}, raider_runs},
    {Figure::hexer, "hexer", {320, 296}, {152, 272}, raider_runs},
    {Figure::iron_reeve, "iron_reeve", {768, 680}, {336, 656}, boss_runs},
    {Figure::cinder_matron, "cinder_matron", {768, 680}, {336, 656}, boss_runs},
    {Figure::hollow_eye, "hollow_eye", {768, 640}, {384, 296}, boss_runs},
    {Figure::rift_sovereign, "rift_sovereign", {768, 720}, {352, 696}, boss_runs},
});

constexpr auto inside_sheets = std::to_array<Sheet>({
    {Figure::wizard, "climbing_wizard", {320, 320}, {160, 295}, climber_runs},
    {Figure::groundskeeper, "climbing_groundskeeper", {320, 280}, {152, 256}, climber_runs},
    {Figure::futurist, "climbing_futurist", {320, 280}, {152, 256}, climber_runs},
    {Figure::bat, "bat", {416, 304}, {192, 280}, trickster_runs},
    {Figure::wandering_eye, "wandering_eye", {416, 304}, {192, 280}, trickster_runs},
    {Figure::ghost, "ghost", {416, 304}, {192, 280}, monster_runs},
    {Figure::spider, "spider", {416, 304}, {192, 280}, monster_runs},
    {Figure::jelly, "jelly", {416, 304}, {192, 280}, trickster_runs},
    {Figure::skeleton, "skeleton", {416, 304}, {192, 280}, monster_runs},
    {Figure::book, "book", {416, 304}, {192, 280}, trickster_runs},
    {Figure::sunflower, "sunflower", {416, 304}, {192, 280}, trickster_runs},
});

constexpr glm::ivec2 icon_size{160, 160};

constexpr glm::ivec2 trinket_size{160, 160};
constexpr glm::ivec2 trinket_anchor{80, 140};

constexpr int portrait_magnification = 4;
constexpr glm::ivec2 portrait_size{1280, 1120};
constexpr glm::ivec2 portrait_anchor{640, 1040};

Box grid_cell(const glm::ivec2& size, int index) {
  const int columns = drawing_width / size.x;
  const glm::ivec2 corner{index % columns * size.x, index / columns * size.y};
  return {corner, corner + size};
}

}  // namespace

Box grown(const Box& box, int margin) {
  return {box.min - margin, box.max + margin};
}

Box to_pixels(const Box& box, const glm::ivec2& picture_size) {
  return {box.min * picture_size.x / drawing_width, box.max * picture_size.x / drawing_width};
}

std::span<const Sheet> figure_sheets(Troupe troupe) {
  if (troupe == Troupe::inside) {
    return inside_sheets;
  }
  return outside_sheets;
}

std::vector<Cell> cells_of(const Sheet& sheet) {
  std::vector<Cell> cells;
  for (const Run& run : sheet.runs) {
    for (int frame = 0; frame < run.frames; ++frame) {
      const Box box = grid_cell(sheet.cell, static_cast<int>(cells.size()));
      cells.push_back({run.clip, box, box.min + sheet.anchor});
    }
  }
  return cells;
}

Cell portrait_cell(std::size_t index) {
  const Box box = grid_cell(portrait_size, static_cast<int>(index));
  return {Clip::idle, box, box.min + portrait_anchor, portrait_magnification};
}

Box icon_cell(Icon icon) {
  return grid_cell(icon_size, static_cast<int>(icon));
}

Cell trinket_cell(Trinket trinket) {
  const Box box = grid_cell(trinket_size, static_cast<int>(trinket));
  return {Clip::idle, box, box.min + trinket_anchor};
}

}  // namespace cataclysm::art
