uniform sampler2D u_shapes;

in vec2 v_uv;
flat in vec4 v_ink;

out vec4 o_colour;

// Most shapes are stretched, and the mipmap for their short side would blur the long one.
const float sharpen = -1.0;
// Light of this strength is shown half as bright as the brightest, which is a little over white.
const float half_bright = 0.42;
const float brightest = 1.14;
// The share of it that whitens, as bloom would.
const float spill = 0.05;

// Blended over a developed picture, this looks much as `ink` would have in HDR.
vec4 developed(vec4 ink) {
  vec3 light = ink.rgb + max(ink.r, ink.b) * spill;
  vec3 shown = light * brightest / (light + half_bright);
  return vec4(shown, mix(dot(shown, vec3(0.28)), 1.0, ink.a * (0.5 + 0.45 * ink.a)));
}

void main() {
  float root = texture(u_shapes, v_uv, sharpen).r;
  vec4 ink = v_ink * (root * root);
  o_colour = hdr ? ink : developed(ink);
}
