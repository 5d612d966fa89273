in vec2 vLocal;
flat in vec2 vFade; // steepness, strength

out vec4 pixel;

void main() {
    float cover = clamp((1.0 - dot(vLocal, vLocal)) * vFade.x, 0.0, 1.0);
    pixel = vec4(0.02, 0.07, 0.11, cover * cover * vFade.y * 0.6);
}
