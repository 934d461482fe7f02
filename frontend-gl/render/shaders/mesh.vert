layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_albedo;
layout(location = 2) in vec3 a_emission;
layout(location = 3) in vec3 a_normal;
layout(location = 4) in mat4 a_transform;
layout(location = 8) in vec4 a_tint_and_shine;

// The facets are small beside any light's reach, so lighting their corners is enough.
out vec3 v_colour;
out vec3 v_from_eye;

vec3 world_normal() {
  mat3 axes = mat3(a_transform);
  vec3 squared_scale = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
  return normalize(axes * (a_normal / squared_scale));
}

vec3 distant_lights(vec3 normal) {
  vec3 ambient = mix(frame.from_below.rgb, frame.from_above.rgb, normal.y * 0.5 + 0.5);
  float key = saturate(dot(normal, frame.key_direction.xyz));
  float rim = saturate(dot(normal, frame.rim_direction.xyz));
  return ambient + frame.key_colour.rgb * key + frame.rim_colour.rgb * rim * rim;
}

void main() {
  const float brightest = 4.5;
  vec4 position = a_transform * vec4(a_position, 1.0);
  vec3 normal = world_normal();
  vec3 light = distant_lights(normal) + point_lights(position.xyz, normal, brightest);
  v_colour = a_albedo * a_tint_and_shine.rgb * light + a_emission * a_tint_and_shine.a;
  v_from_eye = position.xyz - frame.eye.xyz;
  gl_Position = frame.view_projection * position;
}
