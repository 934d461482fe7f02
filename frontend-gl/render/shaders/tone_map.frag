uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform float u_bloom_strength;

in vec2 v_uv;

out vec4 o_colour;

void main() {
  vec4 picture = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
  // Sprites take little bloom, which would wash out their outlines.
  float strength = u_bloom_strength * (1.0 - 0.75 * picture.a);
  vec3 shown = develop(picture.rgb + texture(u_bloom, v_uv).rgb * strength);
  o_colour = vec4(vignette(shown, v_uv * 2.0 - 1.0) + dither(gl_FragCoord.xy), picture.a);
}
