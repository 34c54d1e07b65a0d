// For clouds, red is cover and green the light on it. For a nebula, the channels are its three layers.
uniform sampler2D clouds;
uniform vec4 nebula_tints[4];  // Floor, background, overlay and highlight.
uniform vec2 travel;
uniform vec3 cloud_colour;
uniform float cloud_drift;
uniform float star_brightness;
uniform float sky_brightness;

in vec3 ray;

out vec4 colour;

// A few cells of a grid over the sky hold a square star.
float star(vec2 place) {
    vec2 cell = floor(place);
    float chance = fract(dot(cell, fract(cell.yx * vec2(0.7549, 0.5698)) + vec2(0.3183, 0.1371)) * 7.13);
    vec2 from_middle = abs(place - cell - 0.5);
    return max(chance - 0.975, 0.0) * 40.0 * clamp(2.0 - 8.0 * max(from_middle.x, from_middle.y), 0.0, 1.0);
}

#ifdef NEBULA
// It goes on below the horizon, where a band of haze hides the join.
void main() {
    vec3 direction = normalize(ray);
    float height = abs(direction.y);
    vec2 place = direction.xz / (1.0 + height);
    vec2 uv = place * 0.9 + step(direction.y, 0.0) * 0.37;
    float background = texture(clouds, uv + travel * 0.4).r;
    float overlay = texture(clouds, uv + travel).g;
    float highlight = texture(clouds, uv + travel * 1.8 + cloud_drift).b * overlay * 0.55;
    vec3 sky = max(nebula_tints[1].rgb * background, nebula_tints[0].rgb) + nebula_tints[2].rgb * overlay +
               nebula_tints[3].rgb * highlight + star(place * 150.0) * star_brightness * (1.0 - overlay);
    colour = vec4(mix(horizon_colour, sky, min(height * 5.0, 1.0)) * sky_brightness, 1.0);
}
#else
void main() {
    vec3 direction = normalize(ray);
    float height = max(direction.y, 0.0);
    float above_haze = min(height * 3.0, 1.0);
    vec3 sky = sky_colour(height) + star(direction.xz / (1.0 + height) * 130.0) * star_brightness * above_haze;

    float sunward = max(dot(direction, toward_sun), 0.0);
    float halo = sunward * sunward;
    halo *= halo;
    halo *= halo;
    sky += sun_colour * (0.3 * halo * halo * above_haze + 2.0 * clamp((sunward - 0.9988) * 4000.0, 0.0, 1.0));

    vec2 cloud = texture(clouds, direction.xz / (height + 0.25) * 0.22 + cloud_drift).rg;
    colour = vec4(mix(sky, mix(horizon_colour * 0.6, cloud_colour, cloud.g), cloud.r * above_haze) * sky_brightness, 1.0);
}
#endif
