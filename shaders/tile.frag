uniform sampler2D image; // the shadow map

in vec2 vLocal;
in vec2 vWorld;
in vec3 vColor;
flat in vec4 vEdge;

out vec4 pixel;

void main() {
    // Fading into a common colour smooths the joins even with no multisampling.
    vec2 inside = (0.5 - abs(vLocal)) / fwidth(vLocal);
    vec3 c = mix(vEdge.rgb, vColor, clamp(min(inside.x, inside.y) * 1.2, 0.0, 1.0));
    pixel = vec4(c * shadowed(image, vWorld), vEdge.a);
}
