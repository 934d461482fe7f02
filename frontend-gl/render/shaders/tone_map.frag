uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform float u_bloom_strength;
uniform float u_exposure;
uniform float u_saturation;
uniform float u_vignette;
uniform vec3 u_edge_glow;

in vec2 v_uv;

out vec4 o_colour;

vec4 roll_off(vec4 value) {
  const float knee = 0.6;
  vec4 over = max(value - knee, 0.0);
  return min(value, knee) + over * (1.0 - knee) / (over + 1.0 - knee);
}

// Leaves dim colours as they were painted. Bright ones keep much of their hue, and only the
// very brightest burn out toward white.
vec3 compress(vec3 colour) {
  const float spill = 0.035;
  float peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
  vec4 rolled = roll_off(vec4(colour + max(peak - 1.0, 0.0) * spill, peak));
  return mix(colour * rolled.a / peak, rolled.rgb, peak / (peak + 0.9));
}

// Close to the sRGB curve, from square roots, which cost less than powers.
vec3 encode(vec3 colour) {
  vec3 root = sqrt(colour);
  return max(root * 0.86 + sqrt(root) * 0.32 - colour * 0.1 - 0.08, root * 0.5);
}

// Interleaved gradient noise, one step of the output high.
float dither() {
  return (fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.00583715)))) - 0.5) / 255.0;
}

void main() {
  vec4 picture = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
  vec3 colour = picture.rgb + texture(u_bloom, v_uv).rgb * u_bloom_strength;

  vec2 from_centre = v_uv * 2.0 - 1.0;
  float edge = smoothstep(0.25, 1.9, dot(from_centre, from_centre));
  colour = colour * u_exposure * (1.0 - u_vignette * edge) + u_edge_glow * edge;
  colour = mix(vec3(dot(colour, vec3(0.2126, 0.7152, 0.0722))), colour, u_saturation);

  o_colour = vec4(encode(compress(max(colour, 0.0))) + dither(), picture.a);
}
