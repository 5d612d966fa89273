#include "mesh.glsl"

out vec2 vLocal;
out vec2 vWorld;
out vec3 vLight;
flat out vec4 vColor;
flat out vec3 vEdge;

void main() {
    Placed p = place();
    vLocal = positionSway.xz;
    vWorld = p.world.xz;
    vLight = tint.rgb * (1.012 - dot(vWorld, vWorld) * haze.w) * sqrt(1.0 + pointLight(p.world, p.normal));
    vColor = color;
    vEdge = edge.rgb;
    gl_Position = viewProjection * vec4(p.world, 1.0);
}
