in vec3 v_from_eye;
in vec3 v_albedo;
in vec3 v_emission;

out vec4 o_colour;

vec3 distant_lights(vec3 normal) {
  vec3 ambient = mix(frame.from_below.rgb, frame.from_above.rgb, normal.y * 0.5 + 0.5);
  float key = saturate(dot(normal, frame.key_direction.xyz));
  float rim = saturate(dot(normal, frame.rim_direction.xyz));
  return ambient + frame.key_colour.rgb * key + frame.rim_colour.rgb * rim * rim;
}

float clarity(float height) {
  float depth = max(dot(v_from_eye, frame.forward.xyz) - frame.fog.x, 0.0);
  float thickness = 1.0 + max(frame.fog.z - height, 0.0) * frame.fog.w;
  return exp2(-depth * frame.fog.y * thickness);
}

void main() {
  vec3 position = frame.eye.xyz + v_from_eye;
  vec3 normal = normalize(cross(dFdx(v_from_eye), dFdy(v_from_eye)));
  vec3 lit = v_albedo * (distant_lights(normal) + point_lights(position, normal)) + v_emission;
  o_colour = vec4(mix(air_colour(normalize(v_from_eye)), lit, clarity(position.y)), 0.0);
}
