float squared(float x) { return x * x; }

// The display colour of a satin surface. Open is its baked ambient light, which falls towards a
// piece's foot. What shines falls much faster, so that a dark head stands out from a foot behind it.
vec3 shade(vec3 albedo, vec3 glow, vec3 lamps, vec3 n, vec3 toEye, float open) {
#ifdef PAINTED
    float dark = 0.0;
    float pale = 0.0;
    float vivid = 0.6;
#else
    float dark = 1.0 - smoothstep(0.08, 0.25, max(albedo.r, max(albedo.g, albedo.b)));
    float pale = smoothstep(0.3, 0.6, min(albedo.r, min(albedo.g, albedo.b)));
    float vivid = 1.0 - dark - pale;
#endif
    float lit = clamp(dot(n, key.xyz) * 0.85 + 0.15, 0.0, 1.0);
    float filled = dot(n, fill.xyz);
    float upward = n.y * 0.5 + 0.5;
    float rim = squared(1.0 - clamp(dot(n, toEye), 0.0, 1.0));

    vec3 light = mix(below.rgb, above.rgb, upward) + keyColor.rgb * lit + fillColor.rgb * max(filled, 0.0) + lamps;
    // Accents stay rich away from the light.
    light += 0.25 * vivid;
    // Some of the light that is shut out bounces back, warmer.
    light *= open * (1.0 + (1.0 - open) * vec3(0.42, 0.34, 0.22));
    // A dark body has a deeper shadow side, and a pale one a darker edge.
    light *= 1.0 - dark * (0.62 - 0.42 * lit) + pale * (0.1 - 0.55 * rim);

    float sheen = squared(squared(squared(max(dot(n, normalize(key.xyz + toEye)), 0.0))));
    float side = smoothstep(-0.6, 0.7, filled + 0.4 * n.y);
    vec3 shine = keyColor.rgb * squared(squared(sheen)) * 0.26 + rimColor.rgb * rim * mix(0.24 * side, 0.4 + 0.9 * side, dark);
    // A dark body scatters too little to show its form, so it mirrors the lights.
    vec3 mirrored = keyColor.rgb * sheen * 0.07 + above.rgb * (squared(upward) * 0.1 + squared(squared(lit)) * 0.26) + lamps * 0.25;
    shine += dark * mirrored;

    return sqrt(albedo * light + shine * squared(squared(open)) + glow * (0.25 + 1.5 * rim));
}
