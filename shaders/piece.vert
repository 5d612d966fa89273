layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalShade; // a negative shade marks the outline's hull
layout(location = 2) in mat4 model;
layout(location = 6) in vec4 color;
layout(location = 7) in vec4 edge;
layout(location = 8) in vec4 glow;

out vec4 vNormalShade;
out vec3 vToEye;
flat out vec4 vColor;
flat out vec3 vGlow;

void main() {
    mat3 m = mat3(model);
    vec3 squares = vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]));
    vec3 normal = normalize(m * (normalShade.xyz / squares));
    vec3 world = (model * vec4(position, 1.0)).xyz;
    float hull = step(normalShade.w, -0.5);

    vToEye = normalize(eye.xyz - world);
    // The hull leans towards the eye so that the board does not swallow it under the base.
    gl_Position = viewProjection * vec4(world + vToEye * hull * 0.012, 1.0);
    vec4 along = viewProjection * vec4(normal, 0.0);
    vec2 outward = (along.xy - gl_Position.xy / gl_Position.w * along.w) * viewport.xy;
    outward /= length(outward) + 1e-6;
    gl_Position.xy += outward * hull * edge.a * viewport.z * 2.0 / viewport.xy * gl_Position.w;

    vNormalShade = vec4(normal, normalShade.w);
    vColor = vec4(toLinear(mix(color.rgb, edge.rgb, hull)), color.a);
    vGlow = glow.rgb * glow.rgb * glow.a;
}
