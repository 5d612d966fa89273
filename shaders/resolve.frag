uniform sampler2DMS image;

noperspective in vec2 vPlace;

out vec4 pixel;

void main() {
    ivec2 at = ivec2(vPlace * vec2(textureSize(image)));
    vec3 sum = texelFetch(image, at, 0).rgb + texelFetch(image, at, 1).rgb + texelFetch(image, at, 2).rgb + texelFetch(image, at, 3).rgb;
    pixel = vec4(sum * 0.25, 1.0);
}
