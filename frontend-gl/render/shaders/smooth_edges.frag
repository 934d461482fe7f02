// Blurs along edges and never across them, in the manner of FXAA.
uniform sampler2D u_picture;
uniform vec2 u_texel;

in vec2 v_uv;

out vec4 o_colour;

// In pixels, to each side.
const float longest_blur = 2.5;

vec4 tap(vec2 offset) {
  return texture(u_picture, v_uv + offset * u_texel);
}

float luma(vec4 colour) {
  return dot(colour.rgb, vec3(0.35, 0.45, 0.2));
}

void main() {
  vec4 centre = tap(vec2(0.0));
  float falling = luma(tap(vec2(-0.5, 0.5))) - luma(tap(vec2(0.5, -0.5)));
  float rising = luma(tap(vec2(0.5, 0.5))) - luma(tap(vec2(-0.5, -0.5)));

  vec2 along = vec2(falling + rising, falling - rising);
  float contrast = length(along);
  along /= min(abs(along.x), abs(along.y)) * 2.0 + contrast / longest_blur + 1e-5;
  vec3 blurred = (tap(along * 0.6).rgb + tap(along * -0.6).rgb) * 0.4 + centre.rgb * 0.2;

  float need = smoothstep(0.015, 0.05, contrast) * (1.0 - centre.a);
  o_colour = vec4(mix(centre.rgb, blurred, need), 1.0);
}
