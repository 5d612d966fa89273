// Covers the target.
out vec2 vPlace;

void main() {
    vec2 p = corner(gl_VertexID);
    vPlace = p * 0.5 + 0.5;
    gl_Position = vec4(p, 0.0, 1.0);
}
