uniform sampler2D u_shapes;

in vec2 v_uv;
in vec4 v_ink;

out vec4 o_colour;

// Most shapes are stretched, and the mipmap for their short side would blur the long one.
const float sharpen = -1.0;

void main() {
  float root = texture(u_shapes, v_uv, sharpen).r;
  o_colour = v_ink * root * root;
}
