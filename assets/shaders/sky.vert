uniform mat4 screen_to_world;

out vec3 ray;

// One triangle that covers the screen, as far away as can be.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = (screen_to_world * vec4(corner, 0.0, 1.0)).xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
