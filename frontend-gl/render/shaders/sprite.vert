layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_flash_and_opacity;

out vec2 v_uv;
out vec3 v_light;
out vec4 v_flash_and_opacity;

// Keeps feet from sinking into uneven ground.
const float depth_lead = 2.5;

void main() {
  const float brightest = 0.35;
  v_light = frame.on_sprites.rgb + point_lights(a_position, -frame.forward.xyz, brightest);
  v_uv = a_uv;
  v_flash_and_opacity = a_flash_and_opacity;
  gl_Position = project_with_lead(a_position, depth_lead);
}
