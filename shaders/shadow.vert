layout(location = 0) in vec3 point; // x and z on the floor, and darkness

out vec4 vColor;

void main() {
    vColor = vec4(point.z);
    gl_Position = vec4(point.xy / shadowReach, 0.0, 1.0);
}
