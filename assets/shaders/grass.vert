// An instance is the top of one block, and every three vertices are a blade on it.
layout(location = 0) in vec4 cell;  // From `origin`, and a number that stays with the block.
layout(location = 1) in vec2 texel;  // Of its lowest corner, in the light atlas.
layout(location = 2) in vec3 tint_bytes;

uniform vec3 origin;
uniform vec2 wind_place;  // Of `origin`, with the wind's drift.
uniform vec2 texel_size;
uniform float grass_reach;
uniform sampler2D light_atlas;

out float height;
flat out vec3 light;

vec4 chances(vec2 key) {
    vec4 mixed = fract(key.xyxy * vec4(0.1031, 0.1030, 0.0973, 0.1099));
    mixed += dot(mixed, mixed.wzxy + 33.33);
    return fract((mixed.xxyz + mixed.yzzw) * mixed.zywx);
}

float wind_at(vec2 place) {
    vec2 corner = floor(place), share = smoothstep(0.0, 1.0, place - corner);
    return mix(mix(chances(corner).x, chances(corner + vec2(1.0, 0.0)).x, share.x),
               mix(chances(corner + vec2(0.0, 1.0)).x, chances(corner + 1.0).x, share.x), share.y);
}

void main() {
    vec4 own = chances(vec2(cell.w, float(gl_VertexID / 3) * 17.0 + 3.0));
    vec3 position = origin + cell.xyz + vec3(own.x, 0.0, own.y);
    // They sink into the ground with distance, and so never pop.
    float size = clamp((grass_reach - length(position)) * 0.2, 0.0, 1.0);
    int corner = gl_VertexID % 3;
    height = float(corner == 2);
    if (corner == 2) {
        float gust = wind_at((wind_place + cell.xz + own.xy) * 0.22);
        position += size * vec3((own.w - 0.5) * 0.3 + gust * 0.34 - 0.1, 0.26 + 0.36 * own.z - 0.1 * gust, (own.z - 0.5) * 0.3 + gust * 0.15);
    } else {
        position.xz += normalize(vec2(-position.z, position.x) + (own.zw - 0.5) * length(position.xz)) * (size * (corner == 0 ? -0.055 : 0.055));
    }
    vec4 scattered = textureLod(light_atlas, (texel + own.xy + 0.5) * texel_size, 0.0);
    light = with_sun(scattered.rgb, sun_in(scattered) * 0.9);
    light *= banding(brightest(light)) * (0.85 + 0.3 * own.w) * tint_bytes / 255.0;
    gl_Position = view_projection * vec4(position, 1.0);
}
