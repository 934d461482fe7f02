// Shades a shape by its signed distance, a picture or a glyph. The result is premultiplied.

in vec2 point;
in vec2 texel;
flat in vec2 half_size;
flat in vec4 from_color;
flat in vec4 to_color;
// Corner radius, stroke and blur.
flat in vec3 edge;
// Kind, gradient, sweep and strength.
flat in vec4 mode;
// The direction in which the sweep ends.
flat in vec2 sweep_end;

uniform sampler2D picture;
uniform sampler2D glyphs;

out vec4 color;

const int plaque_kind = 1;
const int dart_kind = 2;
const int picture_kind = 3;
const int glyph_kind = 4;
const int across = 1;
const int outward = 2;

// The length of a plaque's pointed ends, as a share of its half height.
const float plaque_point = 0.7;
// How far below its middle a dart's notch begins, as a share of its half height.
const float dart_notch = 0.5;
// Takes a finer mipmap than usual, which keeps small icons sharp.
const float picture_bias = -0.5;
// Light letters on a dark ground look thin when blended in sRGB.
const float glyph_weight = 0.32;

float box_distance() {
  float radius = min(edge.x, min(half_size.x, half_size.y));
  vec2 beyond = abs(point) - half_size + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// Positive on the left of the way from `start` to `end`.
float line_distance(vec2 at, vec2 start, vec2 end) {
  vec2 along = normalize(end - start);
  return dot(at - start, vec2(along.y, -along.x));
}

float plaque_distance() {
  vec2 mirrored = abs(point);
  vec2 shoulder = vec2(half_size.x - half_size.y * plaque_point, half_size.y);
  return max(mirrored.y - half_size.y, line_distance(mirrored, vec2(half_size.x, 0.0), shoulder));
}

float dart_distance() {
  vec2 mirrored = vec2(abs(point.x), point.y);
  float flank = line_distance(mirrored, vec2(0.0, -half_size.y), half_size);
  float notch = line_distance(mirrored, half_size, vec2(0.0, half_size.y * dart_notch));
  return max(flank, notch);
}

// Keeps the part of a shape within its sweep, clockwise from the top.
float sweep_coverage() {
  float past_start = point.x;
  float short_of_end = dot(point, vec2(sweep_end.y, -sweep_end.x));
  float inside = mode.z < 0.5 ? min(past_start, short_of_end) : max(past_start, short_of_end);
  return clamp(inside + 0.5, 0.0, 1.0);
}

float shape_distance(int kind) {
  if (kind == plaque_kind) {
    return plaque_distance();
  }
  return kind == dart_kind ? dart_distance() : box_distance();
}

float shape_coverage(int kind) {
  float outside = shape_distance(kind);
  if (edge.y > 0.0) {
    outside = max(outside, -outside - edge.y);
  }
  float coverage = edge.z > 0.0 ? 1.0 - smoothstep(-edge.z, edge.z, outside)
                                : clamp(0.5 - outside, 0.0, 1.0);
  return mode.z < 1.0 ? coverage * sweep_coverage() : coverage;
}

vec4 paint() {
  int gradient = int(mode.y);
  vec2 place = point / half_size;
  float share = (gradient == across ? place.x : place.y) * 0.5 + 0.5;
  if (gradient == outward) {
    share = smoothstep(0.0, 1.0, length(place));
  }
  return mix(from_color, to_color, clamp(share, 0.0, 1.0));
}

// Less than one step of the framebuffer, against bands in wide gradients.
float dither() {
  float grain = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  return (grain - 0.5) / 255.0;
}

void main() {
  int kind = int(mode.x);
  color = paint();
  if (kind == glyph_kind) {
    float coverage = min(texelFetch(glyphs, ivec2(texel), 0).r * mode.w, 1.0);
    color *= edge.z > 0.0 ? coverage : coverage + glyph_weight * coverage * (1.0 - coverage);
  } else if (kind == picture_kind) {
    vec4 seen = texture(picture, texel, picture_bias);
    float grey = dot(seen.rgb, vec3(0.299, 0.587, 0.114));
    color *= vec4(mix(vec3(grey), seen.rgb, mode.w), seen.a);
  } else {
    color *= shape_coverage(kind);
    color.rgb += color.a > 0.0 ? dither() : 0.0;
  }
}
