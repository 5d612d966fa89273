// The display colour of a matte surface with a rim light. Open is its baked ambient light.
vec3 shade(vec3 albedo, vec3 glow, vec3 lamps, vec3 n, vec3 toEye, float open) {
#ifdef PAINTED
    float dark = 0.0;
    glow += albedo * 0.16; // keeps colours rich on the side away from the light
#else
    float dark = 1.0 - smoothstep(0.05, 0.4, albedo.g);
#endif
    float lit = clamp(dot(n, key.xyz) * 0.85 + 0.15, 0.0, 1.0);
    float filled = dot(n, fill.xyz);
    vec3 light = mix(below.rgb, above.rgb, n.y * 0.5 + 0.5) + keyColor.rgb * lit + fillColor.rgb * max(filled, 0.0) + lamps;

    // Dark pieces reflect too little to show their form, so sheen and rim carry it.
    float sheen = max(dot(n, normalize(key.xyz + toEye)), 0.0);
    sheen *= sheen;
    sheen *= sheen;
    sheen *= sheen;
    float gleam = sheen * sheen;
    gleam *= gleam;
    float rim = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);
    rim *= rim;
    float side = smoothstep(-0.5, 0.7, filled);
    vec3 shine = vec3(1.0, 0.97, 0.92) * (sheen * 0.055 * dark + gleam * 0.09)
        + rimColor.rgb * rim * mix(0.30 * side, 0.09 + 0.4 * side, dark);

    return sqrt((albedo * light * (1.0 + 0.25 * dark) + shine * open) * open + glow * (0.25 + 1.5 * rim));
}
