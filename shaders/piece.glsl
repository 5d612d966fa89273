// What the fine and the quick piece programs share.

// The display colour of a matte surface with a rim light. Open is its baked ambient light. Light is
// encoded by its square root, which is near enough sRGB and far cheaper than a pow.
vec3 shade(vec3 albedo, vec3 glow, vec3 n, vec3 toEye, float open) {
#ifdef PAINTED
    float dark = 0.0;
    glow += albedo * 0.16; // keeps colours rich on the side away from the light
#else
    float dark = 1.0 - smoothstep(0.05, 0.4, albedo.g);
#endif
    float lit = clamp(dot(n, key.xyz) * 0.85 + 0.15, 0.0, 1.0);
    float filled = dot(n, fill.xyz);
    vec3 light = mix(vec3(0.20, 0.19, 0.18), vec3(0.28, 0.31, 0.36), n.y * 0.5 + 0.5)
        + vec3(0.77, 0.72, 0.64) * lit + vec3(0.07, 0.09, 0.11) * max(filled, 0.0);

    // Dark pieces reflect too little to show their form, so sheen and rim carry it.
    float sheen = max(dot(n, normalize(key.xyz + toEye)), 0.0);
    sheen *= sheen; sheen *= sheen; sheen *= sheen;
    float gleam = sheen * sheen; gleam *= gleam;
    float rim = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);
    rim *= rim;
    float side = smoothstep(-0.5, 0.7, filled);
    vec3 shine = vec3(1.0, 0.97, 0.92) * (sheen * 0.055 * dark + gleam * 0.09)
        + vec3(0.62, 0.84, 1.0) * rim * mix(0.30 * side, 0.09 + 0.4 * side, dark);

    return sqrt((albedo * light * (1.0 + 0.25 * dark) + shine * open) * open + glow * (0.25 + 1.5 * rim));
}

struct Placed {
    vec4 clip;
    vec3 normal, toEye;
};

// Places a vertex. One of the outline's hull is pushed outwards by that many widths.
Placed place(mat4 model, vec3 position, vec3 normal, float outline) {
    mat3 m = mat3(model);
    vec3 world = (model * vec4(position, 1.0)).xyz;
    Placed p;
    p.normal = normalize(m * (normal / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]))));
    p.toEye = normalize(eye.xyz - world);
    // The hull leans towards the eye so that the board does not swallow it under the base.
    p.clip = viewProjection * vec4(world + p.toEye * outline * 0.012, 1.0);
    vec4 along = viewProjection * vec4(p.normal, 0.0);
    vec2 outward = (along.xy * p.clip.w - p.clip.xy * along.w) * viewport.xy;
    p.clip.xy += outward / (length(outward) + 1e-6) * outline * viewport.z * 2.0 / viewport.xy * p.clip.w;
    return p;
}
