// A fan of rings, one strip each, behind everything else. Four spokes make one ray with soft sides.
out vec4 vColor;

const int rays = 16, rings = 9;

vec2 onScreen(float x, float z) {
    vec4 clip = viewProjection * vec4(x, 0.0, z, 1.0);
    return (clip.xy / clip.w * 0.5 + 0.5) * viewport.xy - burst.xy;
}

// How many pixels of a spoke the board hides. The board is convex, so the chords between spokes stay under it.
float hidden(vec2 way) {
    const float reach = 4.35;
    vec2 corners[4] = vec2[](onScreen(-reach, reach), onScreen(reach, reach), onScreen(reach, -reach), onScreen(-reach, -reach));
    float least = 1e5;
    for (int i = 0; i < 4; i++) {
        vec2 edge = corners[(i + 1) % 4] - corners[i], outward = vec2(edge.y, -edge.x);
        float room = dot(corners[i], outward), speed = dot(way, outward);
        least = min(least, room <= 0.0 ? 0.0 : speed > 0.0 ? room / speed : least);
    }
    return least;
}

void main() {
    int spoke = gl_VertexID >> 1, ring = gl_InstanceID + (gl_VertexID & 1);
    float angle = burst.z + 6.2831853 * (float((spoke >> 1) % (2 * rays)) + 0.7 * float(spoke & 1)) / float(2 * rays);
    vec2 way = vec2(cos(angle), sin(angle));
    float unit = length(viewport.xy) / 1.75;
    float r = clamp(1.08 * float(ring) / float(rings - 1), min(hidden(way) / unit, 2.0), 2.0);
    if (ring == rings) r = 2.0;
    float ray = float(spoke & 2) - 1.0;
    float glow = (1.0 - smoothstep(0.0, 1.08, r)) * (1.0 + ray * 0.05 * min(r * 2.0, 1.0));
    vColor = vec4(mix(outer.rgb, inner.rgb, glow), 1.0);

    vec2 p = burst.xy + way * r * unit;
    gl_Position = vec4(p / viewport.xy * 2.0 - 1.0, 0.99999, 1.0);
}
