#include "mesh.glsl"

out vec2 vWorld;
out vec4 vColor;

void main() {
    Placed p = place();
    vec3 n = p.normal;
    float lit = max(dot(n, key.xyz), 0.0);
    float sheen = pow(max(dot(n, normalize(key.xyz + normalize(eye.xyz - p.world))), 0.0), 14.0);
    float bevel = 4.0 * max(n.y, 0.0) * (1.0 - n.y);
    vec3 light = 0.42 + 0.8 * lit + 1.1 * bevel + pointLight(p.world, n);
    vec3 c = pow(color.rgb * paintAccent.rgb, vec3(2.2)) * light + sheen * 0.022 + bevel * 0.012;
    vColor = vec4(pow(c * normalShade.w, vec3(1.0 / 2.2)) * tint.rgb, color.a);
    vWorld = p.world.xz;
    gl_Position = viewProjection * vec4(p.world, 1.0);
}
