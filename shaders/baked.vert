// The Baked and Floor materials.
#include "mesh.glsl"

out vec2 vWorld;
out vec4 vColor;

// A wave that travels through the world, at most 1 long.
vec3 gust(vec3 world) {
    vec3 phase = wind.x * vec3(1.3, 1.9, 0.9) + dot(world, vec3(0.9, 1.4, 0.7));
    return sin(phase) * vec3(0.75, 0.25, 0.6);
}

void main() {
    vec3 world = (model * vec4(positionSway.xyz, 1.0)).xyz;
    world += gust(world) * positionSway.w * wind.y;
    gl_Position = viewProjection * vec4(world, 1.0);
    vWorld = world.xz;

    vec3 c = paintAccent.rgb * normalShade.w * color.rgb * tint.rgb + accent.rgb * accent.a * paintAccent.a;
    vec3 sky = mix(outer.rgb, inner.rgb, skyGlow(length(fromBurst(gl_Position)) / skyUnit()));
    float hazed = min(hazeGroup.x + haze.z * smoothstep(haze.x, haze.y, length(world)), 1.0);
    vec4 fades = hazeGroup.y < 4.0 ? faded[0] : faded[1];
    float fade = dot(fades, vec4(equal(vec4(mod(hazeGroup.y, 4.0)), vec4(0.0, 1.0, 2.0, 3.0))));
    float veiled = veil.z * smoothstep(veil.x, veil.y, gl_Position.x / gl_Position.w);
    vColor = vec4(mix(c, sky, max(hazed, veiled)), color.a * (1.0 - fade));
}
