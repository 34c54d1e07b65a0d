uniform sampler2D source;
uniform sampler2D halo;
uniform vec2 step_size;
uniform float halo_strength;

in vec2 uv;

out vec4 colour;

vec4 tap(vec2 steps) {
    return texture(source, uv + steps * step_size);
}

#if defined(GATHER)
// The scene's alpha is 1 less its glow.
vec3 glow(vec2 steps) {
    vec4 scene = tap(steps);
    return scene.rgb * (1.0 - scene.a);
}

void main() {
    colour = vec4(glow(vec2(-1.0, -1.0)) + glow(vec2(1.0, -1.0)) + glow(vec2(-1.0, 1.0)) + glow(vec2(1.0, 1.0)), 4.0) / 4.0;
}
#elif defined(BLUR)
void main() {
    colour = tap(vec2(0.0)) * 0.227 + (tap(vec2(1.385)) + tap(vec2(-1.385))) * 0.316 + (tap(vec2(3.231)) + tap(vec2(-3.231))) * 0.0705;
}
#else
#ifdef SMOOTH_EDGES
float luma(vec2 steps) {
    return dot(tap(steps).rgb, vec3(0.3, 0.59, 0.11));
}

// Blurs along an edge and not across it, and only where contrast is high, which leaves pictures crisp.
vec3 scene() {
    float a = luma(vec2(-0.5, -0.5)), b = luma(vec2(0.5, -0.5)), c = luma(vec2(-0.5, 0.5)), d = luma(vec2(0.5, 0.5));
    vec2 along_edge = vec2((c + d) - (a + b), (a + c) - (b + d));
    float contrast = length(along_edge);
    along_edge = clamp(along_edge / (min(abs(along_edge.x), abs(along_edge.y)) + 0.03), -3.0, 3.0) * smoothstep(0.06, 0.16, contrast);
    return (tap(along_edge * -0.5) + tap(along_edge * -0.17) + tap(along_edge * 0.17) + tap(along_edge * 0.5)).rgb / 4.0;
}
#else
vec3 scene() {
    return tap(vec2(0.0)).rgb;
}
#endif

void main() {
    vec3 base = scene();
    colour = vec4(base + min(texture(halo, uv).rgb * halo_strength, 1.0) * (1.0 - base), 1.0);
}
#endif
