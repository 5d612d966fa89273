#include "mesh.glsl"

out vec2 vLocal;
out vec2 vWorld;
out vec3 vColor;
flat out vec4 vEdge; // with the instance's alpha

void main() {
    Placed p = place();
    vLocal = positionSway.xz;
    vWorld = p.world.xz;
    vec3 light = tint.rgb * (1.012 - dot(vWorld, vWorld) * haze.w) * sqrt(1.0 + pointLight(p.world, p.normal));
    vColor = color.rgb * light;
    vEdge = vec4(edge.rgb * light, color.a);
    gl_Position = viewProjection * vec4(p.world, 1.0);
}
