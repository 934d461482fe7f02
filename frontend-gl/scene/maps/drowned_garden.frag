// Light slants down through the rain in long veils.
vec3 add_marvels(vec3 sky, vec2 point) {
  float across = point.x - point.y * 0.45;
  float veils = texture(u_noise, vec2(across * 1.1, u_time * 0.003)).a;
  float fade = saturate(1.0 - abs(point.y - 0.06) * 4.5);
  return add_sun(sky, point) + frame.air_low.rgb * smoothstep(0.45, 0.85, veils) * fade * 0.22;
}
