in vec4 vColor;

out vec4 pixel;

void main() { pixel = vColor; }
