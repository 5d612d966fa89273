// One triangle that covers the viewport.
noperspective out vec2 vPlace;

void main() {
    vPlace = corner(gl_VertexID) + 1.0;
    gl_Position = vec4(vPlace * 2.0 - 1.0, 0.0, 1.0);
}
