// The renderer's GLSL. Every position is relative to the eye, so that precision holds far from the origin.
//
// Shapes are traced in the fragment shader, which gives exact outlines and their coverage of each pixel. So edges
// are smooth without multisampling, which a software rasteriser cannot afford.
#pragma once

#include <string_view>

namespace phasmid::shaders {

/// PLAIN and WET are defined before it, as 0 or 1. A software rasteriser pays for both sides of a branch.
inline constexpr std::string_view common = R"(
uniform mat3 view_axes;      // right, up, forward
uniform vec2 lens;           // tangents of the half angles of view
uniform float pixel_angle;
uniform float ground_z;
uniform float water_z;       // far below the ground if there is no water
uniform vec2 grid_origin;
uniform vec4 relief_area;    // least and greatest x and y of where terrain takes the place of the plain
uniform vec3 shadow_area;    // centre and half width of what the shadow texture covers
uniform float time;

const vec3 sun = normalize(vec3(-0.52, -0.62, 0.58));
const float noise_size = 20.0;  // of the ground that the noise texture covers
#if PLAIN
const vec3 haze = vec3(0.87, 0.905, 0.925);
const float haze_range = 90.0;
#else
const vec3 haze = vec3(0.97, 0.90, 0.78);
const float haze_range = 150.0;
#endif

vec4 projected(vec3 p) {
    vec3 seen = p * view_axes;
    return vec4(seen.xy / lens, seen.z - 0.02, seen.z);
}

// Smooth waves from 0 to 1, with a period of 1.
vec2 ridges(vec2 p) {
    return smoothstep(0.0, 0.5, abs(fract(p) - 0.5));
}

// Where the sun's ray through a point meets the plain, in the shadow texture's -1 to 1.
vec2 shadow_place(vec3 p) {
    return (p.xy - sun.xy / sun.z * (p.z - ground_z) - shadow_area.xy) / shadow_area.z;
}

// The light on a surface that faces this way, from the sky, the ground and the sun.
vec3 daylight(vec3 normal) {
    vec3 ambient = mix(vec3(0.30, 0.28, 0.20), vec3(0.46, 0.52, 0.64), 0.5 + 0.5 * normal.z);
    return ambient + vec3(0.92, 0.78, 0.56) * max(dot(normal, sun), 0.0);
}

bool is_hidden_by_plain(vec3 p) {
    if (p.z >= ground_z || ground_z >= 0.0) return false;
    vec2 crossing = p.xy * (ground_z / p.z);
    return any(lessThan(crossing, relief_area.xy)) || any(greaterThan(crossing, relief_area.zw));
}

vec3 through_water(vec3 colour, vec3 ray, float range) {
#if WET
    float end_z = ray.z * range;
    if (water_z <= min(0.0, end_z)) return colour;
    float wet = range * clamp((water_z - min(0.0, end_z)) / max(abs(end_z), 1e-6), 0.0, 1.0);
    vec3 deep = mix(vec3(0.05, 0.33, 0.47), vec3(0.24, 0.68, 0.78), smoothstep(-0.7, 0.5, ray.z));
    // Under the surface, shafts of light slant down from it.
    vec2 shafts = ridges(vec2(5.3, 8.1) * (ray.x - 0.6 * ray.y + 0.35 * ray.z) + vec2(0.05, -0.08) * time);
    deep += (water_z > 0.0 ? 0.11 : 0.0) * shafts.x * shafts.y * smoothstep(-0.45, 0.2, ray.z);
    float murk = water_z > 0.0 ? 0.03 : 0.3;
    colour = mix(deep, colour * vec3(0.84, 0.97, 1.0), 1.0 / (1.0 + murk * wet + 0.0008 * wet * wet));
    if (water_z >= max(0.0, end_z)) return colour;

    // The ray crosses the surface, which has ripples and mirrors the sky at a glancing angle.
    float to_surface = water_z / ray.z;
    vec2 p = ray.xy * to_surface + grid_origin;
    vec2 wave = ridges(vec2(0.4 * p.x + 0.2 * p.y, 0.5 * p.y - 0.1 * p.x) + 0.3 * ridges(0.15 * p.yx) + vec2(0.2, -0.15) * time);
    float ripple = wave.x * wave.y / (1.0 + 0.001 * to_surface * to_surface);
    float glancing = 1.0 - abs(ray.z);
    glancing *= glancing;
    glancing *= glancing;
    vec3 sheen = water_z > 0.0 ? deep : mix(vec3(0.30, 0.66, 0.82), haze, glancing * glancing * glancing);
    float foam = water_z < 0.0 ? 0.3 * max(0.0, 1.0 - 22.0 * (water_z - end_z)) : 0.0;
    return mix(colour, sheen, 0.25 + 0.7 * glancing * glancing) + 0.09 * ripple * ripple + foam;
#else
    return colour;
#endif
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
    paint = sqrt(tint * tint * daylight(dot(normal, sight) > 0.0 ? -normal : normal));
    gl_Position = projected(sight);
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
layout(location = 3) in vec4 marks_and_end_radius;
layout(location = 4) in vec4 side_and_rings;
)";

inline constexpr std::string_view shadow_vertex = R"(
out vec2 place;
flat out vec4 shape;  // length, radius, softness, darkness
flat out float end_radius;
void main() {
    vec2 a = shadow_place(from_and_radius.xyz);
    vec2 b = shadow_place(to_and_glow.xyz);
    float height = 0.5 * (from_and_radius.z + to_and_glow.z) - ground_z;
    float radius = from_and_radius.w / shadow_area.z;
    float softness = (0.025 + 0.02 * abs(height)) / shadow_area.z + 0.002;
    if (to_and_glow.w < 0.0) radius = softness = 0.5 * softness + 0.001;
    end_radius = radius * marks_and_end_radius.w / from_and_radius.w;
    shape = vec4(distance(a, b), radius, softness, min(1.0, 0.75 * (radius + end_radius) / softness) * tint.a);

    vec2 along = shape.x > 1e-7 ? (b - a) / shape.x : vec2(1.0, 0.0);
    float margin = to_and_glow.w < 1.0 ? max(radius, end_radius) + softness : 0.0;
    place = vec2((gl_VertexID & 1) == 0 ? -margin : shape.x + margin, gl_VertexID < 2 ? -margin : margin);
    gl_Position = vec4(a + place.x * along + place.y * vec2(-along.y, along.x), 0.0, 1.0);
}
)";

inline constexpr std::string_view shadow_fragment = R"(
in vec2 place;
flat in vec4 shape;
flat in float end_radius;
out vec4 pixel;
void main() {
    float along = clamp(place.x, 0.0, shape.x);
    float radius = mix(shape.y, end_radius, along / (shape.x + 1e-7));
    pixel = vec4(shape.w * (1.0 - smoothstep(radius - shape.z, radius + shape.z, length(place - vec2(along, 0.0)))));
}
)";

/// Covers the capsule with a box, as a strip of 14 vertices.
inline constexpr std::string_view capsule_vertex = R"(
out vec3 sight;
flat out vec4 start;  // and radius
flat out vec4 run;    // and glow
flat out vec4 paint;
flat out vec4 marks;  // and by how much the radius grows
flat out vec4 weave;  // side and rings
void main() {
    vec3 a = from_and_radius.xyz;
    vec3 b = to_and_glow.xyz;
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    vec2 given = vec2(from_and_radius.w, marks_and_end_radius.w);
    vec2 radii = max(given, 0.6 * pixel_angle * min(length(a), length(b)));
    start = vec4(a, radii.x);
    run = vec4(b - a, max(to_and_glow.w, 0.0));
    paint = vec4(tint.rgb, tint.a * sqrt(max(given.x, given.y) / max(radii.x, radii.y)));
    marks = vec4(marks_and_end_radius.rgb, radii.y - radii.x);
    weave = side_and_rings;

    const int strip[14] = int[](6, 7, 2, 3, 1, 7, 5, 6, 4, 2, 0, 1, 4, 5);
    int corner = strip[gl_VertexID];
    vec3 side = vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0 - 1.0;
    vec3 x = dot(run.xyz, run.xyz) > 1e-10 ? normalize(run.xyz) : vec3(1.0, 0.0, 0.0);
    vec3 y = normalize(cross(x, abs(x.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    vec3 end = side.x < 0.0 ? a : b;
    // The box tapers too, on a line that clears both balls.
    float slope = (radii.y - radii.x) / max(length(run.xyz), 1e-6);
    float radius = side.x < 0.0 ? radii.x : radii.y;
    float width = abs(slope) < 0.5 ? radius * (1.0 + side.x * slope + slope * slope) : max(radii.x, radii.y);
    vec3 size = vec3(abs(slope) < 0.5 ? radius : width, width, width) + pixel_angle * length(end);
    sight = end + mat3(x, y, cross(x, y)) * (side * size);
    gl_Position = projected(sight);
}
)";

/// Runs twice: for the pixels that a capsule covers wholly, and then, blended, for its edges and for glass.
inline constexpr std::string_view capsule_fragment = R"(
uniform bool solid_pass;
in vec3 sight;
flat in vec4 start;
flat in vec4 run;
flat in vec4 paint;
flat in vec4 marks;
flat in vec4 weave;
out vec4 pixel;

// A marked skin is paler underneath. The marks fade towards the ends, where sticks join.
vec3 skin(vec3 normal, float along, float to_end, float blur, float radius) {
    float row = dot(normal, weave.xyz) + 0.5;
    vec2 off = abs(fract(vec2(along * weave.w + 0.5 * floor(row) + 0.5, row)) - 0.5) * 2.0;
    float edge = 0.05 + blur * (2.0 * weave.w + length(weave.xyz) / radius);
    vec3 colour = mix(marks.rgb, paint.rgb, smoothstep(-edge, edge, length(off) - min(0.44 + 0.1 * length(weave.xyz), 7.0 * to_end - 0.3)));
    return mix(colour, vec3(1.0, 0.95, 0.82), marks.rgb == paint.rgb ? 0.0 : 0.6 * smoothstep(0.0, 0.8, -normal.z));
}

void main() {
    vec3 ray = normalize(sight);
    vec3 a = start.xyz - ray * dot(start.xyz, ray);
    vec3 d = run.xyz - ray * dot(run.xyz, ray);
    float dd = max(dot(d, d), 1e-12);
    float closest = -dot(a, d) / dd;
    vec3 off_line = a + closest * d;
    float off = dot(off_line, off_line);
    // Of the spheres along the axis, this one reaches nearest to the ray.
    float share = clamp(closest + marks.w * sqrt(off / max(dd * (dd - marks.w * marks.w), 1e-14)), 0.0, 1.0);
    if (dd <= marks.w * marks.w) share = step(0.0, marks.w);
    float miss = length(a + share * d);
    float range = dot(start.xyz + share * run.xyz, ray);
    float radius = start.w + share * marks.w;
    float opacity = paint.a * clamp((radius - miss) / (pixel_angle * range) + 0.5, 0.0, 1.0);
    if (range <= 0.0 || opacity <= 0.0 || (opacity > 0.999) != solid_pass) discard;

    // The ray enters through one of them, all taken to be of that size: find which, and then where.
    radius = max(radius, miss);
    float per_length = inversesqrt(max(dot(run.xyz, run.xyz), 1e-12));
    float lean = dot(run.xyz, ray) * inversesqrt(dd) * per_length;
    share = clamp(closest - sqrt(max(radius * radius - off, 0.0)) * lean, 0.0, 1.0);
    vec3 off_centre = a + share * d;
    range = dot(start.xyz + share * run.xyz, ray) - sqrt(max(radius * radius - dot(off_centre, off_centre), 0.0));
    vec3 p = ray * range;
    if (is_hidden_by_plain(p)) discard;
    float along = dot(p - start.xyz, run.xyz) * per_length;
    share = clamp((along + radius * marks.w * per_length) * per_length, 0.0, 1.0);
    vec3 normal = normalize(p - start.xyz - share * run.xyz);

    vec3 albedo = skin(normal, along, min(along, 1.0 / per_length - along), pixel_angle * range, radius);
    albedo *= albedo;
    float shine = max(dot(normal, normalize(sun - ray)), 0.0);
    for (int i = 0; i < 5; ++i) shine *= shine;
    float rim = 1.0 + dot(normal, ray);
    vec3 lit = albedo * (daylight(normal) + 0.2 * (1.0 - rim)) + 0.16 * shine + 0.07 * rim * rim * rim;
    vec3 colour = mix(sqrt(mix(lit, albedo, run.w)), haze, (1.0 - run.w) * range / (range + 500.0 + 40.0 * abs(ground_z)));
    // Water tints a creature less than it would in truth, so that a swimmer is easy to see.
    pixel = vec4(mix(colour, through_water(colour, ray, range), 0.35), opacity);
    gl_FragDepth = range / (range + 20.0);
}
)";

}  // namespace phasmid::shaders
