layout(location = 0) in vec4 corner;  // x, y, z from `origin`; face * 4 + which corner of the quad
layout(location = 1) in vec4 lookup;  // texel where the patch starts in its page; picture layer; width + 64 * height
layout(location = 2) in vec3 tint_bytes;
layout(location = 3) in vec3 material_bytes;

uniform vec3 origin;
uniform vec2 texel_size;
uniform float pixel_size;

out vec3 position;
out vec2 picture_uv;
out vec2 in_patch;  // In 256ths of a texel.
flat out vec2 patch_uv;
flat out vec2 patch_end;
flat out vec3 quad_tint;
flat out float layer;
flat out float sun_facing;
#ifdef GLINTS
flat out vec3 material;
flat out mat3 face_axes;
#endif

void main() {
    int face = int(corner.w) >> 2;
    vec3 axis = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2)));
    vec3 normal = axis * float((face & 1) * 2 - 1);
    vec3 u = vec3(1.0 - axis.x, 0.0, axis.x);
    vec3 v = vec3(0.0, 1.0 - axis.y, axis.y);
    vec2 outward = vec2(int(corner.w) & 1, (int(corner.w) >> 1) & 1) * 2.0 - 1.0;

    // Where a long edge meets short ones, rounding leaves pinholes. Each quad grows by a fraction of a
    // pixel to close them, which at a slant is a longer way along its plane.
    position = origin + corner.xyz;
    float height = -dot(position, normal);
    vec2 along = vec2(dot(position, u), dot(position, v));
    vec2 to_edges = sqrt(along * along + height * height);
    vec2 growth = outward * min(0.05 * pixel_size * length(position) * to_edges / max(height, 1e-4) + 0.0001, 0.2 * length(position));
    position += u * growth.x + v * growth.y;
    vec2 size = vec2(int(lookup.w) & 63, int(lookup.w) >> 6);
    in_patch = (max(outward, 0.0) * size + growth) * 256.0;
    patch_end = size * 256.0 - 1.0;
    patch_uv = lookup.xy * texel_size;

    picture_uv = (vec2(dot(corner.xyz, u), dot(corner.xyz, v)) + growth) * vec2(1.0, -1.0);
    quad_tint = tint_bytes / 255.0;
    layer = lookup.z;
    sun_facing = sqrt(max(dot(normal, toward_sun), 0.0));
#ifdef GLINTS
    material = material_bytes * (vec3(1.0, 1.0, 2.0) / 255.0);
    face_axes = mat3(u, v, normal);
#endif
    // Seen edge on, rounding would leave stray dots of it.
    gl_Position = height > 1e-4 ? view_projection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
