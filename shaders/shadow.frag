in float vDarkness;

out vec4 pixel;

void main() { pixel = vec4(vDarkness); }
