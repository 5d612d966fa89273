// Covers the target, behind everything else.
out vec2 vPlace;

void main() {
    vec2 p = corner(gl_VertexID);
    vPlace = p * 0.5 + 0.5;
    gl_Position = vec4(p, 0.99999, 1.0);
}
