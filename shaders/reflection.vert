// Paints a lit mesh's mirror image onto the plane y = 0, fading with height as on a satin finish.
#include "mesh.glsl"

out vec4 vColor;

const float mirrorHeight = 1.3; // as in the renderer

void main() {
    Placed p = place();
    float height = max(p.world.y, 0.0);
    vec2 onMirror = clamp(mix(eye.xz, p.world.xz, eye.y / (eye.y + height)), -mirror.xy, mirror.xy);
    // It lies a hair above the mirror and below all marks, the lower parts uppermost, so that the depth
    // test hides what an eye below the mirror would not see.
    float shown = max(1.0 - height / mirrorHeight, 0.0);
    gl_Position = viewProjection * vec4(onMirror.x, 0.0006 + 0.0045 * shown, onMirror.y, 1.0);

    vec3 light = above.rgb + keyColor.rgb * (dot(p.normal, key.xyz) * 0.3 + 0.6);
    vec2 inside = mirror.xy - abs(onMirror);
    shown *= 1.7 - 1.2 * normalize(eye.xyz - p.world).y; // stronger from low down
    shown *= smoothstep(0.0, 0.2, min(inside.x, inside.y));
    vColor = vec4(sqrt(albedo() * light) * tint.rgb, color.a * mirror.z * shown);
}
