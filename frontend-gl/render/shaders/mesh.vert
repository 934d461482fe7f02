layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_albedo;
layout(location = 2) in vec3 a_emission;
layout(location = 3) in mat4 a_transform;
layout(location = 7) in vec4 a_tint_and_shine;

out vec3 v_from_eye;
out vec3 v_albedo;
out vec3 v_emission;

void main() {
  vec4 position = a_transform * vec4(a_position, 1.0);
  v_from_eye = position.xyz - frame.eye.xyz;
  v_albedo = a_albedo * a_tint_and_shine.rgb;
  v_emission = a_emission * a_tint_and_shine.a;
  gl_Position = frame.view_projection * position;
}
