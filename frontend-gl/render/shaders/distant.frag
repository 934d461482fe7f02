in vec3 v_air;
in vec3 v_contrast;
in vec2 v_halvings;

out vec4 o_colour;

void main() {
  vec3 colour = v_air + v_contrast * clarity(v_halvings);
  // Nothing so far away is bright enough to need compressing.
  o_colour = vec4(hdr ? colour : encode(max(colour, 0.0)) + dither(gl_FragCoord.xy), 0.0);
}
