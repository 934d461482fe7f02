#include "instance.glsl"

// The facets are small beside any light's reach or the fog's depth, so their corners are enough.
out vec3 v_in_shade;
// What the backlight adds.
flat out vec3 v_backlit;
out vec3 v_in_shadow_map;

const float brightest = 4.5;
// Keeps a surface from shading itself.
const float shadow_clearance = 0.16;
// What hides the backlight also hides the bright sky around it.
const float soft_share_blocked = 0.5;
// Without bloom, what glows must be brighter to look it.
const float glow_gain = hdr ? 1.0 : 1.45;

// Cold light is magic, and runs through the land in slow waves. Firelight is left alone.
float throb(vec3 position) {
  float wave = sin(position.x * 0.45 + position.z * 0.6 - frame.throb.x);
  return a_emission.b > a_emission.r ? frame.throb.z * (1.0 + frame.throb.y * wave) : 1.0;
}

void main() {
  vec4 position = world_position();
  vec3 normal = world_normal();
  vec3 from_eye = position.xyz - frame.eye.xyz;
  float clear = clarity(fog_halvings(from_eye));

  vec3 soft = soft_lights(normal);
  float faces_backlight = saturate(dot(normal, frame.backlight_direction.xyz) * 3.0);
  vec3 blocked = soft * soft_share_blocked * faces_backlight;
  vec3 light = soft - blocked + point_lights(position.xyz, normal, brightest);
  vec3 colour = albedo() * light + emission() * throb(position.xyz) * glow_gain;
  v_in_shade = mix(air_colour(normalize(from_eye)), colour, clear);
  v_backlit = albedo() * (backlight(normal) + blocked) * clear;

  vec4 lifted = position + vec4(normal * shadow_clearance, 0.0);
  v_in_shadow_map = (frame.shadow_projection * lifted).xyz * 0.5 + 0.5;
  gl_Position = frame.view_projection * position;

  if (shadow_taps == 0) {
    v_in_shade += v_backlit;
  }
  if (!hdr) {
    vec2 place = gl_Position.xy / gl_Position.w;
    vec3 lit = vignette(develop(v_in_shade + v_backlit), place);
    v_in_shade = vignette(develop(v_in_shade), place);
    v_backlit = lit - v_in_shade;
  }
}
