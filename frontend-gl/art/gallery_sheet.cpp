#include "art/gallery_sheet.hpp"

#include <array>
#include <stdexcept>

namespace cataclysm::art {
namespace {

constexpr glm::ivec2 card_size{240, 160};
constexpr glm::ivec2 scene_size{480, 200};
constexpr glm::ivec2 emblem_size{96, 96};

/// Emblems are drawn about their middle, and the others from their top left corner.
Exhibit placed(Subject subject, std::string_view id, const glm::ivec2& origin) {
  if (subject == Subject::card) {
    return {subject, id, {origin, origin + card_size}};
  }
  if (subject == Subject::scene) {
    return {subject, id, {origin, origin + scene_size}};
  }
  return {subject, id, {origin - emblem_size / 2, origin + emblem_size / 2}};
}

std::string_view plain_id(Subject subject) {
  if (subject == Subject::card) {
    return "mutation";
  }
  return subject == Subject::scene ? "shop" : "plain";
}

}  // namespace

std::span<const Exhibit> exhibits() {
  static const std::array all{
#include "gallery_places.inc"
  };
  return all;
}

const Exhibit* find_exhibit(Subject subject, std::string_view id) {
  for (const Exhibit& exhibit : exhibits()) {
    if (exhibit.subject == subject && exhibit.id == id) {
      return &exhibit;
    }
  }
  return nullptr;
}

const Exhibit& exhibit_or_plain(Subject subject, std::string_view id) {
  for (const std::string_view wanted : {id, plain_id(subject)}) {
    if (const Exhibit* exhibit = find_exhibit(subject, wanted)) {
      return *exhibit;
    }
  }
  throw std::logic_error("a subject of the gallery has no plain picture");
}

}  // namespace cataclysm::art
