#include <gtest/gtest.h>

#include "render/driver.hpp"

namespace cataclysm::render {
namespace {

TEST(Driver, SoftwareRenderersAreKnownByName) {
  EXPECT_TRUE(names_software_renderer("llvmpipe (LLVM 15.0.6, 256 bits)"));
  EXPECT_TRUE(names_software_renderer("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))"));
  EXPECT_FALSE(names_software_renderer("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

}  // namespace
}  // namespace cataclysm::render
