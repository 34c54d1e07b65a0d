uniform sampler2D glyphs;
uniform sampler2DArray block_pictures;

in vec4 ink;     // For a block: its tint, and the light on this side.
in vec4 source;  // u and v; for a block also its layer, and whether it is opaque.

out vec4 colour;

void main() {
#if defined(BLOCK)
    vec4 picture = texture(block_pictures, source.xyz);
    vec4 glass = vec4(picture.rgb * ink.rgb * ink.a, 1.0) * sqrt(picture.a);
    colour = mix(glass, vec4(shade_block(picture, ink.rgb, vec3(ink.a * 1.2)), 1.0), source.w);
#elif defined(GLYPH)
    colour = vec4(ink.rgb, 1.0) * ink.a * texture(glyphs, source.xy).r;
#else
    colour = vec4(ink.rgb, 1.0) * ink.a;
#endif
}
