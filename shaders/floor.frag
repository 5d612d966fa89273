uniform sampler2D image; // the shadow map

in vec2 vWorld;
in vec4 vColor;

out vec4 pixel;

void main() { pixel = vec4(vColor.rgb * shadowed(image, vWorld), vColor.a); }
