uniform sampler2D image; // the shadow map

in vec2 vWorld;
in vec4 vColor;
flat in vec4 vAccent;
flat in vec3 vEdge;
flat in vec3 vInlay;

out vec4 pixel;

void main() {
    float reach = max(abs(vWorld.x), abs(vWorld.y));
    float width = fwidth(reach) + 1e-5;
    float line = clamp((vInlay.z * 0.5 - abs(reach - vInlay.y)) / width + 0.5, 0.0, 1.0);
    vec3 c = mix(vColor.rgb, vAccent.rgb, line * vAccent.a);
    c = mix(vEdge, c, clamp((reach - vInlay.x) / width + 0.4, 0.0, 1.0));
    pixel = vec4(c * tint.rgb * shadowed(image, vWorld), vColor.a);
}
