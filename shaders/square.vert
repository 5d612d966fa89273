layout(location = 0) in vec4 color;

out vec2 vLocal;
out vec2 vWorld;
flat out vec3 vColor;

void main() {
    vLocal = corner(gl_VertexID) * vec2(0.5, -0.5);
    vWorld = vec2(float(gl_InstanceID & 7) - 3.5, 3.5 - float(gl_InstanceID >> 3)) + vLocal;
    vColor = color.rgb;
    gl_Position = viewProjection * vec4(vWorld.x, 0.0, vWorld.y, 1.0);
}
