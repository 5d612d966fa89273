in vec4 vNormalShade;
in vec3 vToEye;
flat in vec4 vColor;
flat in vec3 vGlow;

out vec4 pixel;

void main() {
    vec3 n = normalize(vNormalShade.xyz);
    float open = max(vNormalShade.w, 0.0);
    float dark = 1.0 - smoothstep(0.05, 0.4, vColor.g);

    float lit = clamp(dot(n, key.xyz) * 0.85 + 0.15, 0.0, 1.0);
    vec3 sky = mix(vec3(0.17, 0.16, 0.15), vec3(0.25, 0.28, 0.33), n.y * 0.5 + 0.5);
    vec3 light = sky + vec3(0.80, 0.75, 0.66) * lit
        + vec3(0.07, 0.09, 0.11) * max(dot(n, fill.xyz), 0.0);

    // Dark pieces reflect too little to show their form, so sheen and rim carry it.
    float sheen = max(dot(n, normalize(key.xyz + vToEye)), 0.0);
    sheen *= sheen; sheen *= sheen; sheen *= sheen;
    float gleam = sheen * sheen; gleam *= gleam;
    float rim = 1.0 - clamp(dot(n, vToEye), 0.0, 1.0);
    rim *= rim;
    float side = smoothstep(-0.5, 0.7, dot(n, fill.xyz));
    vec3 shine = vec3(1.0, 0.97, 0.92) * (sheen * 0.045 * dark + gleam * 0.075)
        + vec3(0.62, 0.84, 1.0) * rim * mix(0.30 * side, 0.07 + 0.36 * side, dark);

    vec3 body = (vColor.rgb * light * (1.0 + 0.25 * dark) + shine * open) * open + vGlow * (0.25 + 1.5 * rim);
    pixel = vec4(toDisplay(vNormalShade.w < -0.5 ? vColor.rgb : body) * lamp.rgb, vColor.a);
}
