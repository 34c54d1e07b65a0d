in vec4 shape_colour;
in vec2 fade;

out vec4 colour;

void main() {
    float left = max(1.0 - length(fade), 0.0);
    colour = shape_colour * (left * left);
}
