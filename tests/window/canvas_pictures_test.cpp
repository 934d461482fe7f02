// Draws pictures from several textures in one frame. It needs a display.

#include <array>
#include <cstddef>

#include <gtest/gtest.h>

#include "app/window.hpp"
#include "canvas/canvas.hpp"
#include "render/draw_call_counter.hpp"
#include "render/image.hpp"

namespace cataclysm::canvas {
namespace {

class CanvasPictures : public testing::Test {
 protected:
  static constexpr int side = 64;

  /// Each picture covers all but one column of the one before. Returns the number of draw calls.
  int draw_stack(std::size_t texture_count) {
    render::DrawCallCounter counter;
    canvas.begin({side, side}, 1);
    for (std::size_t column = 0; column < side; ++column) {
      canvas.picture({static_cast<float>(column), 0, side, side},
                     primaries.at(column % texture_count), {{0, 0}, {1, 1}});
    }
    canvas.flush();
    return counter.take();
  }

  static void expect_stripes(std::size_t texture_count) {
    const render::Image drawn = render::read_framebuffer({side, side});
    for (std::size_t column = 0; column < side; ++column) {
      for (std::size_t channel = 0; channel < 3; ++channel) {
        EXPECT_EQ(drawn.pixels.at(column * render::Image::channels + channel),
                  channel == column % texture_count ? 255 : 0)
            << "column " << column;
      }
    }
  }

  app::Window hidden{{.size = {side, side}, .visible = false}};
  std::array<render::Texture, 3> primaries{render::Texture({{1, 1}, {255, 0, 0, 255}}),
                                           render::Texture({{1, 1}, {0, 255, 0, 255}}),
                                           render::Texture({{1, 1}, {0, 0, 255, 255}})};
  Canvas canvas;
};

TEST_F(CanvasPictures, TwoTexturesOverlapInOrderInOneCall) {
  EXPECT_EQ(draw_stack(2), 1);
  expect_stripes(2);
}

TEST_F(CanvasPictures, AThirdTextureCostsCallsButKeepsTheOrder) {
  EXPECT_GT(draw_stack(3), 1);
  expect_stripes(3);
}

}  // namespace
}  // namespace cataclysm::canvas
