// Mirrored, field for field, by the renderer's uniforms struct. The lights' colours are linear.
layout(std140) uniform View {
    mat4 viewProjection;
    vec4 eye;
    vec4 viewport;       // size in pixels; z: outline in pixels
    vec4 key;            // towards the key light
    vec4 fill;           // towards the fill light
    vec4 keyColor;
    vec4 fillColor;
    vec4 above;          // ambient light
    vec4 below;
    vec4 rimColor;
    vec4 pointPlaces[3]; // w: 1 over the square of the reach
    vec4 pointColors[3];
    vec4 tint;           // multiplies display colours; w: strength of cast shadows
    vec4 inner;          // the sky's colours
    vec4 outer;
    vec4 burst;          // the sky's centre in pixels; z: the rays' angle
    vec4 covered;        // half the sides of the rectangle that hides the sky
    vec4 haze;           // near, far, most; w: the tiles' vignette
    vec4 wind;           // time, strength
    vec4 mirror;         // half its sides; z: strength
    vec4 veil;           // from, to, most
};

// The shadow map lies in the plane y = 0 and reaches this far from the origin.
const float shadowReach = 5.0;

// Signed distance to a rounded box.
float box(vec2 p, vec2 extent, float radius) {
    vec2 q = abs(p) - extent + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// Corner number id of a triangle strip from -1 to 1.
vec2 corner(int id) { return vec2(id & 1, id >> 1) * 2.0 - 1.0; }

// Pixels from the sky's centre to a point in clip space.
vec2 fromBurst(vec4 clip) { return (clip.xy / clip.w * 0.5 + 0.5) * viewport.xy - burst.xy; }

// The pixels in which the sky's radii are measured.
float skyUnit() { return length(viewport.xy) / 1.75; }

// How much of the sky's inner colour shows at a radius.
float skyGlow(float radius) { return 1.0 - smoothstep(0.0, 1.08, radius); }

// The light that the point lights cast on a surface. It wraps a little round the sides.
vec3 pointLight(vec3 world, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        vec3 toLight = pointPlaces[i].xyz - world;
        float distance2 = dot(toLight, toLight) + 1e-4;
        float near = max(1.0 - distance2 * pointPlaces[i].w, 0.0);
        float facing = max(dot(normal, toLight) * inversesqrt(distance2) * 0.8 + 0.2, 0.0);
        sum += pointColors[i].rgb * near * near * facing;
    }
    return sum;
}

// What is left of a display colour at a place in the shadow map. Light multiplies in linear space;
// under a power-law encoding that is a multiplication here too, with no pow.
vec3 shadowed(sampler2D map, vec2 place) {
#ifdef UNSHADOWED
    return vec3(1.0);
#else
    float amount = textureLod(map, place / shadowReach * 0.5 + 0.5, 0.0).r * tint.w;
    return 1.0 - amount * vec3(0.68, 0.61, 0.50);
#endif
}
