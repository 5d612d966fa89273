// The inputs of every vertex shader that draws instances of a mesh.
layout(location = 0) in vec4 positionSway;
layout(location = 1) in vec4 normalShade; // a negative shade marks the outline's hull
layout(location = 2) in vec4 paintAccent;
layout(location = 3) in vec2 hazeGroup;
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 color;
layout(location = 9) in vec4 edge;
layout(location = 10) in vec4 accent;
layout(location = 11) in vec3 glow; // linear
layout(location = 12) in vec2 bend;
layout(location = 13) in mat2x4 faded; // by group

struct Placed {
    vec3 world, normal;
};

// Puts the vertex in the world. The bend is that of draw.Instance.Point.
Placed place() {
    vec3 p = positionSway.xyz;
    vec3 n = normalShade.xyz;
#ifdef BENT
    float curvature = max(length(bend), 1e-3);
    vec3 way = vec3(bend.x, 0.0, bend.y) / curvature;
    float angle = curvature * p.y;
    float sine = sin(angle);
    float versine = 2.0 * sin(angle * 0.5) * sin(angle * 0.5);
    float radius = 1.0 / curvature - dot(p, way);
    p += way * radius * versine;
    p.y = radius * sine;
    float along = dot(n, way);
    n += way * (n.y * sine - along * versine);
    n.y -= n.y * versine + along * sine;
#endif
    mat3 m = mat3(model);
    vec3 scales = vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]));
    return Placed((model * vec4(p, 1.0)).xyz, normalize(m * (n / scales)));
}

// The linear colour of a lit mesh at this vertex. Light is encoded by its square root, which is near
// enough sRGB and far cheaper than a pow.
vec3 albedo() {
    vec3 display = mix(color.rgb * paintAccent.rgb, accent.rgb, paintAccent.a * accent.a);
    return display * display;
}
