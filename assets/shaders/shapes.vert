layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_fade;
layout(location = 3) in vec4 skin_bytes;  // The colour of its glow, and its picture's layer.

out vec4 shape_colour;
out vec2 fade;
#ifdef SKIN
flat out vec4 skin;
flat out vec4 fog;
#endif

void main() {
#ifdef SKIN
    shape_colour = vertex_colour;
    skin = vec4(skin_bytes.rgb / 255.0, skin_bytes.a);
    fog = vec4(fog_colour(position, 0.0), fog_amount(position));
#else
    shape_colour = vec4(mix(vertex_colour.rgb, fog_colour(position, 0.0) * vertex_colour.a, fog_amount(position)), vertex_colour.a);
#endif
    fade = vertex_fade;
    gl_Position = view_projection * vec4(position, 1.0);
#ifdef SPECK
    gl_PointSize = vertex_fade.x;
#endif
}
