out vec3 v_ray;

void main() {
  gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 1.0, 1.0);
  v_ray = (frame.screen_to_ray * gl_Position).xyz;
}
