uniform sampler2D u_sheet;

in vec2 v_uv;
in vec3 v_light;
in vec4 v_flash_and_opacity;

out vec4 o_colour;

// Prefers the sharper of two mipmaps.
const float sharpen = -0.6;
const float rim_pixels = 1.6;
const float rim_strength = 0.12;

void main() {
  vec4 paint = texture(u_sheet, v_uv, sharpen);
  vec3 albedo = pow(paint.rgb / max(paint.a, 1e-3), vec3(2.2));

  // The rim is wherever a short step toward its light leaves the figure.
  vec2 toward_rim = normalize(frame.rim_direction.xy) * rim_pixels;
  vec2 step_uv = dFdx(v_uv) * toward_rim.x + dFdy(v_uv) * toward_rim.y;
  float rim = (1.0 - texture(u_sheet, v_uv + step_uv, sharpen).a) * rim_strength;

  vec3 flash = v_flash_and_opacity.rgb * (0.3 + albedo);
  vec3 colour = albedo * v_light + frame.rim_colour.rgb * rim + flash;
  o_colour = vec4(colour, 1.0) * paint.a * v_flash_and_opacity.a;
}
