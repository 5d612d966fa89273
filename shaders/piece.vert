// The Lit material. With QUICK it lights each vertex, and otherwise leaves that to piece.frag.
#include "mesh.glsl"
#include "piece.glsl"

out vec4 vColor;
#ifndef QUICK
out vec4 vNormalOpen;
out vec3 vLamps;
flat out vec3 vToEye; // a long lens sees a triangle from one direction
flat out vec3 vGlow;
#endif

// Projects a vertex, pushed outwards by that many widths of the outline.
vec4 project(Placed p, vec3 toEye, float widths) {
    // The hull leans towards the eye so that the floor does not hide it under the base.
    vec4 clip = viewProjection * vec4(p.world + toEye * widths * 0.012, 1.0);
    vec4 along = viewProjection * vec4(p.normal, 0.0);
    vec2 outward = (along.xy * clip.w - clip.xy * along.w) * viewport.xy;
    clip.xy += outward / (length(outward) + 1e-6) * widths * viewport.z * 2.0 / viewport.xy * clip.w;
    return clip;
}

void main() {
    Placed p = place();
    float hull = step(normalShade.w, -0.5);
    vec3 toEye = normalize(eye.xyz - p.world);
    vec3 lamps = pointLight(p.world, p.normal);
    gl_Position = project(p, toEye, hull * edge.a);
#ifdef QUICK
    vec3 body = shade(albedo(), glow, lamps, p.normal, toEye, max(normalShade.w, 0.0));
    vColor = vec4(mix(body, edge.rgb, hull) * tint.rgb, color.a);
#else
    vColor = vec4(mix(albedo(), edge.rgb, hull), color.a);
    vNormalOpen = vec4(p.normal, normalShade.w);
    vLamps = lamps;
    vToEye = toEye;
    vGlow = glow;
#endif
}
