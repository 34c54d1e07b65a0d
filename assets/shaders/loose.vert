layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_picture;  // u, v, layer, and 1 if its alpha is opacity and not glow.
layout(location = 2) in vec4 vertex_tint;     // With the opacity of the whole.
layout(location = 3) in vec3 vertex_light;

out vec4 picture_at;
out vec4 tint;
out vec3 light;
out vec4 fog;

void main() {
    picture_at = vertex_picture;
    tint = vertex_tint;
    light = vertex_light;
    fog = vec4(fog_colour(position, 0.0), fog_amount(position));
    gl_Position = view_projection * vec4(position, 1.0);
}
