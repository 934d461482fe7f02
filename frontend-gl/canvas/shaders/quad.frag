// Shades a shape by its signed distance, a picture or a glyph. The result is premultiplied.
// The constants `shader`, a QuadShader of passes.hpp, and `two_textures` come before it.
const bool lettering = shader >= 1;
const bool everything = shader >= 2;

// These are described in quad.vert.
in vec2 point;
in vec2 progress;
flat in vec4 from_color;
flat in vec4 color_change;
flat in vec4 box;
flat in vec3 edge;
flat in vec3 mode;
flat in vec4 outline;

uniform sampler2D picture;
uniform sampler2D second_picture;
uniform sampler2D glyphs;

out vec4 color;

const float plaque_kind = 1.0;
const float dart_kind = 2.0;
const float picture_kind = 3.0;
const float second_picture_kind = 4.0;

// The length of a plaque's pointed ends, as a share of its half height.
const float plaque_point = 0.7;
// How far below its middle a dart's notch begins, as a share of its half height.
const float dart_notch = 0.5;
// Takes a finer mipmap than usual, which keeps small icons sharp.
const float picture_bias = -0.5;

float eased(float share) {
  return share * share * (3.0 - 2.0 * share);
}

float box_distance() {
  vec2 beyond = abs(point) - box.xy;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
}

// Positive on the left of the way from `start` to `end`.
float line_distance(vec2 at, vec2 start, vec2 end) {
  vec2 along = normalize(end - start);
  return dot(at - start, vec2(along.y, -along.x));
}

float plaque_distance(vec2 half_size) {
  vec2 mirrored = abs(point);
  vec2 shoulder = vec2(half_size.x - half_size.y * plaque_point, half_size.y);
  return max(mirrored.y - half_size.y, line_distance(mirrored, vec2(half_size.x, 0.0), shoulder));
}

float dart_distance(vec2 half_size) {
  vec2 mirrored = vec2(abs(point.x), point.y);
  float flank = line_distance(mirrored, vec2(0.0, -half_size.y), half_size);
  float notch = line_distance(mirrored, half_size, vec2(0.0, half_size.y * dart_notch));
  return max(flank, notch);
}

float shape_distance() {
  if (everything && mode.x == plaque_kind) {
    return plaque_distance(outline.xy);
  }
  return everything && mode.x == dart_kind ? dart_distance(outline.xy) : box_distance();
}

// Keeps the part of a shape within its sweep, clockwise from the top.
float sweep_coverage() {
  float past_start = point.x;
  float short_of_end = dot(point, vec2(outline.w, -outline.z));
  float inside = mode.y < 0.5 ? min(past_start, short_of_end) : max(past_start, short_of_end);
  return mode.y < 1.0 ? clamp(inside + 0.5, 0.0, 1.0) : 1.0;
}

float shape_coverage() {
  float coverage = clamp(edge.x - edge.y * abs(shape_distance() - edge.z), 0.0, 1.0);
  coverage = edge.y == 1.0 ? coverage : eased(coverage);
  return everything ? coverage * sweep_coverage() : coverage;
}

float glyph_coverage() {
  float coverage = min(texture(glyphs, point).r * edge.y, 1.0);
  return coverage + edge.z * coverage * (1.0 - coverage);
}

// A step or so of the framebuffer, against bands in wide gradients.
float dither() {
  return fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984))) / 255.0 - 0.5 / 255.0;
}

vec4 paint() {
  bool outward = lettering && box.w > 0.0;
  float share = outward ? eased(min(length(progress), 1.0)) : clamp(progress.x, 0.0, 1.0);
  vec4 painted = from_color + color_change * share;
  return vec4(painted.rgb + dither(), painted.a);
}

vec4 picture_color() {
  vec4 seen = texture(picture, point, picture_bias);
  if (two_textures) {
    vec4 second = texture(second_picture, point, picture_bias);
    seen = mode.x == second_picture_kind ? second : seen;
  }
  float grey = dot(seen.rgb, vec3(0.299, 0.587, 0.114));
  return from_color * vec4(mix(vec3(grey), seen.rgb, mode.z), seen.a);
}

void main() {
  float glyph = glyph_coverage();
  float shape = shape_coverage();
  color = paint() * (lettering && edge.x < 0.0 ? glyph : shape);
  if (everything) {
    vec4 seen = picture_color();
    color = mode.x == picture_kind || mode.x == second_picture_kind ? seen : color;
  }
}
