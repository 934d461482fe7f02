uniform sampler2D u_sheet;

in vec2 v_uv;
flat in vec4 v_ink;

out vec4 o_colour;

void main() {
  // The same darkness takes less cover once the picture is developed.
  float cover = v_ink.a * (hdr ? 1.0 : 0.65);
  o_colour = vec4(0.0, 0.0, 0.0, textureLod(u_sheet, v_uv, 0.0).a * cover);
}
