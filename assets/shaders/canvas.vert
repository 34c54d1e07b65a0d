layout(location = 0) in vec2 pixel;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec4 vertex_source;

uniform vec2 screen_size;

out vec4 ink;
out vec4 source;

void main() {
    ink = vertex_colour;
    source = vertex_source;
    gl_Position = vec4((pixel / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
