// Turns linear light into what the screen shows. It comes after frame.glsl.

vec4 roll_off(vec4 value) {
  const float knee = 0.6;
  vec4 over = max(value - knee, 0.0);
  return min(value, knee) + over * (1.0 - knee) / (over + 1.0 - knee);
}

// Leaves dim colours as they were painted. Bright ones keep much of their hue, and only the
// very brightest burn out toward white.
vec3 compress(vec3 colour) {
  // Between corners that are developed already, white would wash out the whole facet.
  const float spill = hdr ? 0.035 : 0.012;
  float peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
  vec4 rolled = roll_off(vec4(colour + max(peak - 1.0, 0.0) * spill, peak));
  return mix(colour * rolled.a / peak, rolled.rgb, peak / (peak + (hdr ? 0.9 : 3.5)));
}

// Close to the sRGB curve, from square roots, which cost less than powers.
vec3 encode(vec3 colour) {
  vec3 root = sqrt(colour);
  return max(root * 0.86 + sqrt(root) * 0.32 - colour * 0.1 - 0.08, root * 0.5);
}

vec3 develop(vec3 colour) {
  return encode(compress(max(colour, 0.0)));
}

// Noise one step of the output high, against banding.
float dither(vec2 pixel) {
  return fract(dot(pixel, vec2(0.754878, 0.56984))) / 255.0 - 0.5 / 255.0;
}

// Darkens a developed colour toward the corners, and adds their glow. `place` runs from -1 to 1.
vec3 vignette(vec3 shown, vec2 place) {
  float edge = saturate(dot(place, place) * 0.7 - 0.25);
  return shown + (frame.edge_glow.rgb - shown * frame.edge_glow.a) * edge;
}

// What a backdrop writes.
vec4 finish_backdrop(vec3 colour, vec2 pixel) {
  return vec4(hdr ? colour : develop(colour) + dither(pixel), 0.0);
}
