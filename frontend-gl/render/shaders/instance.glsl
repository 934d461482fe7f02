// Put before every vertex shader that draws a mesh.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_albedo;
layout(location = 2) in vec3 a_emission;
layout(location = 3) in vec3 a_normal;
layout(location = 4) in mat4 a_transform;
layout(location = 8) in vec4 a_tint_and_shine;

// Follows Clearing::share_left.
float share_left(vec2 place) {
  vec2 away = round((place - frame.clearing.xy) / frame.clearing.z);
  float left = 0.04 + 0.24 * away.y + 0.6 * max(abs(away.x) - 1.0, 0.0);
  return away.y < 0.0 ? 1.0 : mix(1.0, min(left, 1.0), frame.clearing.w);
}

vec4 world_position() {
  vec4 position = a_transform * vec4(a_position, 1.0);
  position.y = min(position.y, position.y * share_left(position.xz));
  return position;
}

vec3 world_normal() {
  mat3 axes = mat3(a_transform);
  vec3 squared_scale = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
  return normalize(axes * (a_normal / squared_scale));
}

vec3 albedo() {
  return a_albedo * a_tint_and_shine.rgb;
}

vec3 emission() {
  return a_emission * a_tint_and_shine.a;
}

// All the light from afar that throws no shadow.
vec3 soft_lights(vec3 normal) {
  vec3 ambient = mix(frame.from_below.rgb, frame.from_above.rgb, normal.y * 0.5 + 0.5);
  float key = saturate(dot(normal, frame.key_direction.xyz));
  float rim = saturate(dot(normal, frame.rim_direction.xyz));
  return ambient + frame.key_colour.rgb * key + frame.rim_colour.rgb * rim * rim;
}

vec3 backlight(vec3 normal) {
  return frame.backlight_colour.rgb * saturate(dot(normal, frame.backlight_direction.xyz));
}
