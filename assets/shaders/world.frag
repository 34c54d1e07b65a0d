uniform sampler2DArray block_pictures;
uniform sampler2D light_atlas;
uniform sampler2D tint_atlas;
uniform vec2 texel_size;

in vec3 position;
in vec2 picture_uv;
in vec2 in_patch;
flat in vec2 patch_uv;
flat in vec2 patch_end;
flat in vec3 quad_tint;
flat in float layer;
flat in float sun_facing;

out vec4 colour;

void main() {
    // In whole steps, so that where a patch happens to lie in the atlas never changes a pixel.
    vec2 atlas_uv = patch_uv + floor(clamp(in_patch, vec2(0.0), patch_end)) * (texel_size / 256.0);
    // A light texel's middle is at a block's corner.
    vec4 scattered = texture(light_atlas, atlas_uv + 0.5 * texel_size);
    vec3 light = mix(scattered.rgb, vec3(1.0), sun_colour * (max(scattered.a - 0.25, 0.0) * sun_facing));
#ifdef TINT_ATLAS
    vec3 tint = texture(tint_atlas, atlas_uv).rgb;
#else
    vec3 tint = quad_tint;
#endif
#ifdef PICTURE
    vec4 picture = texture(block_pictures, vec3(picture_uv, layer));
#else
    vec4 picture = vec4(1.0, 1.0, 1.0, 0.0);
#endif

#if defined(GLASS)
    colour = vec4(picture.rgb * tint * light, 1.0) * picture.a * (1.0 - fog_amount(position));
#elif defined(FOG)
    vec3 fog = fog_colour(position, min(scattered.a * 4.0, 1.0));
    colour = vec4(mix(shade_block(picture, tint, light), fog, fog_amount(position)), 1.0);
#else
    colour = vec4(shade_block(picture, tint, light), 1.0);
#endif
}
