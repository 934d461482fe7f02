#include "render/post_process.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace cataclysm::render {
namespace {

/// The rows of each level. They are fixed, so that bloom is equally wide at any resolution.
constexpr std::array bloom_rows{216, 72, 24};
/// Only light above this blooms.
constexpr float bloom_threshold = 0.55F;

glm::vec2 texel_of(const Target& target) {
  return 1.F / glm::vec2(target.size());
}

}  // namespace

void PostProcess::develop(const Target& picture, const Grade& grade, glm::ivec2 output_size) {
  fit(picture.size());
  spread_bloom(picture);
  map_tones(picture, grade);
  smooth_edges(output_size);
}

void PostProcess::fit(glm::ivec2 size) {
  if (toned_ && toned_->size() == size) {
    return;
  }
  toned_.emplace(TargetKind::bytes, size);
  bloom_.clear();
  for (const int rows : bloom_rows) {
    const int columns = std::clamp(size.x * rows / size.y, 1, size.x);
    bloom_.emplace_back(TargetKind::hdr, glm::ivec2(columns, rows));
  }
}

void PostProcess::spread_bloom(const Target& picture) const {
  shrink_.use();
  const Target* source = &picture;
  for (const Target& level : bloom_) {
    level.draw_into();
    source->bind_texture(0);
    shrink_.set("u_texel", texel_of(level));
    shrink_.set("u_threshold", source == &picture ? bloom_threshold : 0.F);
    screen_.draw();
    source = &level;
  }

  grow_.use();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t level = bloom_.size() - 1; level > 0; --level) {
    bloom_[level - 1].draw_into();
    bloom_[level].bind_texture(0);
    grow_.set("u_texel", texel_of(bloom_[level]));
    screen_.draw();
  }
  glDisable(GL_BLEND);
}

void PostProcess::map_tones(const Target& picture, const Grade& grade) const {
  toned_->draw_into();
  bloom_.front().bind_texture(1);
  picture.bind_texture(0);
  tone_map_.use();
  tone_map_.set("u_bloom", 1);
  tone_map_.set("u_bloom_strength", grade.bloom);
  screen_.draw();
}

void PostProcess::smooth_edges(glm::ivec2 output_size) const {
  draw_into_screen(output_size);
  toned_->bind_texture(0);
  smooth_.use();
  smooth_.set("u_texel", texel_of(*toned_));
  screen_.draw();
}

}  // namespace cataclysm::render
