uniform sampler2D u_source;
// Of the source.
uniform vec2 u_texel;

in vec2 v_uv;

out vec4 o_colour;

vec3 tap(float x, float y) {
  return texture(u_source, v_uv + vec2(x, y) * u_texel).rgb;
}

void main() {
  vec3 sum = tap(-0.9, -0.4) + tap(0.4, -0.9) + tap(0.9, 0.4) + tap(-0.4, 0.9) + tap(0.0, 0.0);
  o_colour = vec4(sum / 5.0, 0.0);
}
