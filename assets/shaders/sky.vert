layout(location = 0) in vec3 on_dome;

uniform float view_distance;

out vec3 ray;

void main() {
    ray = on_dome;
    gl_Position = view_projection * vec4(on_dome * view_distance, 1.0);
}
