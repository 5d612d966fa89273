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
    // A mirror takes on the sky's colour where it is seen from low down.
    float grazing = 1.0 - clamp(normalize(eye.xyz - p.world).y, 0.0, 1.0);
    float sheen = mirror.z * grazing * grazing;
    vColor = mix(color.rgb * light, inner.rgb, sheen);
    vEdge = vec4(mix(edge.rgb * light, inner.rgb, sheen), color.a);
    gl_Position = viewProjection * vec4(p.world, 1.0);
}
