uniform sampler2D image; // a row of sixteen coordinates

in vec2 vLocal;
flat in vec2 vExtent;
flat in vec4 vColor;
flat in vec4 vFigure;

out vec4 pixel;

void main() {
    vec2 cell = clamp(vLocal / vExtent, -1.0, 1.0) * vec2(0.5, -0.5) + 0.5;
    pixel = vec4(vColor.rgb, vColor.a * texture(image, vec2((vFigure.y + cell.x) / 16.0, cell.y), -0.7).r);
}
