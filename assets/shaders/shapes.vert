layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_fade;

out vec4 shape_colour;
out vec2 fade;

void main() {
    shape_colour = vec4(mix(vertex_colour.rgb, fog_colour(position, 0.0) * vertex_colour.a, fog_amount(position)), vertex_colour.a);
    fade = vertex_fade;
    gl_Position = view_projection * vec4(position, 1.0);
}
