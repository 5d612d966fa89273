layout(location = 0) in vec4 area;
layout(location = 1) in vec4 bounds;
layout(location = 2) in vec4 left;
layout(location = 3) in vec4 right;  // for a picture, its place in the sheet
layout(location = 4) in vec4 figure; // radius (negative for a glyph), border, softness, picture

noperspective out vec2 vLocal;
noperspective out vec4 vColor;
flat out vec2 vExtent;
flat out vec4 vFigure;
#ifdef PICTURES
noperspective out vec2 vInSheet;
#endif

void main() {
    vec2 p = area.xy + area.zw * (corner(gl_VertexID) * 0.5 + 0.5);
    vExtent = bounds.zw * 0.5;
    vLocal = figure.x < 0.0 ? p + bounds.xy : p - bounds.xy - vExtent;
    vColor = mix(left, right, (p.x - bounds.x) / max(bounds.z, 1.0));
    vFigure = vec4(figure.x, figure.y * 0.5, 1.0 / max(figure.z, 1.0), figure.w);
#ifdef PICTURES
    vInSheet = right.xy + right.zw * (p - bounds.xy) / max(bounds.zw, 1.0);
    if (figure.w > 0.0) vColor = left;
#endif
    gl_Position = vec4((p / viewport.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
