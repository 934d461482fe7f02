uniform sampler2D u_sheet;

in vec2 v_uv;
flat in vec4 v_light;
flat in vec3 v_flash;

out vec4 o_colour;

// Prefers the sharper of two mipmaps.
const float sharpen = -0.6;
const float rim_pixels = 2.0;
const float rim_strength = 0.26;

// Paint as dark as an outline takes no flash, so a figure keeps its drawing when it is hit.
vec3 shade(vec4 paint) {
  float takes_flash = saturate(max(paint.r, paint.b) * 2.4 - 0.45);
  return paint.rgb * v_light.rgb + v_flash * takes_flash * (paint.a - paint.rgb);
}

// The rim is wherever a short step toward its light leaves the figure.
vec3 rim() {
  vec2 toward_rim = normalize(frame.rim_direction.xy) * rim_pixels;
  vec2 step_uv = dFdx(v_uv) * toward_rim.x + dFdy(v_uv) * toward_rim.y;
  return frame.rim_colour.rgb * (1.0 - texture(u_sheet, v_uv + step_uv, sharpen).a) * rim_strength;
}

void main() {
  vec4 paint = texture(u_sheet, v_uv, sharpen);
  vec3 colour = max(shade(paint), 0.0);
  if (hdr) {
    colour = (pow(colour / max(paint.a, 1e-3), vec3(2.2)) + rim()) * paint.a;
  }
  o_colour = vec4(colour, paint.a) * v_light.a;
}
