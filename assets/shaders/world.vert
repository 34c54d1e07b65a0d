layout(location = 0) in vec4 corner;  // x, y, z from `origin`; face * 4 + which corner of the quad
layout(location = 1) in vec4 lookup;  // texel where the patch starts in its page; picture layer; texel in the patch, i + 64 * j
layout(location = 2) in vec3 tint_bytes;

uniform vec3 origin;
uniform vec2 texel_size;
uniform float pixel_size;

out vec3 position;
out vec2 picture_uv;
out vec2 in_patch;  // In 256ths of a texel.
flat out vec2 patch_uv;
flat out vec3 quad_tint;
flat out float layer;
flat out float sun_facing;

void main() {
    int face = int(corner.w) >> 2;
    vec3 axis = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2)));
    vec3 normal = axis * float((face & 1) * 2 - 1);
    vec3 u = vec3(1.0 - axis.x, 0.0, axis.x);
    vec3 v = vec3(0.0, 1.0 - axis.y, axis.y);
    vec2 outward = vec2(int(corner.w) & 1, (int(corner.w) >> 1) & 1) * 2.0 - 1.0;

    // Where a long edge meets short ones, rounding leaves pinholes. Each quad grows by a fraction of a
    // pixel to close them, and its patch shrinks a little so that it never reads a neighbour's.
    position = origin + corner.xyz;
    position += (u * outward.x + v * outward.y) * (0.05 * pixel_size * length(position) + 0.0001);
    in_patch = vec2(int(lookup.w) & 63, int(lookup.w) >> 6) * 256.0 - outward;
    patch_uv = lookup.xy * texel_size;

    picture_uv = vec2(dot(corner.xyz, u), -dot(corner.xyz, v));
    quad_tint = tint_bytes / 255.0;
    layer = lookup.z;
    sun_facing = sqrt(max(dot(normal, toward_sun), 0.0));
    gl_Position = view_projection * vec4(position, 1.0);
}
