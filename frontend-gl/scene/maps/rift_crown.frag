// The sky itself has cracked around the rift.
vec3 add_marvels(vec3 sky, vec2 point) {
  const float cracks = 13.0;
  vec2 away = (point - u_rift_centre) * vec2(1.0, 1.6);
  float reach = length(away);
  float bearing = atan(away.x, -away.y) / full_turn * cracks;
  // Each runs straight from one kink to the next.
  float along = reach * 26.0;
  vec2 kink = vec2(floor(bearing) + 20.0, floor(along));
  float zigzag = mix(hash(kink).x, hash(kink + vec2(0.0, 1.0)).x, fract(along)) - 0.5;
  float off_crack = abs((fract(bearing) - 0.5) * reach - zigzag * 0.05);
  float fade = saturate(1.0 - reach / (0.2 * u_rift_size));
  float line = saturate(1.0 - off_crack / (0.011 * fade + 1e-4));
  return add_sun(sky, point) + (u_rift * 3.0 + u_rift.r * 0.25) * line * line * fade;
}
