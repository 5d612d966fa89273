// The stars round a dazed fighter's head, with an outline of ink, so that they show on any background.
in vec2 vLocal;
flat in vec2 vExtent;
flat in vec4 vColor;
flat in vec4 vFigure;

out vec4 pixel;

const vec3 ink = vec3(0.06, 0.07, 0.1);

// Signed distance to the line from a to b, negative on its left.
float edge(vec2 p, vec2 a, vec2 b) { return dot(p - a, normalize(vec2(b.y - a.y, a.x - b.x))); }

float star(vec2 p) {
    float angle = abs(mod(atan(p.x, p.y + 1e-6) + 0.6283, 1.2566) - 0.6283);
    return edge(length(p) * vec2(sin(angle), cos(angle)), vec2(0.31, 0.42), vec2(0.0, 1.0));
}

void main() {
    vec2 dx = dFdx(vLocal), dy = dFdy(vLocal);
    float fade = 0.8 * sqrt(dot(dx, dx) + dot(dy, dy)), border = vFigure.z;
    float d = star(vLocal / vExtent) * vExtent.x;
    float inked = smoothstep(-0.5, 0.5, d / fade);
    float cover = 1.0 - smoothstep(-0.5, 0.5, (d - border) / fade);
    pixel = vec4(mix(vColor.rgb, ink, inked), cover * vColor.a);
}
