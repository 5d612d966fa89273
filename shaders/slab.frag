uniform sampler2D image; // the shadow map

in vec2 vWorld;
in vec3 vColor;

out vec4 pixel;

void main() {
    float reach = max(abs(vWorld.x), abs(vWorld.y));
    float width = fwidth(reach) + 1e-5;
    float line = clamp((0.009 - abs(reach - 4.055)) / width + 0.5, 0.0, 1.0);
    vec3 c = mix(vColor, inlay.rgb, line * 0.8);
    c = mix(seam.rgb, c, clamp((reach - 4.0) / width + 0.4, 0.0, 1.0));
    pixel = vec4(c * shadowed(image, vWorld), 1.0);
}
