// Mirrored, field for field, by the renderer's uniforms struct.
layout(std140) uniform View {
    mat4 viewProjection;
    vec4 eye;
    vec4 key;      // towards the key light
    vec4 fill;     // towards the fill light
    vec4 lamp;     // the tint of all light; w: strength of cast shadows
    vec4 viewport; // size in pixels; z: outline in pixels
    vec4 inner;    // backdrop colours
    vec4 outer;
    vec4 burst;    // backdrop centre in pixels; z: the rays' angle
    vec4 frame;
    vec4 inlay;
    vec4 seam;
};

// The shadow map lies in the board's plane and reaches this far from its centre.
const float shadowReach = 5.0;

vec3 toLinear(vec3 c) { return pow(c, vec3(2.2)); }
vec3 toDisplay(vec3 c) { return pow(c, vec3(1.0 / 2.2)); }

// Signed distance to a rounded box.
float box(vec2 p, vec2 extent, float radius) {
    vec2 q = abs(p) - extent + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// Corner number id of a triangle strip from -1 to 1.
vec2 corner(int id) { return vec2(id & 1, id >> 1) * 2.0 - 1.0; }

// What is left of a display colour at a place on the board, in shadow or not. Light multiplies in
// linear space; under a power-law encoding that is a multiplication here too, with no pow.
vec3 shadowed(sampler2D map, vec2 place) {
#ifdef UNSHADOWED
    return lamp.rgb;
#else
    float amount = textureLod(map, place / shadowReach * 0.5 + 0.5, 0.0).r * lamp.w;
    return lamp.rgb * (1.0 - amount * vec3(0.46, 0.41, 0.34));
#endif
}
