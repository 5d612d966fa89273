in vec4 vNormalOpen;
flat in vec3 vToEye;
flat in vec4 vColor;
flat in vec3 vGlow;

out vec4 pixel;

void main() {
    vec3 body = shade(vColor.rgb, vGlow, normalize(vNormalOpen.xyz), vToEye, max(vNormalOpen.w, 0.0));
    pixel = vec4((vNormalOpen.w < -0.5 ? vColor.rgb : body) * lamp.rgb, vColor.a);
}
