// A pall of smoke rolls overhead, and the town's fires light its underside.
vec3 add_marvels(vec3 sky, vec2 point) {
  vec2 place = vec2(point.x * 0.9 - u_time * 0.003, point.y * 2.3 - point.x * 0.35);
  float billows = texture(u_noise, place).b;
  float just_below = texture(u_noise, place - vec2(0.0, 0.018)).b;
  float density = billows * 0.55 + smoothstep(-0.02, 0.24, point.y) * 0.62;
  float cover = smoothstep(0.55, 0.57, density) * 0.45 + smoothstep(0.7, 0.72, density) * 0.35;
  float underside = saturate((billows - just_below) * 7.0) * saturate(1.15 - density);
  vec3 smoke = u_clouds + frame.air_low.rgb * underside * 0.55;
  return mix(add_sun(sky, point), smoke, cover * (1.0 - 0.6 * u_moon));
}
