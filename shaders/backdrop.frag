out vec4 pixel;

vec2 turn(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

void main() {
    vec2 p = (gl_FragCoord.xy - burst.xy) / length(viewport.xy) * 1.75;
    float r = length(p) + 1e-5;

    // Squaring a unit complex number doubles its angle: four times gives sixteen rays with no atan.
    vec2 ray = turn(p / r, burst.zw);
    ray = turn(ray, ray); ray = turn(ray, ray); ray = turn(ray, ray); ray = turn(ray, ray);

    float glow = 1.0 - smoothstep(0.0, 1.08, r);
    glow *= 1.0 + clamp(ray.x * 2.5, -1.0, 1.0) * 0.05 * min(r * 2.0, 1.0);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(mix(outer.rgb, inner.rgb, glow) + dither / 255.0, 1.0);
}
