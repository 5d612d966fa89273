// A fan of rings, one strip each, behind everything else. Four spokes make one ray with soft sides.
out vec4 vColor;

const int rays = 16, rings = 9; // as in the renderer

// How many pixels of a spoke the covered rectangle hides. It is convex, so the chords between spokes
// stay under it.
float hidden(vec2 way) {
    const vec2 signs[4] = vec2[](vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0));
    vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        vec4 clip = viewProjection * vec4(signs[i].x * covered.x, 0.0, signs[i].y * covered.y, 1.0);
        if (clip.w <= 0.0) return 0.0;
        corners[i] = fromBurst(clip);
    }
    float least = 1e5;
    for (int i = 0; i < 4; i++) {
        vec2 edge = corners[(i + 1) % 4] - corners[i];
        vec2 outward = vec2(edge.y, -edge.x);
        float room = dot(corners[i], outward);
        float speed = dot(way, outward);
        if (room <= 0.0) return 0.0;
        if (speed > 0.0) least = min(least, room / speed);
    }
    return least;
}

void main() {
    int spoke = gl_VertexID >> 1;
    int ring = gl_InstanceID + (gl_VertexID & 1);
    float angle = burst.z + 6.2831853 * (float((spoke >> 1) % (2 * rays)) + 0.7 * float(spoke & 1)) / float(2 * rays);
    vec2 way = vec2(cos(angle), sin(angle));
    float radius = clamp(1.08 * float(ring) / float(rings - 1), min(hidden(way) / skyUnit(), 2.0), 2.0);
    if (ring == rings) radius = 2.0;
    float ray = float(spoke & 2) - 1.0;
    float glow = skyGlow(radius) * (1.0 + ray * 0.05 * min(radius * 2.0, 1.0));
    vColor = vec4(mix(outer.rgb, inner.rgb, glow), 1.0);

    vec2 p = burst.xy + way * radius * skyUnit();
    gl_Position = vec4(p / viewport.xy * 2.0 - 1.0, 0.99999, 1.0);
}
