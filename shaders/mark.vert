layout(location = 0) in vec3 center;
layout(location = 1) in vec3 u;
layout(location = 2) in vec3 v;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 figure; // shape, radius, border, softness
layout(location = 5) in float onTop;
layout(location = 6) in float additive;

out vec2 vLocal;
flat out vec2 vExtent;
flat out vec4 vColor;
flat out vec4 vFigure;
flat out float vOpacity;

void main() {
    vExtent = vec2(length(u), length(v));
    vec2 p = corner(gl_VertexID) * (1.0 + (figure.w * 0.5 + 0.02) / vExtent);
    vLocal = p * vExtent;
    vColor = color;
    vFigure = figure;
    vOpacity = 1.0 - additive;
    gl_Position = viewProjection * vec4(center + u * p.x + v * p.y, 1.0);
    gl_Position.z = mix(gl_Position.z, -0.99 * gl_Position.w, onTop);
}
