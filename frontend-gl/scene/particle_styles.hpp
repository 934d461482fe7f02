#pragma once

#include "render/particles.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::styles {

using render::GlowShape;
using render::ParticleStyle;

/// A brief glint that lights its surroundings.
constexpr ParticleStyle flash(render::Colour colour, float radius) {
  return {.shape = GlowShape::star,
          .young = {colour * 3.5F},
          .old = {colour * 2.F},
          .young_radius = radius * 0.6F,
          .old_radius = radius,
          .lifetime = 0.2F,
          .light_reach = 2.5F + radius * 1.5F};
}

/// A ring that grows to `radius`.
constexpr ParticleStyle pulse(render::Colour colour, float radius, float lifetime) {
  return {.shape = GlowShape::ring,
          .young = {colour * 2.5F},
          .old = {colour * 0.5F},
          .young_radius = radius * 0.2F,
          .old_radius = radius,
          .lifetime = lifetime};
}

/// A fast streak that falls as it cools.
constexpr ParticleStyle spark(render::Colour hot, render::Colour cool) {
  return {.shape = GlowShape::shard,
          .young = {hot * 2.5F},
          .old = {cool * 2.F},
          .young_radius = 0.07F,
          .old_radius = 0.03F,
          .lifetime = 0.45F,
          .speed = 13,
          .drag = 5,
          .lift = -6,
          .smear = 0.05F};
}

/// A slow twinkle that floats upward.
constexpr ParticleStyle glint(render::Colour colour, float speed) {
  return {.shape = GlowShape::star,
          .young = {colour * 4.F},
          .old = {colour * 2.5F},
          .young_radius = 0.34F,
          .old_radius = 0.16F,
          .lifetime = 1.3F,
          .speed = speed,
          .drag = 2.5F,
          .lift = 1.2F};
}

/// A cloud that swells and thins.
constexpr ParticleStyle cloud(render::Ink ink, float radius, float lifetime) {
  return {.shape = GlowShape::puff,
          .young = ink,
          .old = {ink.light * 0.7F, ink.cover * 0.7F},
          .young_radius = radius * 0.4F,
          .old_radius = radius,
          .lifetime = lifetime,
          .speed = radius * 2.4F,
          .drag = 3,
          .lift = 0.6F};
}

inline constexpr ParticleStyle fire_flash = flash(palette::ember, 1.8F);
inline constexpr ParticleStyle cast_flash = flash(palette::ember * 0.5F, 0.7F);
inline constexpr ParticleStyle arcane_flash = flash(palette::arcane * 0.8F, 1.9F);
inline constexpr ParticleStyle wound_flash = flash(palette::blood * 0.6F, 1.7F);

inline constexpr ParticleStyle banish_pulse = pulse(palette::arcane * 0.6F, 1.5F, 0.26F);
inline constexpr ParticleStyle ward_ripple = pulse(palette::arcane, 1.1F, 0.35F);
inline constexpr ParticleStyle ward_pulse = pulse(palette::arcane, 5, 0.9F);
inline constexpr ParticleStyle calm_pulse = pulse(palette::frost, 2.2F, 0.8F);

inline constexpr ParticleStyle fire_spark = spark(palette::gold, palette::cinder);
inline constexpr ParticleStyle arcane_spark = spark(palette::magenta, palette::arcane);
inline constexpr ParticleStyle wound_spark = spark(palette::blood, palette::blood);

inline constexpr ParticleStyle arcane_mote = glint(palette::arcane, 5);
inline constexpr ParticleStyle lance_mote = glint(palette::arcane, 1.2F);
inline constexpr ParticleStyle gold_glint = glint(palette::gold, 4);
inline constexpr ParticleStyle calm_glint = glint(palette::frost, 3);
inline constexpr ParticleStyle healing_glint = glint(palette::brew, 3);

inline constexpr render::Ink dust{render::rgb(0x786084) * 0.3F, 0.3F};
inline constexpr ParticleStyle dust_cloud = cloud(dust * 0.5F, 1.1F, 1.6F);
inline constexpr ParticleStyle footfall = cloud(dust, 0.45F, 0.55F);
inline constexpr ParticleStyle void_smoke = cloud({palette::arcane * 0.05F, 0.6F}, 0.9F, 0.8F);

inline constexpr ParticleStyle bolt_fire{.shape = GlowShape::shard,
                                         .young = {palette::ember * 2.4F, 0.7F},
                                         .old = {palette::cinder + palette::ember * 0.4F, 0.7F},
                                         .young_radius = 0.3F,
                                         .old_radius = 0.08F,
                                         .lifetime = 0.3F,
                                         .speed = 3,
                                         .lift = 7,
                                         .smear = 0.1F};

inline constexpr ParticleStyle bolt_cinder{.young = {palette::gold * 6.F},
                                           .old = {palette::ember * 4.F},
                                           .young_radius = 0.13F,
                                           .old_radius = 0.08F,
                                           .lifetime = 0.6F,
                                           .speed = 2.6F,
                                           .lift = 2};

inline constexpr ParticleStyle stone_chip{.shape = GlowShape::shard,
                                          .young = {palette::stone.albedo * 1.5F, 1},
                                          .old = {palette::stone.albedo * 0.6F, 1},
                                          .young_radius = 0.15F,
                                          .old_radius = 0.11F,
                                          .lifetime = 0.6F,
                                          .speed = 5,
                                          .drag = 1,
                                          .lift = -18};

inline constexpr ParticleStyle brew_drop{.young = {palette::brew * 5.F},
                                         .old = {palette::brew * 2.5F},
                                         .young_radius = 0.22F,
                                         .old_radius = 0.12F,
                                         .lifetime = 1.2F,
                                         .speed = 3,
                                         .drag = 1,
                                         .lift = -8};

}  // namespace cataclysm::scene::styles
