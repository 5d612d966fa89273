// League's tokens: flat figures with an outline of ink, so that they show on any background.
in vec2 vLocal;
flat in vec2 vExtent;
flat in vec4 vColor;
flat in vec4 vFigure;

out vec4 pixel;

const int Diamond = 4, Star = 5, Warning = 6, Cross = 7, Shield = 8, Bolt = 9, Eye = 10, Coin = 11, Pointer = 12, Skull = 13, Chevrons = 14;
const vec3 ink = vec3(0.06, 0.07, 0.1);

// Signed distance to the line from a to b, negative on its left.
float edge(vec2 p, vec2 a, vec2 b) { return dot(p - a, normalize(vec2(b.y - a.y, a.x - b.x))); }

float triangle(vec2 p, vec2 a, vec2 b, vec2 c) { return max(edge(p, a, b), max(edge(p, b, c), edge(p, c, a))); }

float star(vec2 p) {
    float angle = abs(mod(atan(p.x, p.y + 1e-6) + 0.6283, 1.2566) - 0.6283);
    return edge(length(p) * vec2(sin(angle), cos(angle)), vec2(0.31, 0.42), vec2(0.0, 1.0));
}

// The distances to a figure that fills the square from -1 to 1, and to what is inked on it.
vec2 figure(int shape, vec2 p) {
    vec2 q = abs(p);
    if (shape == Diamond) return vec2((q.x + q.y - 1.0) * 0.7071, 1.0);
    if (shape == Star) return vec2(star(p), 1.0);
    if (shape == Warning) {
        float stroke = min(box(p - vec2(0.0, 0.1), vec2(0.11, 0.32), 0.1), length(p + vec2(0.0, 0.5)) - 0.13);
        return vec2(max(edge(vec2(q.x, p.y), vec2(1.05, -0.8), vec2(0.0, 1.05)), -0.8 - p.y), stroke);
    }
    if (shape == Cross) return vec2(box(vec2(q.x + q.y, q.x - q.y) * 0.7071, vec2(1.1, 0.24), 0.1), 1.0);
    if (shape == Shield) {
        float outline = max(length(vec2(q.x + 0.75, min(p.y - 0.35, 0.0))) - 1.58, p.y - 0.95 + 0.25 * q.x);
        return vec2(outline, min(box(p, vec2(0.1, 0.58), 0.05), box(p - vec2(0.0, 0.24), vec2(0.4, 0.09), 0.05)));
    }
    if (shape == Bolt) {
        vec2 a = vec2(-0.68, -0.16), b = vec2(0.1, -0.16), c = vec2(0.3, 1.0);
        return vec2(min(triangle(p, a, b, c), triangle(-p, a, b, c)), 1.0);
    }
    if (shape == Pointer) return vec2(triangle(p, vec2(0.0, -0.9), vec2(0.9, 0.6), vec2(-0.9, 0.6)), 1.0);
    if (shape == Skull) {
        float bone = min(box(p - vec2(0.0, 0.22), vec2(0.88, 0.72), 0.66), box(p + vec2(0.0, 0.55), vec2(0.5, 0.4), 0.14));
        float sockets = length(vec2(q.x - 0.38, p.y - 0.1)) - 0.25;
        return vec2(bone, min(sockets, box(vec2(q.x - 0.18, p.y + 0.8), vec2(0.05, 0.24), 0.0)));
    }
    if (shape == Chevrons) {
        float across = abs(p.y + 0.8 * q.x - 0.32);
        return vec2(max((abs(across - 0.46) - 0.32) * 0.78, q.x - 0.8), 1.0);
    }
    if (shape == Eye) return vec2(length(vec2(p.x, q.y + 0.45)) - 1.12, length(p) - 0.36);
    return vec2(length(p) - 1.0, min(abs(length(p) - 0.68) - 0.04, box(p, vec2(0.09, 0.36), 0.05)));
}

void main() {
    int shape = int(vFigure.x);
    vec2 dx = dFdx(vLocal), dy = dFdy(vLocal);
    float fade = 0.8 * sqrt(dot(dx, dx) + dot(dy, dy)), border = vFigure.z;
    vec2 d = shape < Diamond ? vec2(box(vLocal, vExtent, vFigure.y), 1.0) : figure(shape, vLocal / vExtent) * vExtent.x;
    float inked = border > 0.0 ? smoothstep(-0.5, 0.5, max(d.x, -d.y) / fade) : 0.0;
    float cover = 1.0 - smoothstep(-0.5, 0.5, (border > 0.0 ? d.x - border : max(d.x, -d.y)) / fade);
    pixel = vec4(mix(vColor.rgb, ink, inked), cover * vColor.a);
}
