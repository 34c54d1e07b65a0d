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

out vec4 colour;  // Of what is opaque, alpha is 1 less its glow.

#ifdef GLINTS
flat in vec3 material;  // Metal, roughness and bump.
flat in mat3 face_axes;

// The light atlas says how much light there is, and these nearby lamps where it comes from.
uniform vec4 lamp_places[12];  // With one over the radius.
uniform vec4 lamp_colours[12];

#ifdef RELIEF
const int lamp_count = 12;
uniform sampler2DArray block_surfaces;

// Cook-Torrance, with the GGX distribution and Schlick's forms of Smith's shadowing and of Fresnel.
vec3 glint(vec3 normal, vec3 to_eye, vec3 to_light, float roughness, vec3 reflectance) {
    vec3 halfway = normalize(to_eye + to_light);
    float spread = roughness * roughness, k = spread / 2.0;
    float lit = max(dot(normal, to_light), 0.0), seen = max(dot(normal, to_eye), 0.0), aligned = dot(normal, halfway);
    float peak = aligned * aligned * (spread * spread - 1.0) + 1.0;
    float slant = 1.0 - dot(halfway, to_eye);
    slant *= slant * slant * slant * slant;
    return mix(reflectance, vec3(1.0), slant) * (spread * spread * lit / (4.0 * peak * peak * mix(lit, 1.0, k) * mix(seen, 1.0, k) + 1e-6));
}
#else
const int lamp_count = 4;

vec3 glint(vec3 normal, vec3 to_eye, vec3 to_light, float roughness, vec3 reflectance) {
    float spread = roughness * roughness * roughness * roughness;
    float peak = spread + (1.0 - dot(reflect(-to_eye, normal), to_light)) * 0.5;
    return reflectance * (0.35 * spread / (peak * peak));
}
#endif
#endif

#ifdef SHADOWS
uniform sampler2DArrayShadow shadow_maps;
uniform mat4 shadow_views[2];  // From nearest to farthest.

float sun_in_cascade(int cascade, vec3 normal, float otherwise) {
    float texel = 1.0 / float(textureSize(shadow_maps, 0).x);
    float texel_blocks = 2.0 * texel / length(vec3(shadow_views[cascade][0].x, shadow_views[cascade][1].x, shadow_views[cascade][2].x));
    vec3 place = (shadow_views[cascade] * vec4(position + normal * (2.5 * texel_blocks), 1.0)).xyz;
    vec4 at = vec4(place.xy * 0.5 + 0.5, float(cascade), place.z * 0.5 + 0.5);
    float lit = (texture(shadow_maps, at + vec4(0.5, 0.5, 0.0, 0.0) * texel) + texture(shadow_maps, at - vec4(0.5, 0.5, 0.0, 0.0) * texel)) / 2.0;
    return mix(lit, otherwise, smoothstep(0.8, 0.98, max(abs(place.x), abs(place.y))));
}
#endif

void main() {
    // In whole steps, so that where a patch happens to lie in the atlas never changes a pixel.
    vec2 step_in_patch = floor(clamp(in_patch, vec2(0.0), patch_end));
#ifdef BANDS
    step_in_patch -= mod(step_in_patch, 16.0);
#endif
    vec2 atlas_uv = patch_uv + step_in_patch * (texel_size / 256.0);
    // A light texel's middle is at a block's corner.
    vec4 scattered = texture(light_atlas, atlas_uv + 0.5 * texel_size);
    float sun = sun_in(scattered);
#ifdef SHADOWS
    // Where no sky reaches there is no sun, whatever lies beyond the maps.
    sun = sun_in_cascade(0, face_axes[2], sun_in_cascade(1, face_axes[2], sun)) * min(scattered.a * 4.0, 1.0);
#endif
#ifdef TINT_ATLAS
    vec3 tint = texture(tint_atlas, atlas_uv).rgb;
#else
    vec3 tint = quad_tint;
#endif
#ifdef PICTURE
    vec4 picture = texture(block_pictures, vec3(picture_uv, layer));
#ifdef RELIEF
    // Anisotropic filtering blurs near texels too.
    vec2 side = vec2(textureSize(block_pictures, 0).xy), texels_a_pixel = fwidth(picture_uv) * side;
    picture = mix(texelFetch(block_pictures, ivec3(mod(floor(picture_uv * side), side), layer), 0), picture,
                  smoothstep(0.4, 1.0, max(texels_a_pixel.x, texels_a_pixel.y)));
#endif
#else
    vec4 picture = vec4(1.0, 1.0, 1.0, 0.0);
#endif
    vec3 lamplight = scattered.rgb;
    float sunlight = sun * sun_facing;
    vec3 glints = vec3(0.0);

#ifdef GLINTS
    vec3 normal = face_axes[2];
    float roughness = material.y;
#ifdef RELIEF
    vec4 surface = texture(block_surfaces, vec3(picture_uv, layer));
    normal = normalize(face_axes * vec3((surface.xy - 128.0 / 255.0) * 2.0 * material.z, 1.0));
    roughness *= surface.a + 0.5;
#endif
    roughness = clamp(roughness, 0.16, 1.0);
    vec3 to_eye = normalize(-position);
    vec3 reflectance = mix(vec3(0.06), picture.rgb * tint * 0.6, material.x);
    vec3 toward_lamps = vec3(0.0);
    float total = 0.04;
    for (int i = 0; i < lamp_count; ++i) {
        vec3 to_lamp = lamp_places[i].xyz - position;
        float reach = length(to_lamp);
        to_lamp /= reach;
        float nearness = max(1.0 - reach * lamp_places[i].w, 0.0);
        float weight = nearness * lamp_colours[i].a * clamp(dot(face_axes[2], to_lamp) * 12.0, 0.0, 1.0);
        glints += glint(normal, to_eye, to_lamp, roughness, reflectance) * lamp_colours[i].rgb * weight;
        toward_lamps += to_lamp * weight;
        total += weight;
    }
    glints *= smoothstep(0.2, 0.8, brightest(lamplight)) / total;
    glints += glint(normal, to_eye, toward_sun, roughness, reflectance) * sun_colour * sunlight;
    glints *= min(8.0 * (1.0 - material.y), 1.0) / (1.0 + brightest(glints));
    lamplight *= max(1.0 + dot(normal - face_axes[2], toward_lamps) * (1.3 / total), 0.0);
    sunlight = clamp(sunlight * (1.0 + dot(normal - face_axes[2], toward_sun)), 0.0, 1.0);
#endif

    vec3 light = with_sun(lamplight, sunlight);
#ifdef BANDS
    light *= banding(brightest(light));
    glints *= banding(brightest(glints));
#endif

#if defined(GLASS)
    colour = vec4((picture.rgb * tint * light) * picture.a + glints * min(picture.a * 8.0, 1.0), picture.a) * (1.0 - fog_amount(position));
#else
    colour = vec4(shade_block(picture, tint, light) + glints * (1.0 - picture.a), 1.0 - picture.a);
#ifdef FOG
    colour = mix(colour, vec4(fog_colour(position, min(scattered.a * 4.0, 1.0)), 1.0), fog_amount(position));
#endif
#endif
}
