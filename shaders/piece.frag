#include "piece.glsl"

in vec4 vColor;
in vec4 vNormalOpen;
in vec3 vLamps;
flat in vec3 vToEye;
flat in vec3 vGlow;

out vec4 pixel;

void main() {
    vec3 body = shade(vColor.rgb, vGlow, vLamps, normalize(vNormalOpen.xyz), vToEye, max(vNormalOpen.w, 0.0));
    pixel = vec4((vNormalOpen.w < -0.5 ? vColor.rgb : body) * tint.rgb, vColor.a);
}
