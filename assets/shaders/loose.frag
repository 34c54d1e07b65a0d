uniform sampler2DArray block_pictures;

in vec4 picture_at;
in vec4 tint;
in vec3 light;
in vec4 fog;

out vec4 colour;

void main() {
    vec4 picture = texture(block_pictures, picture_at.xyz);
    float opacity = tint.a * mix(1.0, picture.a, picture_at.w);
    picture.a *= 1.0 - picture_at.w;
    colour = vec4(mix(shade_block(picture, tint.rgb, light * banding(brightest(light))), fog.rgb, fog.a), 1.0) * opacity;
}
