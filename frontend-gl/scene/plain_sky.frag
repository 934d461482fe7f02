vec3 add_marvels(vec3 sky, vec2 point) {
  return sky;
}
