// The renderer's GLSL. Every position is relative to the eye, so that precision holds far from the origin.
//
// Shapes are traced in the fragment shader, which gives exact outlines and their coverage of each pixel. So edges
// are smooth without multisampling, which a software rasteriser cannot afford.
#pragma once

#include <string_view>

namespace phasmid::shaders {

inline constexpr std::string_view common = R"(#version 330 core
uniform mat3 view_axes;      // right, up, forward
uniform vec2 lens;           // tangents of the half angles of view
uniform float pixel_angle;
uniform float ground_z;
uniform float water_z;       // far below the ground if there is no water
uniform vec2 grid_origin;
uniform vec4 relief_area;    // least and greatest x and y of where terrain takes the place of the plain
uniform vec3 shadow_area;    // centre and half width of what the shadow texture covers

const vec3 sun = normalize(vec3(-0.3, -0.42, 0.86));
const vec3 haze = vec3(0.87, 0.905, 0.925);

// Where the sun's ray through a point meets the plain, in the shadow texture's -1 to 1.
vec2 shadow_place(vec3 p) {
    return (p.xy - sun.xy / sun.z * (p.z - ground_z) - shadow_area.xy) / shadow_area.z;
}

// The light on a surface that faces this way, from the sky, the ground and the sun.
vec3 daylight(vec3 normal) {
    vec3 ambient = mix(vec3(0.30, 0.29, 0.26), vec3(0.44, 0.49, 0.56), 0.5 + 0.5 * normal.z);
    return ambient + vec3(0.80, 0.76, 0.68) * max(dot(normal, sun), 0.0);
}

bool is_hidden_by_plain(vec3 p) {
    if (p.z >= ground_z || ground_z >= 0.0) return false;
    vec2 crossing = p.xy * (ground_z / p.z);
    return any(lessThan(crossing, relief_area.xy)) || any(greaterThan(crossing, relief_area.zw));
}

vec3 through_water(vec3 colour, vec3 ray, float range) {
    float end_z = ray.z * range;
    if (water_z <= min(0.0, end_z)) return colour;
    float wet = range * clamp((water_z - min(0.0, end_z)) / max(abs(end_z), 1e-6), 0.0, 1.0);
    vec3 deep = mix(vec3(0.10, 0.36, 0.52), vec3(0.36, 0.70, 0.80), smoothstep(-0.7, 0.5, ray.z));
    colour = mix(deep, colour * vec3(0.88, 0.97, 1.0), 1.0 / (1.0 + 0.022 * wet + 0.0005 * wet * wet));
    if (water_z >= max(0.0, end_z)) return colour;

    // The ray crosses the surface, which has faint ripples and mirrors the sky at a glancing angle.
    float to_surface = water_z / ray.z;
    vec2 p = ray.xy * to_surface + grid_origin;
    vec2 wave = abs(fract(vec2(0.4 * p.x + 0.2 * p.y, 0.5 * p.y - 0.1 * p.x)) - 0.5);
    float ripple = smoothstep(0.0, 0.5, wave.x) * smoothstep(0.0, 0.5, wave.y) / (1.0 + 0.002 * to_surface * to_surface);
    float glancing = 1.0 - abs(ray.z);
    glancing *= glancing;
    glancing *= glancing;
    vec3 sheen = water_z > 0.0 ? deep : mix(vec3(0.36, 0.68, 0.84), haze, glancing * glancing * glancing);
    return mix(colour, sheen, 0.3 + 0.7 * glancing * glancing) + 0.045 * ripple;
}
)";

inline constexpr std::string_view backdrop_vertex = R"(
out vec3 sight;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    sight = view_axes * vec3(corner * lens, 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
)";

/// What the plain and the terrain share.
inline constexpr std::string_view ground = R"(
uniform sampler2D shadows;
in vec3 sight;
out vec4 pixel;

// The share of a pixel, `blur` wide, that lines of this width and spacing cover.
float lines(vec2 p, vec2 blur, float spacing, float width) {
    vec2 away = abs(fract(p / spacing + 0.5) - 0.5) * spacing;
    vec2 drawn = max(vec2(width), blur);
    vec2 cover = clamp((0.5 * drawn - away) / blur + 0.5, 0.0, 1.0) * width / drawn;
    cover *= clamp(2.0 - 5.0 * blur / spacing, 0.0, 1.0);
    return max(cover.x, cover.y);
}

// The ground at `p`, with a grid in these coordinates.
vec3 ground_colour(vec3 p, float range, vec2 grid, vec3 tint) {
    vec2 blur = fwidth(grid) + 1e-5;
    vec3 colour = vec3(0.775, 0.785, 0.745) * tint;
    colour *= 1.0 - 0.17 * lines(grid, blur, 1.0, 0.022) - 0.16 * lines(grid, blur, 10.0, 0.06);
    colour *= 1.0 - vec3(0.40, 0.37, 0.30) * textureLod(shadows, 0.5 * shadow_place(p) + 0.5, 0.0).r;
    return mix(colour, haze * 0.965, range / (range + 90.0 + 8.0 * abs(ground_z)));
}
)";

inline constexpr std::string_view backdrop_fragment = R"(
void main() {
    vec3 ray = normalize(sight);
    float range = -abs(ground_z) / min(ray.z, -1e-4);
    vec3 p = ray * range;
    vec3 ground = ground_colour(p, range, p.xy + grid_origin, vec3(1.0));

    vec3 sky = mix(haze, vec3(0.47, 0.66, 0.87), ray.z / (abs(ray.z) + 0.16));
    vec3 colour = mix(ground, sky, clamp(ray.z / pixel_angle + 0.5, 0.0, 1.0));
    pixel = vec4(through_water(colour, ray, ray.z < -1e-4 ? range : 1e4), 1.0);
}
)";

inline constexpr std::string_view terrain_vertex = R"(
uniform vec3 eye;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 sight;
flat out vec3 facing;
void main() {
    sight = position - eye;
    facing = dot(normal, sight) > 0.0 ? -normal : normal;
    vec3 seen = sight * view_axes;
    gl_Position = vec4(seen.xy / lens, seen.z - 0.02, seen.z);
}
)";

inline constexpr std::string_view terrain_fragment = R"(
flat in vec3 facing;
void main() {
    float range = length(sight);
    float height = sight.z - ground_z;
    vec2 level = sight.xy + grid_origin;
    vec2 grid = abs(facing.z) > 0.01 ? level : vec2(abs(facing.x) > 0.5 ? level.y : level.x, height + 0.5);
    // Level ground at the height of the plain looks like it. Hills are greener, and hollows browner.
    vec3 tint = mix(vec3(1.0), height > 0.0 ? vec3(0.86, 1.0, 0.80) : vec3(0.97, 0.88, 0.76), abs(height) / (abs(height) + 2.0));
    tint *= 1.0 + 0.3 * (dot(facing, sun) - sun.z);
    vec3 colour = through_water(ground_colour(sight, range, grid, tint), sight / range, range);
    if (is_hidden_by_plain(sight + vec3(0.0, 0.0, 1e-3))) discard;
    pixel = vec4(colour, 1.0);
    gl_FragDepth = range / (range + 20.0);
}
)";

/// The attributes of a face's corner.
inline constexpr std::string_view face_corner = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tint;
)";

inline constexpr std::string_view face_shadow_vertex = R"(
void main() {
    gl_Position = vec4(shadow_place(position), 0.0, 1.0);
}
)";

inline constexpr std::string_view face_shadow_fragment = R"(
out vec4 pixel;
void main() {
    pixel = vec4(1.0);
}
)";

inline constexpr std::string_view face_vertex = R"(
out vec3 sight;
flat out vec3 paint;
void main() {
    sight = position;
    paint = sqrt(tint * tint * daylight(normal));
    vec3 seen = sight * view_axes;
    gl_Position = vec4(seen.xy / lens, seen.z - 0.02, seen.z);
}
)";

inline constexpr std::string_view face_fragment = R"(
in vec3 sight;
flat in vec3 paint;
out vec4 pixel;
void main() {
    if (is_hidden_by_plain(sight)) discard;
    float range = length(sight);
    pixel = vec4(through_water(mix(paint, haze * 0.965, range / (range + 200.0)), sight / range, range), 1.0);
    gl_FragDepth = range / (range + 20.0);
}
)";

/// The attributes of a capsule, which each instance has.
inline constexpr std::string_view instance = R"(
layout(location = 0) in vec4 from_and_radius;
layout(location = 1) in vec4 to_and_glow;
layout(location = 2) in vec4 tint;
)";

inline constexpr std::string_view shadow_vertex = R"(
out vec2 place;
flat out vec4 shape;  // length, radius, softness, darkness
void main() {
    vec2 a = shadow_place(from_and_radius.xyz);
    vec2 b = shadow_place(to_and_glow.xyz);
    float height = 0.5 * (from_and_radius.z + to_and_glow.z) - ground_z;
    float radius = from_and_radius.w / shadow_area.z;
    float softness = (0.025 + 0.02 * abs(height)) / shadow_area.z + 0.002;
    if (to_and_glow.w < 0.0) radius = softness = 0.5 * softness + 0.001;
    shape = vec4(distance(a, b), radius, softness, min(1.0, 1.5 * radius / softness) * tint.a);

    vec2 along = shape.x > 1e-7 ? (b - a) / shape.x : vec2(1.0, 0.0);
    float margin = to_and_glow.w < 1.0 ? radius + softness : 0.0;
    place = vec2((gl_VertexID & 1) == 0 ? -margin : shape.x + margin, gl_VertexID < 2 ? -margin : margin);
    gl_Position = vec4(a + place.x * along + place.y * vec2(-along.y, along.x), 0.0, 1.0);
}
)";

inline constexpr std::string_view shadow_fragment = R"(
in vec2 place;
flat in vec4 shape;
out vec4 pixel;
void main() {
    float away = length(vec2(place.x - clamp(place.x, 0.0, shape.x), place.y));
    pixel = vec4(shape.w * (1.0 - smoothstep(shape.y - shape.z, shape.y + shape.z, away)));
}
)";

/// Covers the capsule with a box, as a strip of 14 vertices.
inline constexpr std::string_view capsule_vertex = R"(
out vec3 sight;
flat out vec4 start;  // and radius
flat out vec4 run;    // and glow
flat out vec4 paint;
void main() {
    vec3 a = from_and_radius.xyz;
    vec3 b = to_and_glow.xyz;
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    float radius = max(from_and_radius.w, 0.6 * pixel_angle * min(length(a), length(b)));
    start = vec4(a, radius);
    run = vec4(b - a, max(to_and_glow.w, 0.0));
    paint = vec4(tint.rgb, tint.a * sqrt(from_and_radius.w / radius));

    const int strip[14] = int[](6, 7, 2, 3, 1, 7, 5, 6, 4, 2, 0, 1, 4, 5);
    int corner = strip[gl_VertexID];
    vec3 side = vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0 - 1.0;
    vec3 x = dot(run.xyz, run.xyz) > 1e-10 ? normalize(run.xyz) : vec3(1.0, 0.0, 0.0);
    vec3 y = normalize(cross(x, abs(x.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    vec3 end = side.x < 0.0 ? a : b;
    sight = end + (radius + pixel_angle * length(end)) * (mat3(x, y, cross(x, y)) * side);
    vec3 seen = sight * view_axes;
    gl_Position = vec4(seen.xy / lens, seen.z - 0.02, seen.z);
}
)";

/// Runs twice: for the pixels that a capsule covers wholly, and then, blended, for its edges and for glass.
inline constexpr std::string_view capsule_fragment = R"(
uniform bool solid_pass;
in vec3 sight;
flat in vec4 start;
flat in vec4 run;
flat in vec4 paint;
out vec4 pixel;

vec3 on_axis(vec3 p) {
    return start.xyz + run.xyz * clamp(dot(p - start.xyz, run.xyz) / max(dot(run.xyz, run.xyz), 1e-12), 0.0, 1.0);
}

void main() {
    vec3 ray = normalize(sight);
    vec3 a = start.xyz - ray * dot(start.xyz, ray);
    vec3 d = run.xyz - ray * dot(run.xyz, ray);
    float dd = max(dot(d, d), 1e-12);
    float closest = -dot(a, d) / dd;
    float share = clamp(closest, 0.0, 1.0);
    float miss = length(a + share * d);
    float range = dot(start.xyz + share * run.xyz, ray);
    float opacity = paint.a * clamp((start.w - miss) / (pixel_angle * range) + 0.5, 0.0, 1.0);
    if (range <= 0.0 || opacity <= 0.0 || (opacity > 0.999) != solid_pass) discard;

    // The ray enters through one of the spheres along the axis: find which, and then where.
    float radius = max(start.w, miss);
    vec3 off_line = a + closest * d;
    float half_chord = sqrt(max(radius * radius - dot(off_line, off_line), 0.0));
    float lean = dot(run.xyz, ray) * inversesqrt(dd * max(dot(run.xyz, run.xyz), 1e-12));
    share = clamp(closest - half_chord * lean, 0.0, 1.0);
    vec3 off_centre = a + share * d;
    range = dot(start.xyz + share * run.xyz, ray) - sqrt(max(radius * radius - dot(off_centre, off_centre), 0.0));
    vec3 p = ray * range;
    if (is_hidden_by_plain(p)) discard;
    vec3 normal = normalize(p - on_axis(p));

    vec3 albedo = paint.rgb * paint.rgb;
    float shine = max(dot(normal, normalize(sun - ray)), 0.0);
    for (int i = 0; i < 5; ++i) shine *= shine;
    float rim = 1.0 + dot(normal, ray);
    vec3 lit = albedo * daylight(normal) + 0.2 * shine + 0.07 * rim * rim * rim;
    vec3 colour = sqrt(mix(lit, albedo, run.w));
    // Water tints a creature less than it would in truth, so that a swimmer is easy to see.
    pixel = vec4(mix(colour, through_water(colour, ray, range), 0.35), opacity);
    gl_FragDepth = range / (range + 20.0);
}
)";

}  // namespace phasmid::shaders
