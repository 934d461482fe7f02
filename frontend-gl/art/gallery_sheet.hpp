#pragma once

#include <span>
#include <string_view>

#include "cataclysm/embedded.hpp"

#include "art/gallery.hpp"
#include "art/layout.hpp"
#include "render/image.hpp"

// The gallery's pixels, and where each picture lies in them. None of it needs an OpenGL context.

namespace cataclysm::art {

/// A picture's cell reaches this far beyond it. The margin is clear around an emblem, and carries
/// on the painting around a card or a scene.
inline constexpr int exhibit_margin = 8;
/// Cells lie on a grid of this many pixels, so the first four mipmaps never mix two of them.
inline constexpr int exhibit_grid = 2 * exhibit_margin;

/// One picture of the gallery.
struct Exhibit {
  Subject subject{};
  std::string_view id;
  /// In pixels, without the margin.
  Box box;
};

/// Every picture that svg/gallery.svg places.
std::span<const Exhibit> exhibits();
/// Null if there is none.
const Exhibit* find_exhibit(Subject subject, std::string_view id);
const Exhibit& exhibit_or_plain(Subject subject, std::string_view id);

/// The two files that gallery_packer.cpp made, for the desktop.
std::span<const EmbeddedFile> gallery_files();
/// With premultiplied alpha. Each platform has its own.
render::Image load_gallery_sheet();

}  // namespace cataclysm::art
