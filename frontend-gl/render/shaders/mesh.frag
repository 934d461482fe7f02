in vec3 v_colour;
in vec3 v_from_eye;

out vec4 o_colour;

float clarity() {
  float depth = max(dot(v_from_eye, frame.forward.xyz) - frame.fog.x, 0.0);
  float submerged = max(frame.fog.z - frame.eye.y - v_from_eye.y, 0.0);
  return exp2(-depth * frame.fog.y * (1.0 + submerged * frame.fog.w));
}

void main() {
  o_colour = vec4(mix(air_colour(normalize(v_from_eye)), v_colour, clarity()), 0.0);
}
