layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalShade;

out vec2 vWorld;
out vec3 vColor;

void main() {
    vec3 n = normalShade.xyz;
    float lit = max(dot(n, key.xyz), 0.0);
    float sheen = pow(max(dot(n, normalize(key.xyz + normalize(eye.xyz - position))), 0.0), 14.0);
    float bevel = 4.0 * max(n.y, 0.0) * (1.0 - n.y);
    vec3 c = toLinear(frame.rgb) * (0.42 + 0.8 * lit + 1.1 * bevel) + sheen * 0.022 + bevel * 0.012;
    vColor = toDisplay(c * normalShade.w);
    vWorld = position.xz;
    gl_Position = viewProjection * vec4(position, 1.0);
}
