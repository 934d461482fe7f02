#pragma once

#include "scene/particle_styles.hpp"

// Sentries strike many times a second, so their particles are small and light nothing.

namespace cataclysm::scene::styles {

inline constexpr render::Colour rime = render::rgb(0x8cdcff);

inline constexpr ParticleStyle gun_smoke =
    cloud({palette::stone.albedo * 0.35F, 0.5F}, 0.75F, 0.9F);
inline constexpr ParticleStyle blast_smoke = cloud({palette::cinder * 0.03F, 0.6F}, 1.1F, 0.9F);
inline constexpr ParticleStyle sun_smoke = cloud({palette::gold * 0.3F, 0.35F}, 0.9F, 1.1F);
inline constexpr ParticleStyle venom_puff =
    cloud({render::rgb(0x98f030) * 0.25F, 0.3F}, 0.55F, 0.6F);
inline constexpr ParticleStyle fireball =
    cloud({palette::ember * 1.1F + palette::cinder * 0.5F, 0.9F}, 1.9F, 0.7F);

inline constexpr ParticleStyle pale_spark = spark(palette::cream * 0.6F, palette::gold * 0.4F);
inline constexpr ParticleStyle rime_spark = spark(rime * 0.7F, palette::frost * 0.6F);
inline constexpr ParticleStyle spectral_glint = glint(palette::witchfire, 2.5F);
inline constexpr ParticleStyle shard_glint = glint(palette::magenta, 2);
inline constexpr ParticleStyle critical_flash = flash(palette::gold * 0.7F, 1.4F);
inline constexpr ParticleStyle split_pulse = pulse(palette::magenta * 0.6F, 1.4F, 0.35F);
inline constexpr ParticleStyle gold_pulse = pulse(palette::gold * 0.6F, 3, 0.5F);

}  // namespace cataclysm::scene::styles
