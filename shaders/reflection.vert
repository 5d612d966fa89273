// Paints a lit mesh's mirror image onto the plane y = 0, fading with height as on a satin finish.
#include "mesh.glsl"

out vec4 vColor;

const float mirrorHeight = 0.8; // as in the renderer

void main() {
    Placed p = place();
    float height = max(p.world.y, 0.0);
    vec2 onMirror = mix(eye.xz, p.world.xz, eye.y / (eye.y + height));
    gl_Position = viewProjection * vec4(onMirror.x, 0.003, onMirror.y, 1.0);

    vec3 light = above.rgb + keyColor.rgb * max(dot(p.normal, key.xyz) * 0.6 + 0.4, 0.0);
    vec2 inside = mirror.xy - abs(onMirror);
    float shown = max(1.0 - height / mirrorHeight, 0.0) * smoothstep(0.0, 0.2, min(inside.x, inside.y));
    vColor = vec4(sqrt(albedo() * light) * tint.rgb, color.a * mirror.z * shown);
}
