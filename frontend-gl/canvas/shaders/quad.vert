// Spreads each Quad over four corners. Its fields are described in quad_batch.hpp.

layout(location = 0) in vec4 in_frame;
layout(location = 1) in vec4 in_region;
layout(location = 2) in vec4 in_from;
layout(location = 3) in vec4 in_to;
layout(location = 4) in vec4 in_edge;
layout(location = 5) in vec4 in_mode;

uniform vec2 viewport;

// Pixels from the quad's centre, before it is turned.
out vec2 point;
out vec2 texel;
flat out vec2 half_size;
flat out vec4 from_color;
flat out vec4 to_color;
flat out vec3 edge;
flat out vec4 mode;
flat out vec2 sweep_end;

const float tau = 6.2831853;
const float first_textured_kind = 3.0;

vec4 premultiplied(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  half_size = in_frame.zw;
  from_color = premultiplied(in_from);
  to_color = premultiplied(in_to);
  edge = in_edge.xyz;
  mode = in_mode;
  sweep_end = vec2(sin(in_mode.z * tau), -cos(in_mode.z * tau));

  // A shape's soft edge reaches beyond its frame.
  float fringe = in_mode.x < first_textured_kind ? in_edge.z + 1.0 : 0.0;
  point = (corner * 2.0 - 1.0) * (half_size + fringe);
  texel = mix(in_region.xy, in_region.zw, corner);

  float angle = in_edge.w * tau;
  vec2 pixel = in_frame.xy + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point;
  gl_Position = vec4((pixel / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
