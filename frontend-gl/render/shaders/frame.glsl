// Put before every shader that draws the world. FrameBlock in shaders.cpp mirrors this block.
// The constants `hdr`, `shadow_taps`, `used_lights` and `max_lights` come before it.
layout(std140) uniform Frame {
  mat4 view_projection;
  mat4 screen_to_ray;
  mat4 shadow_projection;
  vec4 eye;
  vec4 forward;
  vec4 air_low;   // w: its elevation
  vec4 air_middle;
  vec4 air_high;  // w: its elevation
  vec4 halo_direction;
  vec4 halo_colour;
  vec4 fog;       // start, density, top, thickening
  vec4 from_above;
  vec4 from_below;
  vec4 key_direction;
  vec4 key_colour;
  vec4 rim_direction;
  vec4 rim_colour;
  vec4 backlight_direction;
  vec4 backlight_colour;
  vec4 on_sprites;  // w: their recession
  vec4 throb;     // phase, depth, magic
  vec4 edge_glow; // w: the vignette
  vec4 clearing;  // centre, square, depth
  vec4 light_places[max_lights];  // w: 1 / reach
  vec4 light_colours[max_lights];
} frame;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

vec3 air_colour(vec3 ray) {
  float height = (ray.y - frame.air_low.w) / (frame.air_high.w - frame.air_low.w);
  vec3 colour = mix(frame.air_low.rgb, frame.air_middle.rgb, smoothstep(-0.1, 0.55, height));
  colour = mix(colour, frame.air_high.rgb, smoothstep(0.3, 1.0, height));
  vec3 off_halo = ray - frame.halo_direction.xyz;
  float halo = 1.0 / (1.0 + 14.0 * dot(off_halo, off_halo));
  return colour + frame.halo_colour.rgb * halo * halo;
}

// How often the fog halves a thing's own colour: for its depth, and for lying low. The second is
// negative above the fog's top, so that both can be interpolated across a tall facet.
vec2 fog_halvings(vec3 from_eye) {
  float depth = max(dot(from_eye, frame.forward.xyz) - frame.fog.x, 0.0);
  float submerged = frame.fog.z - frame.eye.y - from_eye.y;
  return depth * frame.fog.y * vec2(1.0, submerged * frame.fog.w);
}

float clarity(vec2 halvings) {
  return exp2(-halvings.x - max(halvings.y, 0.0));
}

// Each follows PointLight::on. Their sum levels off at `brightest`, so a crowd cannot glare.
vec3 point_lights(vec3 position, vec3 normal, float brightest) {
  const float wrap_around = 0.2;
  vec3 sum = vec3(0.0);
  for (int index = 0; index < used_lights; ++index) {
    vec3 toward = (frame.light_places[index].xyz - position) * frame.light_places[index].w;
    float distance_squared = dot(toward, toward);
    float nearness = max(1.0 - distance_squared, 0.0);
    float facing = max(dot(normal, toward), 0.0) * inversesqrt(distance_squared + 1e-4);
    float strength = nearness * nearness * nearness * (wrap_around + facing);
    sum += frame.light_colours[index].rgb * strength;
  }
  return sum * brightest / (brightest + max(sum.r, max(sum.g, sum.b)));
}

// Lands on the same pixel as `position`, but passes the depth test as if it were `lead` nearer.
vec4 project_with_lead(vec3 position, float lead) {
  vec4 place = frame.view_projection * vec4(position, 1.0);
  vec4 nearer = frame.view_projection * vec4(position - frame.forward.xyz * lead, 1.0);
  return vec4(place.xy, nearer.z / nearer.w * place.w, place.w);
}
