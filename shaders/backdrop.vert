// A fan of rings, one strip each, behind everything else. Four spokes make one ray with soft sides.
out vec4 vColor;

const int rays = 16, rings = 9;

void main() {
    int spoke = gl_VertexID >> 1, ring = gl_InstanceID + (gl_VertexID & 1);
    float angle = burst.z + 6.2831853 * (float((spoke >> 1) % (2 * rays)) + 0.7 * float(spoke & 1)) / float(2 * rays);
    float r = ring == rings ? 2.0 : 1.08 * float(ring) / float(rings - 1);
    float ray = float(spoke & 2) - 1.0;
    float glow = (1.0 - smoothstep(0.0, 1.08, r)) * (1.0 + ray * 0.05 * min(r * 2.0, 1.0));
    vColor = vec4(mix(outer.rgb, inner.rgb, glow), 1.0);

    vec2 p = burst.xy + vec2(cos(angle), sin(angle)) * r * length(viewport.xy) / 1.75;
    gl_Position = vec4(p / viewport.xy * 2.0 - 1.0, 0.99999, 1.0);
}
