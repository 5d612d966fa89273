uniform sampler2D image; // a row of square cells

in vec2 vLocal;
flat in vec2 vExtent;
flat in vec4 vColor;
flat in vec4 vFigure;

out vec4 pixel;

void main() {
    vec2 cell = clamp(vLocal / vExtent, -1.0, 1.0) * vec2(0.5, -0.5) + 0.5;
    vec2 size = vec2(textureSize(image, 0));
    float cover = texture(image, vec2((vFigure.y + cell.x) * size.y / size.x, cell.y), -0.7).r;
    pixel = vec4(vColor.rgb, vColor.a * cover);
}
