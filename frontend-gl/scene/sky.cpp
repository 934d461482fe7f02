#include "scene/sky.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>

#include <glm/geometric.hpp>

#include "cataclysm/embedded.hpp"

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "render/shaders.hpp"

namespace cataclysm::scene {

// NOLINTNEXTLINE(misc-use-internal-linkage): the build generates its definition.
std::span<const EmbeddedFile> sky_files();

namespace {

/// Four unrelated clouds that tile, one in each channel.
render::Image paint_noise() {
  constexpr int pixels = 256;
  constexpr int features = 8;
  constexpr int octaves = 4;
  render::Image image{.size = {pixels, pixels}};
  for (int y = 0; y < pixels; ++y) {
    for (int x = 0; x < pixels; ++x) {
      const glm::vec2 point = glm::vec2(x, y) * (float{features} / pixels);
      for (int channel = 0; channel < render::Image::channels; ++channel) {
        const float cloud = render::cloud_noise(point, features, channel * octaves, octaves);
        image.pixels.push_back(
            static_cast<std::uint8_t>(std::lround(render::ramp(0.15F, 0.85F, cloud) * 255)));
      }
    }
  }
  return image;
}

std::string shader_for(const Heavens& heavens) {
  return std::string(content_of(sky_files(), "sky.frag"))
      .append(content_of(sky_files(), heavens.marvels));
}

}  // namespace

Sky::Sky(const Heavens& heavens, const render::Effort& effort)
    : heavens_(heavens),
      program_(render::backdrop_program(shader_for(heavens), effort)),
      noise_(paint_noise()) {
  noise_.bind(0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Sky::show(const Mood& mood, float time) {
  constexpr float unseen_change = 2e-4F;
  constexpr float longest_frame = 0.3F;
  steady_ = glm::distance(mood.horizon, mood_.horizon) < unseen_change &&
            std::abs(time - time_) < longest_frame;
  mood_ = mood;
  time_ = time;
}

void Sky::use() const {
  // A scar is left, which also keeps the shader from dividing by zero.
  constexpr float sealed_rift_size = 0.02F;
  noise_.bind(0);
  program_.use();
  program_.set("u_time", time_);
  program_.set("u_rift_centre", glm::vec2(heavens_.rift_direction));
  program_.set("u_rift_size", std::max(heavens_.rift_size * (1 - mood_.sealed), sealed_rift_size));
  program_.set("u_rift", mood_.rift);
  program_.set("u_clouds", mood_.clouds);
  program_.set("u_stars", mood_.stars);
  const float sun_place = mood_.sun < 0 ? heavens_.sun_places.x : heavens_.sun_places.y;
  program_.set("u_sun", glm::vec2(sun_place, std::abs(mood_.sun)));
  program_.set("u_moon", mood_.moon);
  program_.set("u_moon_disc", glm::vec3(glm::vec2(moon_direction), moon_radius));
}

}  // namespace cataclysm::scene
