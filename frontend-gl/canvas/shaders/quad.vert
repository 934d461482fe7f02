// Spreads each Quad over four corners. Its fields are described in quad.hpp. All that can be worked
// out here is, because a software renderer pays for each step of the fragment shader.
// The constant `sheet_side` comes before it.

layout(location = 0) in vec4 in_frame;
layout(location = 1) in vec4 in_region;
layout(location = 2) in vec4 in_from;
layout(location = 3) in vec4 in_to;
layout(location = 4) in vec4 in_edge;
layout(location = 5) in vec4 in_mode;

uniform vec2 viewport;

// For a shape, pixels from its centre before it is turned. Otherwise a place in a texture.
out vec2 point;
// Its x is the share of the way along the gradient, or its length if that runs outward.
out vec2 progress;
flat out vec4 from_color;
flat out vec4 color_change;
// Half the size of a box without its rounded rim, the rim's width, and 1 for an outward gradient.
flat out vec4 box;
// A shape covers `x - y * abs(distance - z)` of a pixel. A glyph has an x of -1, its density in y
// and its weight in z.
flat out vec3 edge;
// Kind, sweep and saturation.
flat out vec3 mode;
// Half the size, and the direction in which the sweep ends.
flat out vec4 outline;

const float tau = 6.2831853;
const float picture_kind = 3.0;
const float glyph_kind = 5.0;
const float across = 1.0;
const float outward = 2.0;
// Light letters on a dark ground look thin when blended in sRGB.
const float glyph_weight = 0.32;

vec4 premultiplied(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}

// A filled shape is a border that is wider than the shape.
vec3 shape_edge() {
  float blur = in_edge.z;
  float stroke = in_edge.y > 0.0 ? in_edge.y : 2.0 * (in_frame.z + in_frame.w + blur + 1.0);
  float slope = blur > 0.0 ? 0.5 / blur : 1.0;
  return vec3(0.5 + stroke * 0.5 * slope, slope, -stroke * 0.5);
}

void main() {
  float kind = in_mode.x;
  float gradient = in_mode.y;
  vec2 half_size = in_frame.zw;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 in_part = mix(in_region.xy, in_region.zw, corner);
  vec2 offset = kind < picture_kind ? in_part : (corner * 2.0 - 1.0) * half_size;
  point = kind == glyph_kind ? in_part / sheet_side : in_part;

  vec2 place = offset / half_size;
  float along = (gradient == across ? place.x : place.y) * 0.5 + 0.5;
  progress = gradient == outward ? place : vec2(along, 0.0);
  from_color = premultiplied(in_from);
  color_change = premultiplied(in_to) - from_color;

  float radius = min(in_edge.x, min(half_size.x, half_size.y));
  box = vec4(half_size - radius, radius, gradient == outward);
  vec3 glyph_edge = vec3(-1.0, in_mode.w, in_edge.z > 0.0 ? 0.0 : glyph_weight);
  edge = kind == glyph_kind ? glyph_edge : shape_edge();
  mode = in_mode.xzw;
  outline = vec4(half_size, sin(in_mode.z * tau), -cos(in_mode.z * tau));

  float angle = in_edge.w * tau;
  vec2 pixel = in_frame.xy + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
  gl_Position = vec4((pixel / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
