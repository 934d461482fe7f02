uniform sampler2DShadow u_shadow_map;

in vec3 v_in_shade;
flat in vec3 v_backlit;
in vec3 v_in_shadow_map;

out vec4 o_colour;

// As a share of the map.
const vec2 penumbra = vec2(0.0009, 0.0016);

float tap(float x, float y) {
  return texture(u_shadow_map, v_in_shadow_map + vec3(vec2(x, y) * penumbra, 0.0));
}

float exposure() {
  if (shadow_taps == 1) {
    return tap(0.0, 0.0);
  }
  return (tap(-0.9, -0.4) + tap(0.4, -0.9) + tap(0.9, 0.4) + tap(-0.4, 0.9)) / 4.0;
}

void main() {
  vec3 colour = shadow_taps == 0 ? v_in_shade : v_in_shade + v_backlit * exposure();
  o_colour = vec4(colour, hdr ? 0.0 : 1.0);
}
