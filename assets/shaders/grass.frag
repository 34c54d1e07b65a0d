const vec3 root = vec3(0.20, 0.38, 0.20), middle = vec3(0.42, 0.66, 0.27), tip = vec3(0.80, 0.86, 0.42);

in float height;
flat in vec3 light;

out vec4 colour;

void main() {
    colour = vec4(light * mix(mix(root, middle, min(height * 2.5, 1.0)), tip, max(height - 0.4, 0.0) / 0.6), 1.0);
}
