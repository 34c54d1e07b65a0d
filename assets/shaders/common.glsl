// Goes in front of every shader. Positions are relative to the camera.

uniform mat4 view_projection;
uniform vec2 fog_ramp;  // Scale and offset, from distance squared to depth in the fog.
uniform vec3 horizon_colour;
uniform float outdoors;  // Of the camera, from 0 to 1.
uniform vec3 zenith_colour;
uniform vec3 sun_colour;
uniform vec3 toward_sun;
uniform float light_bands;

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

float brightest(vec3 light) {
    return max(light.r, max(light.g, light.b));
}

// What scales a brightness to the nearest of a few levels. Scaling all three channels by it keeps the hue.
float banding(float brightness) {
    float level = floor(sqrt(brightness) * light_bands + 0.5) / max(light_bands, 1.0);
    return light_bands > 0.0 ? level * level / max(brightness, 1e-4) : 1.0;
}

// `scattered` is a texel of the light atlas, whose alpha is a quarter under any sky and whole in the sun.
float sun_in(vec4 scattered) {
    return max(scattered.a - 0.25, 0.0) / 0.75;
}

vec3 with_sun(vec3 light, float share) {
    return mix(light, vec3(1.0), sun_colour * share);
}
