#version 330
// One instance is one shape: a mesh that just covers it. rows.py fills the attributes.

#define CONTOUR 0

#define QUAD 0
#define RIM 1

invariant gl_Position;  // meshes that abut are drawn by different programs

uniform vec2 screen;  // in pixels
uniform vec2 tone;    // the level of black, and the gain
uniform int mesh;

in vec4 frame_0, frame_1, frame_2, frame_3;  // pairs, since OpenGL promises only 16 attributes
in vec4 bounds, geometry_a, geometry_b, geometry_c, geometry_d;
in vec4 colour_opacity, colour_curve, ramp_ends;
in vec4 clip_size_a, clip_size_b, stroke;

out vec2 local;
out vec4 in_clips;    // in pixels from each clip's centre, along its axes
flat out vec3 shape;  // pixels per unit, the edge's sharpness, the ramp's curve
flat out vec4 a, b, c, d, first, last, ramp, clip_a, clip_b;
flat out vec4 slant;  // how a pixel crosses a straight edge of this shape
flat out vec3 light;
flat out vec2 widths; // outline and thickness, in pixels

// Brightness comes before anti-aliasing, or it would move edges. Whole levels keep a flat
// paint exact; the odd half keeps values that are meant to be x.5 from rounding two ways.
vec3 shown(vec3 colour) {
    return floor(tone.x + clamp(colour, 0.0, 255.0) * tone.y + 0.5013);
}

vec2 within(vec2 offset, vec2 axis) {
    vec2 along = axis / max(length(axis), 1e-9);
    return vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x)));
}

// A point on a polygon that lies `margin` outside a rounded box, or inside it.
vec2 contour(int index, bool outer, float margin) {
    const int steps = CONTOUR / 4 - 1;
    const float step = 1.5707963 / float(steps);
    int quarter = index / (steps + 1) % 4, along = index % (steps + 1);
    float angle = step * float(quarter % 2 == 0 ? along : steps - along), corner = geometry_a.z;
    vec2 centre = geometry_a.xy - (outer ? corner : max(corner, margin));
    float radius = outer ? (corner + 1.42 * margin) / cos(step / 2.0) : max(corner - margin, 0.0);
    vec2 side = vec2(quarter == 0 || quarter == 3 ? 1.0 : -1.0, quarter < 2 ? 1.0 : -1.0);
    return (centre + radius * vec2(cos(angle), sin(angle))) * side;
}

vec2 vertex(float margin) {
    int pair = gl_VertexID / 2;
    bool odd = gl_VertexID % 2 == 1;
    if (mesh != QUAD) {
        return contour(mesh != RIM && odd ? CONTOUR - 1 - pair : pair, mesh == RIM && odd, margin);
    }
    float shear = stroke.z;
    vec2 grown = stroke.w * margin * vec2(length(vec2(1.0, shear)), 1.0);
    vec2 low = bounds.xy - grown, high = bounds.zw + grown;
    vec2 corner = vec2(odd ? high.x : low.x, pair == 1 ? high.y : low.y);
    return vec2(corner.x + shear * corner.y, corner.y);
}

void main() {
    vec2 origin = frame_0.xy, clip_centre_a = frame_0.zw, clip_centre_b = frame_1.xy;
    vec2 x_axis = frame_1.zw, y_axis = frame_2.xy;
    vec2 clip_axis_a = frame_2.zw, clip_axis_b = frame_3.xy;
    float soft = frame_3.w;

    float scale = max(length(x_axis), 1e-9);
    float blur = length(vec2(1.0, soft * scale));
    float margin = stroke.x / 2.0 + (blur / 2.0 + 0.25) / scale;
    local = vertex(margin);
    vec2 pixel = origin + x_axis * local.x + y_axis * local.y;
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

    shape = vec3(scale, 1.0 / blur, colour_curve.w);
    a = geometry_a;
    b = geometry_b;
    c = geometry_c;
    d = geometry_d;
    vec2 normal = abs(x_axis) / scale;
    float wide = max(normal.x, normal.y), thin = max(min(normal.x, normal.y), 1e-4);
    slant = vec4((wide + thin) / 2.0, thin, 0.5 / thin, 1.0 / wide);
    widths = stroke.xy * scale;
    first = vec4(shown(colour_opacity.rgb), clamp(colour_opacity.a, 0.0, 1.0));
    last = vec4(shown(colour_curve.rgb), 0.0);
    ramp = ramp_ends;
    vec3 value = first.rgb / 255.0;
    light = mix(value / 12.92, pow((value + 0.055) / 1.055, vec3(2.4)), step(0.04045, value));

    in_clips = vec4(within(pixel - clip_centre_a, clip_axis_a),
                    within(pixel - clip_centre_b, clip_axis_b));
    clip_a = clip_size_a * length(clip_axis_a);
    clip_b = clip_size_b * length(clip_axis_b);
    clip_a.w = 1.0 / length(vec2(1.0, clip_a.w));
    clip_b.w = 1.0 / length(vec2(1.0, clip_b.w));
}
