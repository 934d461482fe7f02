layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_flash_and_opacity;

out vec2 v_uv;
// In sRGB, as the paint is. Alpha is the opacity.
flat out vec4 v_light;
flat out vec3 v_flash;

const float brightest = 0.35;
// The share of its light that a sprite keeps for each unit that it stands behind the play plane.
const vec3 recession = vec3(0.58, 0.56, 0.7);

void main() {
  vec3 light = frame.on_sprites.rgb + point_lights(a_position, -frame.forward.xyz, brightest);
  light *= pow(recession, vec3(max(-a_position.z, 0.0) * frame.on_sprites.w));
  v_light = vec4(pow(light, vec3(1.0 / 2.2)), a_flash_and_opacity.a);
  v_flash = a_flash_and_opacity.rgb;
  v_uv = a_uv;
  gl_Position = frame.view_projection * vec4(a_position, 1.0);
}
