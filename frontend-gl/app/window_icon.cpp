#include "app/window_icon.hpp"

#include <vector>

#include <GLFW/glfw3.h>

#include "render/image.hpp"

namespace cataclysm::app {

void set_icon(GLFWwindow* window) {
  std::vector<render::Image> pictures;
  for (const EmbeddedFile& file : icon_files()) {
    pictures.push_back(render::decode_png(file.content));
  }
  std::vector<GLFWimage> sizes;
  sizes.reserve(pictures.size());
  for (render::Image& picture : pictures) {
    sizes.push_back({picture.size.x, picture.size.y, picture.pixels.data()});
  }
  glfwSetWindowIcon(window, static_cast<int>(sizes.size()), sizes.data());
}

}  // namespace cataclysm::app
