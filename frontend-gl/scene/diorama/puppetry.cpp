#include "scene/diorama/puppetry.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/diorama/trail.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::GlowShape;

/// From afar, things are drawn larger than life.
constexpr float figure_scale_afar = 1.2F;
constexpr float find_scale_afar = 1.55F;
// These are sRGB shares of the way to white.
constexpr render::Colour hit_flash{0.55F, 0.36F, 0.1F};
constexpr render::Colour wound_flash{0.6F, -0.25F, -0.15F};
constexpr render::Colour lantern_light = render::rgb(0xffb858);

class Puppeteer {
 public:
  Puppeteer(render::DrawList& list, const art::Atlas& atlas, float closeness, float time)
      : list_(list),
        atlas_(atlas),
        closeness_(closeness),
        time_(time),
        up_(glm::cross({1, 0, 0}, glm::normalize(list.camera.target - list.camera.eye))) {}

  void draw(const Puppet& puppet, bool is_climber) const {
    const art::Frame& frame = atlas_.frame(puppet.figure, puppet.clip, puppet.progress);
    const glm::vec2 stretch =
        glm::vec2(puppet.facing, 1) * glm::mix(figure_scale_afar, 1.F, closeness_);
    render::Sprite sprite{
        .region = frame.region,
        .anchor = puppet.feet + up_ * puppet.hop,
        .low = frame.low * stretch,
        .high = frame.high * stretch,
        .flash = (is_climber ? wound_flash : hit_flash) * puppet.flash * list_.flashing,
        .opacity = puppet.opacity};
    list_.sprites.billboard(sprite, -puppet.lean);
    draw_sign(puppet, sprite.anchor + up_ * sprite.high.y);
    if (frame.flame) {
      const glm::vec2 flame = *frame.flame * stretch;
      draw_flame(sprite.anchor + glm::vec3(flame.x, 0, 0) + up_ * flame.y, puppet.opacity,
                 is_climber);
    }
    if (is_climber) {
      light_lantern(puppet);
    } else if (puppet.sign != Sign::in_wall) {
      list_.behind.decal(
          GlowShape::ring, puppet.feet, glm::vec2(0.85F),
          render::Ink{palette::blood * 0.7F, 0.6F} * puppet.opacity * (1 - closeness_));
    }
    draw_contact(puppet.feet, 0.85F / (1 + puppet.hop), puppet.opacity);
    sprite.anchor = puppet.feet;
    sprite.opacity *= 0.4F * closeness_;
    if (sprite.opacity > 0) {
      list_.shadows.shadow(sprite, list_.atmosphere.backlight.shadow_slant());
    }
  }

  /// Its rhythm follows from its place, so a mimic keeps time as the real thing would.
  void draw(const Find& find) const {
    const art::Frame& frame = atlas_.trinket(find.trinket);
    const float phase = find.feet.x * 1.3F + find.feet.z * 0.7F;
    const float scale = glm::mix(find_scale_afar, 1.F, closeness_);
    const glm::vec3 anchor =
        find.feet + up_ * (find.hop + 0.1F + 0.1F * std::sin(time_ * 2.4F + phase));
    const glm::vec3 middle = anchor + up_ * 0.5F * scale;
    if (find.hop == 0) {
      draw_contact(find.feet, 0.55F, find.opacity);
    }
    list_.behind.billboard(GlowShape::halo, middle, glm::vec2(1.3F * scale),
                           {palette::gold * 0.7F * find.opacity});
    list_.sprites.billboard({.region = frame.region,
                             .anchor = anchor,
                             .low = frame.low * scale,
                             .high = frame.high * scale,
                             .opacity = find.opacity});
    const float glint = render::ramp(0.5F, 1, std::sin(time_ * 2.9F + phase * 3));
    list_.in_front.billboard(GlowShape::star, middle + (up_ + glm::vec3(1, 0, 0)) * 0.3F * scale,
                             glm::vec2(0.5F * scale * glint), {palette::cream * 3.F * find.opacity},
                             time_);
  }

 private:
  void draw_contact(glm::vec3 feet, float radius, float opacity) const {
    list_.behind.decal(GlowShape::disc, feet, {radius, radius * 0.75F}, {.cover = 0.7F * opacity});
  }

  void draw_flame(glm::vec3 place, float opacity, bool is_lantern) const {
    const render::Colour light = (is_lantern ? palette::ember : palette::pale_arcane * 0.5F) *
                                 opacity * list_.flicker(time_, 0);
    list_.behind.billboard(GlowShape::halo, place, glm::vec2(2), {light * 0.25F});
    list_.in_front.billboard(GlowShape::halo, place, glm::vec2(0.6F), {light * 0.6F});
  }

  /// It hangs high, so that it reaches far across the floor.
  void light_lantern(const Puppet& climber) const {
    const float guttering =
        climber.clip == art::Clip::banish ? render::ramp(1.3F, 0, climber.progress) : 1;
    const float strength = glm::mix(1.F, list_.flicker(time_, 0), 0.6F) * std::max(guttering, 0.2F);
    list_.lights.push_back({climber.feet + glm::vec3(0.4F * climber.facing, 2.6F, 0.7F),
                            glm::mix(9.5F, 8.F, closeness_), lantern_light * 3.4F * strength});
  }

  void draw_sign(const Puppet& puppet, glm::vec3 head) const {
    const float opacity = puppet.opacity;
    switch (puppet.sign) {
      case Sign::none:
        break;
      case Sign::asleep:
        draw_snores(head, opacity);
        break;
      case Sign::chasing:
        draw_alarm(head, opacity);
        break;
      case Sign::dazed:
        draw_stars(head, opacity);
        break;
      case Sign::sprouting:
        draw_warning(puppet.feet, opacity);
        draw_alarm(head, opacity);
        break;
      case Sign::in_wall:
        for (const float offset : {0.F, 0.5F}) {
          const float age = glm::fract(time_ * 0.7F + offset);
          list_.in_front.decal(GlowShape::ring, puppet.feet + up_ * 0.4F, glm::vec2(0.4F + age),
                               {palette::witchfire * 2.F * (1 - age) * opacity});
        }
        break;
    }
  }

  void draw_snores(glm::vec3 head, float opacity) const {
    for (const float offset : {0.F, 0.5F}) {
      const float age = glm::fract(time_ * 0.6F + offset);
      const glm::vec3 centre = head + glm::vec3(0.4F + 0.5F * age, 0, 0) + up_ * age * 0.9F;
      const glm::vec3 across(0.14F + 0.12F * age, 0, 0);
      const glm::vec3 rise = up_ * across.x;
      const std::array corners{centre - across + rise, centre + across + rise,
                               centre - across - rise, centre + across - rise};
      for (std::size_t stroke = 1; stroke < corners.size(); ++stroke) {
        list_.in_front.streak(
            GlowShape::band, corners[stroke - 1], corners[stroke], 0.1F,
            render::Ink{palette::cream, 1} * opacity * render::ramp(1, 0.6F, age));
      }
    }
  }

  /// An exclamation mark.
  void draw_alarm(glm::vec3 head, float opacity) const {
    const glm::vec3 dot = head + up_ * (0.25F + 0.08F * std::sin(time_ * 9));
    const auto stamp = [&](float size, render::Ink ink) {
      list_.in_front.billboard(GlowShape::disc, dot, glm::vec2(size), ink * opacity);
      list_.in_front.billboard(GlowShape::disc, dot + up_ * 0.62F, {size, size + 0.3F},
                               ink * opacity);
    };
    stamp(0.34F, {.cover = 0.9F});
    stamp(0.17F, {palette::blood * 2.F + palette::ember, 1});
  }

  void draw_stars(glm::vec3 head, float opacity) const {
    constexpr int stars = 3;
    for (int star = 0; star < stars; ++star) {
      const float angle = time_ * 4 + render::full_turn * static_cast<float>(star) / stars;
      list_.in_front.billboard(GlowShape::star,
                               head + glm::vec3(std::cos(angle), 0, 0.5F * std::sin(angle)) * 0.7F,
                               glm::vec2(0.6F), {palette::gold * 4.F * opacity});
    }
  }

  void draw_warning(glm::vec3 feet, float opacity) const {
    const float age = glm::fract(time_ * 2);
    list_.behind.decal(GlowShape::disc, feet, glm::vec2(1.3F),
                       render::Ink{palette::cinder * 0.8F, 0.5F} * opacity);
    list_.behind.decal(GlowShape::ring, feet, glm::vec2(1.6F - age),
                       {palette::ember * 2.F * age * opacity});
    draw_brackets(list_.in_front, feet, render::Ink{palette::blood * 2.F, 1} * opacity);
  }

  render::DrawList& list_;
  const art::Atlas& atlas_;
  float closeness_;
  float time_;
  /// The top of the picture.
  glm::vec3 up_;
};

}  // namespace

void draw_cast(render::DrawList& list, const Cast& cast, const art::Atlas& atlas, float closeness,
               float time) {
  const Puppeteer puppeteer(list, atlas, closeness, time);
  for (const Find& find : cast.finds()) {
    puppeteer.draw(find);
  }
  // From the back to the front. In one row, whoever strikes is in front, and otherwise the climber.
  const auto depth_of = [&](const Puppet* puppet) {
    return puppet->feet.z + (puppet->clip == art::Clip::strike ? 0.02F : 0) +
           (puppet == &cast.climber() ? 0.01F : 0);
  };
  BoundedVector<const Puppet*, 2 * Floor::max_monsters + 1> order;
  for (const Puppet& puppet : cast.puppets()) {
    order.push_back(&puppet);
  }
  std::sort(order.begin(), order.end(), [&](const Puppet* a, const Puppet* b) {
    return std::pair(depth_of(a), a) < std::pair(depth_of(b), b);
  });
  for (const Puppet* puppet : order) {
    puppeteer.draw(*puppet, puppet == &cast.climber());
  }
}

}  // namespace cataclysm::scene::diorama
