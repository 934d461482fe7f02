#pragma once

#include <cstdint>
#include <limits>

#include "canvas/paint.hpp"

namespace cataclysm::canvas {

enum class Face : std::uint8_t { serif, serif_italic, sans, sans_bold };
enum class Align : std::uint8_t { left, centre, right };

/// A blurred copy behind the letters: a shadow if dark, a glow if bright.
struct Halo {
  Color color;
  float blur = 0;
  /// How far below the letters it lies.
  float drop = 0;
  /// Above 1 it thickens into an outline.
  float density = 1;
};

struct TextStyle {
  Face face = Face::sans;
  /// Of an em.
  float size = 16;
  /// A gradient runs from the capitals' top to the baseline.
  Paint paint{};
  /// Extra space between letters, in ems.
  float tracking = 0;
  /// Gives all digits one width, so that a changing number stands still.
  bool tabular = false;
  Halo halo{};
  Align align = Align::left;
  /// A line a little longer is set smaller, and one much longer is cut short with an ellipsis.
  float max_width = std::numeric_limits<float>::infinity();

  /// A copy with one field changed.
  template <class T>
  constexpr TextStyle with(T TextStyle::* field, T value) const {
    TextStyle changed = *this;
    changed.*field = value;
    return changed;
  }

  constexpr TextStyle sized(float value) const { return with(&TextStyle::size, value); }
  constexpr TextStyle in(Paint value) const { return with(&TextStyle::paint, value); }
  constexpr TextStyle haloed(Halo value) const { return with(&TextStyle::halo, value); }
  constexpr TextStyle centred() const { return with(&TextStyle::align, Align::centre); }
  constexpr TextStyle flush_right() const { return with(&TextStyle::align, Align::right); }
  constexpr TextStyle within(float value) const { return with(&TextStyle::max_width, value); }
};

}  // namespace cataclysm::canvas
