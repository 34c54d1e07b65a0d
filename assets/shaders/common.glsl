// Goes in front of every shader. Positions are relative to the camera.

uniform mat4 view_projection;
uniform vec2 fog_ramp;  // Scale and offset, from distance squared to depth in the fog.
uniform vec3 horizon_colour;
uniform float outdoors;  // Of the camera, from 0 to 1.
uniform vec3 zenith_colour;
uniform vec3 sun_colour;
uniform vec3 toward_sun;

// `height` is the y of a unit direction.
vec3 sky_colour(float height) {
    float low = 1.0 - max(height, 0.0);
    return mix(zenith_colour, horizon_colour, low * low * low);
}

// Complete just inside the dome of the sky.
float fog_amount(vec3 position) {
    float depth = clamp(dot(position, position) * fog_ramp.x + fog_ramp.y, 0.0, 1.0);
    return depth * depth * (3.0 - 2.0 * depth);
}

// Between a camera and a surface that are both far from the sky, distance fades to black.
vec3 fog_colour(vec3 position, float under_sky) {
    return sky_colour(position.y * inversesqrt(dot(position, position))) * max(under_sky, outdoors);
}

// A picture's alpha is its glow: first in the block's tint, and at the top toward white.
vec3 shade_block(vec4 picture, vec3 tint, vec3 light) {
    return tint * (picture.rgb * light + picture.a) + max(picture.a - 0.7, 0.0) * 2.2;
}
