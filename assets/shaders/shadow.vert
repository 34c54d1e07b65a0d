layout(location = 0) in vec3 corner;

uniform vec3 origin;

void main() {
    gl_Position = view_projection * vec4(origin + corner, 1.0);
}
