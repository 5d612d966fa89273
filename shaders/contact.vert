layout(location = 0) in vec2 center;
layout(location = 1) in vec3 figure; // radius, softness, strength

out vec2 vLocal;
flat out vec2 vFade;

void main() {
    float outside = figure.x + figure.y * 0.5;
    float inside = max(figure.x - figure.y * 0.5, 0.0) / outside;
    vLocal = corner(gl_VertexID);
    vFade = vec2(1.0 / (1.0 - inside * inside), figure.z);
    vec2 at = center + vLocal * vec2(outside, -outside);
    gl_Position = viewProjection * vec4(at.x, 0.004, at.y, 1.0);
}
