in vec4 shape_colour;
in vec2 fade;

out vec4 colour;

// A glow brighter than 1 saturates toward white at its heart, so one quad makes both core and halo.
void main() {
    float left = max(1.0 - length(fade), 0.0);
    colour = shape_colour * (left * left);
    colour /= max(colour.a, 1.0);
    colour.rgb += max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
}
