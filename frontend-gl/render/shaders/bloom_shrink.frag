uniform sampler2D u_source;
// Of the smaller picture that is being drawn.
uniform vec2 u_texel;
uniform float u_threshold;

in vec2 v_uv;

out vec4 o_colour;

// One very bright pixel would otherwise make the bloom flicker as it moves.
const float ceiling = 6.0;

vec3 tap(float x, float y) {
  return texture(u_source, v_uv + vec2(x, y) * u_texel).rgb;
}

void main() {
  vec3 colour = (tap(-0.45, -0.2) + tap(0.2, -0.45) + tap(0.45, 0.2) + tap(-0.2, 0.45)) / 4.0;
  float brightness = max(max(colour.r, colour.g), max(colour.b, 1e-4));
  o_colour = vec4(colour * clamp(brightness - u_threshold, 0.0, ceiling) / brightness, 0.0);
}
