#include "instance.glsl"

void main() {
  gl_Position = frame.shadow_projection * world_position();
}
