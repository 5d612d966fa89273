in vec4 vColor;

out vec4 pixel;

void main() {
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(vColor.rgb + dither / 255.0, 1.0);
}
