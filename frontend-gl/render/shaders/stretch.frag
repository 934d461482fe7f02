// Stretches a developed picture of the distance behind the meshes.
uniform sampler2D u_picture;

in vec2 v_uv;

out vec4 o_colour;

void main() {
  o_colour = texture(u_picture, v_uv);
}
