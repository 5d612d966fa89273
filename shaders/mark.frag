// Gives premultiplied colour, so that one call draws the marks that cover and those that add light.
in vec2 vLocal;
flat in vec2 vExtent;
flat in vec4 vColor;
flat in vec4 vFigure;
flat in float vOpacity;

out vec4 pixel;

const int Brackets = 1, Arrow = 2, Bead = 3;

float arrow(vec2 p, float shaft) {
    float neck = vExtent.x - vExtent.y * 1.6;
    float head = max(neck - p.x, dot(vec2(p.x - vExtent.x, abs(p.y)), normalize(vec2(1.0, 1.6))));
    float tail = length(vec2(p.x - clamp(p.x, shaft * 0.5 - vExtent.x, neck), p.y)) - shaft * 0.5;
    return min(head, tail);
}

void main() {
    int shape = int(vFigure.x);
    float radius = vFigure.y, border = vFigure.z;
    vec2 dx = dFdx(vLocal), dy = dFdy(vLocal);
    float fade = max(vFigure.w, 0.9 * sqrt(dot(dx, dx) + dot(dy, dy)));
    vec3 c = vColor.rgb;

    float d = box(vLocal, vExtent, radius);
    if (border > 0.0) d = abs(d + border * 0.5) - border * 0.5;
    if (shape == Brackets) d = max(d, 0.5 * vExtent.x - min(abs(vLocal.x), abs(vLocal.y)));
    if (shape == Arrow) d = arrow(vLocal, border);
    float cover = 1.0 - smoothstep(-0.5, 0.5, d / fade);

    if (shape == Bead) {
        vec2 p = vLocal / vExtent;
        vec2 fromGleam = p - vec2(-0.35, 0.42);
        float rim = dot(p, p);
        c = c * (1.06 - 0.38 * rim * rim) + 0.6 * (1.0 - smoothstep(0.0, 0.3, dot(fromGleam, fromGleam)));
    }
    pixel = vec4(min(c, 1.0), vOpacity) * cover * vColor.a;
}
