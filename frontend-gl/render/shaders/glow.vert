layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_ink;

out vec2 v_uv;
flat out vec4 v_ink;

// Keeps decals clear of the ground that they lie on.
const float depth_lead = 0.5;

void main() {
  v_uv = a_uv;
  v_ink = a_ink;
  gl_Position = project_with_lead(a_position, depth_lead);
}
