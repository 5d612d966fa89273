uniform sampler2D image;

noperspective in vec2 vPlace;

out vec4 pixel;

// Each tap falls between four texels, so sixteen of them weigh an 8 by 8 block.
void main() {
    const vec4 weights = vec4(0.17, 0.33, 0.33, 0.17);
    vec2 texel = 1.0 / vec2(textureSize(image, 0));
    float sum = 0.0;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            sum += weights[x] * weights[y] * textureLod(image, vPlace + (vec2(x, y) * 2.0 - 3.0) * texel, 0.0).r;
    pixel = vec4(sum);
}
