#include "instance.glsl"

out vec3 v_air;
// How the surface differs from the air.
out vec3 v_contrast;
out vec2 v_halvings;

void main() {
  vec4 position = world_position();
  vec3 normal = world_normal();
  vec3 from_eye = position.xyz - frame.eye.xyz;
  v_air = air_colour(normalize(from_eye));
  v_contrast = albedo() * (soft_lights(normal) + backlight(normal)) + emission() - v_air;
  v_halvings = fog_halvings(from_eye);
  gl_Position = frame.view_projection * position;
}
