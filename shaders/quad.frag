uniform sampler2D image; // the glyph atlas

noperspective in vec2 vLocal;
noperspective in vec4 vColor;
flat in vec2 vExtent;
flat in vec4 vFigure; // radius, half the border, steepness of the edge, picture
#ifdef PICTURES
uniform sampler2D pictures;
noperspective in vec2 vInSheet;
#endif

out vec4 pixel;

void main() {
    float cover;
    if (vFigure.x < 0.0) {
        cover = texelFetch(image, ivec2(vLocal), 0).r;
    } else {
        float d = box(vLocal, vExtent, vFigure.x);
        if (vFigure.y > 0.0) d = abs(d + vFigure.y) - vFigure.y;
        cover = smoothstep(0.0, 1.0, 0.5 - d * vFigure.z);
    }
    pixel = vec4(vColor.rgb, vColor.a * cover);
#ifdef PICTURES
    if (vFigure.w > 0.0) pixel.rgb *= textureLod(pictures, vInSheet, 0.0).rgb;
#endif
}
