uniform sampler2D image; // the shadow map

in vec2 vLocal;
in vec2 vWorld;
flat in vec3 vColor;

out vec4 pixel;

void main() {
    // Fading into a common seam smooths the edges even with no multisampling.
    vec2 inside = (0.5 - abs(vLocal)) / fwidth(vLocal);
    vec3 c = mix(seam.rgb, vColor, clamp(min(inside.x, inside.y) * 1.2, 0.0, 1.0));
    c *= 1.012 - dot(vWorld, vWorld) * 0.0022;
    pixel = vec4(c * shadowed(image, vWorld), 1.0);
}
