// Seen from inside the tower, the void lies below, with stars and long streamers of cloud.
vec3 add_marvels(vec3 sky, vec2 point) {
  // This undoes the stretch of looking down.
  vec2 place = vec2(point.x * inversesqrt(1.0 + point.y * point.y), atan(point.y));
  float cloud = texture(u_noise, place * vec2(0.8, 2.6) + vec2(u_time * 0.003, 0.0)).r;
  float banks = smoothstep(0.5, 0.52, cloud) * 0.1 + smoothstep(0.64, 0.66, cloud) * 0.14;
  return sky + frame.air_low.rgb * banks + stars(place * 1.2) * saturate(1.3 - cloud * 2.0);
}
