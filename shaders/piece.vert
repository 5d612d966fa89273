layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalOpen; // a negative w marks the hull
layout(location = 2) in mat4 model;
layout(location = 6) in vec4 color; // linear, like the glow
layout(location = 7) in vec4 edge;
layout(location = 8) in vec3 glow;
#ifdef PAINTED
layout(location = 9) in vec3 paint;
#else
const vec3 paint = vec3(1.0);
#endif

out vec4 vNormalOpen;
flat out vec3 vToEye; // a long lens sees a triangle from one direction
flat out vec4 vColor;
flat out vec3 vGlow;

void main() {
    float hull = step(normalOpen.w, -0.5);
    Placed p = place(model, position, normalOpen.xyz, hull * edge.a);
    gl_Position = p.clip;
    vNormalOpen = vec4(p.normal, normalOpen.w);
    vToEye = p.toEye;
    vColor = vec4(mix(color.rgb * paint * paint, edge.rgb, hull), color.a);
    vGlow = glow;
}
