// Flattens a piece onto the board along the key light.
layout(location = 0) in vec3 position;
layout(location = 2) in mat4 model;
layout(location = 6) in vec4 color;

out float vDarkness;

const vec2 slant = vec2(0.6, 0.0);

void main() {
    vec3 world = (model * vec4(position, 1.0)).xyz;
    float height = max(world.y, 0.0);
    vDarkness = color.a / (1.0 + 0.55 * height);
    gl_Position = vec4((world.xz + slant * height) / shadowReach, 0.0, 1.0);
}
