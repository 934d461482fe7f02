#include "render/backdrop.hpp"

#include "render/shaders.hpp"

namespace cataclysm::render {

BackdropCache::BackdropCache(const Effort& effort)
    : kind_(effort.hdr ? TargetKind::hdr : TargetKind::bytes),
      slices_(effort.backdrop_slices),
      copy_(world_program("backdrop.vert", "backdrop_copy.frag", effort)) {}

void BackdropCache::refresh(const Backdrop& backdrop, glm::ivec2 size, float skyline) {
  if (!picture_ || picture_->size() != size) {
    picture_.emplace(kind_, size);
  } else if (backdrop.is_steady()) {
    const int columns = size.x / slices_ + 1;
    const auto hidden_rows = static_cast<int>(skyline * static_cast<float>(size.y));
    glEnable(GL_SCISSOR_TEST);
    glScissor(next_slice_ * columns, hidden_rows, columns, size.y);
    next_slice_ = (next_slice_ + 1) % slices_;
  }
  picture_->draw_into();
  backdrop.use();
  screen_.draw();
  glDisable(GL_SCISSOR_TEST);
}

void BackdropCache::use() const {
  picture_->bind_texture(0);
  copy_.use();
}

}  // namespace cataclysm::render
