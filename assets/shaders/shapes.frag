in vec4 shape_colour;
in vec2 fade;

out vec4 colour;

#if defined(SKIN)
uniform sampler2DArray block_pictures;

flat in vec4 skin;
flat in vec4 fog;

// Here `fade` is the place in the picture, and alpha the brightness of the light, or 0 for a part that glows.
void main() {
    vec4 picture = texture(block_pictures, vec3(fade, skin.a));
    vec3 lit = shape_colour.rgb * picture.rgb * (shape_colour.a > 0.0 ? banding(shape_colour.a) : 1.0);
    float glow = brightest(skin.rgb) * (shape_colour.a > 0.0 ? picture.a : 0.7);
    colour = mix(vec4(lit + skin.rgb * picture.a, 1.0 - glow), vec4(fog.rgb, 1.0), fog.a);
}
#elif defined(SPECK)
void main() {
    colour = shape_colour;
}
#else
// A glow brighter than 1 saturates toward white at its heart, so one quad makes both core and halo. What hides,
// such as smoke, thins out in a few ragged steps.
void main() {
    float left = max(1.0 - length(fade), 0.0);
    if (shape_colour.a > 0.0) {
        vec2 speck = floor(fade * 14.0 + 0.5) / 14.0;
        float ragged = fract(dot(speck, vec2(10.57, 7.97)) + speck.x * speck.y * 83.0) * 0.3 + abs(fract(speck.x * 1.7 + abs(speck.y) * 2.3) - 0.5) * 0.3;
        left = floor(max(1.0 - length(speck) * (0.9 + ragged), 0.0) * 6.0 + 0.5) / 6.0;
    }
    colour = shape_colour * (left * left);
    colour /= max(colour.a, 1.0);
    colour.rgb += max(brightest(colour.rgb) - 1.0, 0.0);
}
#endif
