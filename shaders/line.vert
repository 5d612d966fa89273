layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;

out vec4 vColor;

void main() {
    // The line leans towards the eye, so that neither its own mesh nor the floor hides it.
    gl_Position = viewProjection * vec4(position + normalize(eye.xyz - position) * 0.02, 1.0);
    vColor = vec4(color.rgb * tint.rgb, 1.0);
}
