// One curtain of the aurora: a sharp, waving hem, from which rays fade upward.
vec3 curtain(vec2 point, float height, float phase) {
  float hem = height + 0.028 * sin(point.x * 7.0 + phase + u_time * 0.05) +
              0.011 * sin(point.x * 19.0 - phase * 2.0 - u_time * 0.08);
  float above = point.y - hem;
  float rays = texture(u_noise, vec2((point.x + above * 0.25) * 2.6 + phase, u_time * 0.004)).b;
  float fall = saturate(1.0 - above / (0.05 + 0.1 * rays));
  float strength = smoothstep(-0.008, 0.004, above) * fall * fall * (0.35 + rays);
  return mix(vec3(0.12, 0.14, 0.7), vec3(0.08, 0.75, 0.55), fall) * strength;
}

vec3 add_marvels(vec3 sky, vec2 point) {
  vec3 aurora = curtain(point, 0.085, 0.6) * 0.42 + curtain(point, 0.135, 3.1) * 0.22;
  return add_sun(sky, point) + aurora * u_stars * saturate(0.75 - point.x * 1.3);
}
