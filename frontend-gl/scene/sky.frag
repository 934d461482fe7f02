// Everything is laid out on the plane one unit in front of the eye, of which the screen shows
// about -0.5 to 0.5 across and -0.35 to 0.2 upward.
uniform sampler2D u_noise;
uniform float u_time;
uniform vec2 u_rift_centre;
uniform float u_rift_size;
uniform vec3 u_rift;
uniform vec3 u_clouds;
uniform float u_stars;
// Its place across the sky, and how far it has risen.
uniform vec2 u_sun;
uniform float u_moon;
// Its centre and radius.
uniform vec3 u_moon_disc;

in vec3 v_ray;

out vec4 o_colour;

const float full_turn = 6.2831853;

vec3 hash(vec2 cell) {
  vec3 value = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  value += dot(value, value.yxz + 33.33);
  return fract((value.xxy + value.yzz) * value.zyx);
}

// At most one star in each cell of a grid.
vec3 stars(vec2 point) {
  const float cells = 64.0;
  vec3 luck = hash(floor(point * cells) + 200.0);
  vec2 offset = fract(point * cells) - 0.2 - luck.xy * 0.6;
  float rank = luck.z * luck.z * luck.z;
  float disc = saturate(1.0 - length(offset) / (0.05 + 0.045 * rank * rank));
  float twinkle = 0.6 + abs(fract(u_time * 0.3 + luck.x * 9.0) - 0.5) * 1.6;
  float brightness = (rank * 0.1 + pow(rank, 7.0) * 1.6) * twinkle;
  return mix(vec3(0.6, 0.6, 1.0), vec3(1.0, 0.8, 0.8), luck.y) * disc * brightness;
}

// A tilted whirlpool of cloud around a black eye.
vec3 add_rift(vec3 sky, vec2 point) {
  const mat2 tilt = mat2(0.96, 0.28, -0.28, 0.96);
  const vec2 radii = vec2(0.36, 0.17);
  const float eye = 0.13;
  vec2 place = tilt * (point - u_rift_centre) / (radii * u_rift_size);
  float radius = length(place);
  float depth = log(radius + 0.01);
  float spiral = atan(place.y, place.x) / full_turn + depth * 0.42 + u_time * 0.009;
  vec4 noise = texture(u_noise, vec2(spiral, depth * 0.2 + u_time * 0.006));

  float arms = abs(fract(spiral * 3.0 + noise.g * 0.35) - 0.5) * 2.0;
  float nearness = saturate(1.0 - radius);
  float density = arms * 0.42 + noise.r * 0.45 + nearness * 0.55;
  float veils = smoothstep(0.62, 0.65, density) * 0.25 + smoothstep(0.8, 0.83, density) * 0.35 +
                smoothstep(0.98, 1.01, density) * 0.6 + density * 0.2;
  sky += u_rift * veils * nearness * nearness * 0.7;

  float from_lip = radius - eye - (noise.b - 0.5) * 0.035;
  float lip = 1.0 / (1.0 + abs(from_lip) * 30.0);
  sky += (u_rift * 2.6 + u_rift.bgr * 0.8 + u_rift.b * lip * 0.6) * lip * lip * nearness;

  // The arms wind on down the throat, into the dark.
  float shallowness = min(radius / eye, 1.0);
  float throat = lip * lip * lip + arms * arms * shallowness * shallowness * shallowness * 0.16;
  return mix(frame.air_high.rgb * 0.15 + u_rift * throat, sky, smoothstep(-0.012, 0.0, from_lip));
}

// Shafts of light fan out of the rift, and down through the haze.
vec3 add_shafts(vec3 sky, vec2 point) {
  vec2 away = point - u_rift_centre;
  float reach = length(away);
  float bearing = atan(away.x, -away.y) / full_turn;
  float shaft = smoothstep(0.42, 0.85, texture(u_noise, vec2(bearing * 3.0, u_time * 0.004)).g);
  float downward = saturate(-away.y / (reach + 1e-4));
  float fade = smoothstep(0.05, 0.2, reach) * saturate(1.0 - reach * 1.5) * downward;
  return sky + (u_rift * 0.1 + frame.air_low.rgb * 0.3) * shaft * fade;
}

vec3 add_moon(vec3 sky, vec2 point) {
  const vec3 silver = vec3(0.6, 0.7, 1.0);
  // It rises as it appears.
  vec2 place = (point - u_moon_disc.xy + vec2(0.0, 0.06 * (1.0 - u_moon))) / u_moon_disc.z;
  float radius = length(place);
  vec4 noise = texture(u_noise, place * 0.16 + 0.62);
  float seas = smoothstep(0.46, 0.5, noise.a) * 0.28 + smoothstep(0.62, 0.66, noise.a) * 0.14;
  float shadow = smoothstep(1.0, 1.25, length(place - vec2(-0.35, 0.25))) * 0.72;
  sky += silver * vec3(0.5, 0.6, 1.0) * u_moon * (hdr ? 0.45 : 0.7) / (1.0 + radius * radius);
  return mix(sky, silver * 1.7 * (1.0 - seas * 1.35) * (1.0 - shadow),
             (1.0 - smoothstep(0.975, 1.0, radius)) * u_moon);
}

// It climbs out of the haze as it appears.
vec3 add_sun(vec3 sky, vec2 point) {
  const vec3 gold = vec3(1.0, 0.56, 0.2);
  const float size = 0.034;
  vec2 away = point - vec2(u_sun.x, -0.1 + 0.125 * u_sun.y);
  float radius = length(away) / size;
  float spread = length(away * vec2(0.45, 1.0)) / size;
  float above_haze = smoothstep(-0.11, 0.0, point.y) * min(u_sun.y, 1.0);
  float glow = 0.5 / (1.0 + spread * spread * 0.5) + 1.2 / (1.0 + radius * radius * radius);
  float disc = 1.0 - smoothstep(0.96, 1.0, radius);
  return sky + (gold * glow + (gold + 0.35) * 1.6 * disc) * above_haze;
}

// What only one place has in its sky. Its own file defines this.
vec3 add_marvels(vec3 sky, vec2 point);

// Long flat banks with crisp edges, paler where they thin out.
vec3 add_clouds(vec3 sky, vec2 point, vec4 noise) {
  float belt = saturate(1.0 - abs(point.y - 0.045) * 4.5);
  float density = noise.r * belt;
  float edge = fwidth(density) + 0.004;
  float veil = smoothstep(-edge, edge, density - 0.44);
  float body = smoothstep(-edge, edge, density - 0.52);
  return mix(sky + frame.air_low.rgb * veil * 0.07, u_clouds, body * 0.3);
}

void main() {
  vec2 point = v_ray.xy / -v_ray.z;
  vec4 noise = texture(u_noise, point * vec2(0.7, 4.6) + vec2(u_time * 0.0016, 0.0));
  vec3 sky = air_colour(normalize(v_ray));
  sky += stars(point) * u_stars * smoothstep(-0.04, 0.1, point.y);
  sky = add_clouds(add_marvels(add_moon(sky, point), point), point, noise);
  sky = add_rift(add_shafts(sky, point), point);
  o_colour = finish_backdrop(sky, gl_FragCoord.xy);
}
