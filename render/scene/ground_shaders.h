// The GLSL of the ground and the sky. With PLAIN the ground is a grid, and otherwise grass, sand and rock.
#pragma once

#include <string_view>

namespace phasmid::shaders {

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
uniform sampler2D noise;
in vec3 sight;
out vec4 pixel;

float shade_at(vec3 p) {
    return textureLod(shadows, 0.5 * shadow_place(p) + 0.5, 0.0).r;
}

vec3 in_haze(vec3 colour, float range) {
    return mix(colour, haze * 0.965, range / (range + haze_range + 8.0 * abs(ground_z)));
}

#if PLAIN
// The share of a pixel, `blur` wide, that lines of this width and spacing cover.
float lines(vec2 p, vec2 blur, float spacing, float width) {
    vec2 away = abs(fract(p / spacing + 0.5) - 0.5) * spacing;
    vec2 drawn = max(vec2(width), blur);
    vec2 cover = clamp((0.5 * drawn - away) / blur + 0.5, 0.0, 1.0) * width / drawn;
    cover *= clamp(2.0 - 5.0 * blur / spacing, 0.0, 1.0);
    return max(cover.x, cover.y);
}

vec3 grid_colour(vec3 p, vec2 grid) {
    vec2 blur = fwidth(grid) + 1e-5;
    vec3 colour = vec3(0.775, 0.785, 0.745);
    colour *= 1.0 - 0.17 * lines(grid, blur, 1.0, 0.022) - 0.16 * lines(grid, blur, 10.0, 0.06);
    return colour * (1.0 - vec3(0.40, 0.37, 0.30) * shade_at(p));
}
#else
// `grain` is the noise at this place: in patches, and then in tufts.
vec3 land_colour(vec3 p, float range, vec2 grid, vec2 grain, float steepness) {
    float blur = range * range * pixel_angle / (abs(p.z) + 0.05);
    vec2 wide = ridges(vec2(grid.x + 0.5 * grid.y, grid.y - 0.25 * grid.x) / 40.0);
    float tufts = (grain.y - 0.5) / (1.0 + 5.0 * blur);
    float dryness = 0.5 + (grain.x - 0.5 + 0.4 * (wide.x + wide.y - 1.0)) / (1.0 + 0.15 * blur) + 0.3 * tufts;
    vec3 colour = mix(vec3(0.43, 0.60, 0.27), vec3(0.72, 0.72, 0.36), smoothstep(0.15, 0.8, dryness));
    colour = mix(colour, vec3(0.82, 0.71, 0.48), smoothstep(0.78, 0.92, dryness));
    colour = mix(colour, vec3(0.66, 0.57, 0.47), smoothstep(0.22, 0.4, steepness + 0.2 * tufts));
    float shade = shade_at(p);
#if WET
    float depth = water_z - p.z;
    colour = mix(colour, vec3(0.86, 0.78, 0.57) + 0.2 * (dryness - 0.5), smoothstep(-0.09, -0.03, depth + 0.1 * tufts));
    // The surface gathers the sun into a net of light on the bed.
    vec2 net = ridges(0.55 * grid + 0.35 * ridges(0.3 * grid.yx + 0.07 * time) + 2.0 * grain.x) - 0.5;
    float gleam = max(0.0, 1.0 - 7.0 * abs(net.x + net.y));
    colour += 0.13 * gleam * gleam * (1.0 - shade) * clamp(3.0 * depth, 0.0, 1.0) / (1.0 + 4.0 * blur);
#endif
    return colour * (1.0 + 0.2 * tufts) * (1.0 - vec3(0.47, 0.39, 0.20) * shade);
}
#endif
)";

inline constexpr std::string_view backdrop_fragment = R"(
void main() {
    vec3 ray = normalize(sight);
    float range = -abs(ground_z) / min(ray.z, -1e-4);
    vec3 p = ray * range;
    vec2 grid = p.xy + grid_origin;
    float rise = ray.z / (abs(ray.z) + 0.08);
#if PLAIN
    vec3 land = grid_colour(p, grid);
    vec3 sky = mix(haze, vec3(0.47, 0.66, 0.87), rise);
#else
    // One look at the noise serves the ground, the far hills or the clouds.
    const float hills = 0.04;
    vec2 above = ray.z < hills ? 0.6 * ray.xy : 0.11 * ray.xy / (ray.z + 0.07);
    vec3 grain = textureLod(noise, ray.z < 0.0 ? grid / noise_size : above, 0.0).rgb;
    vec3 land = land_colour(p, range, grid, grain.xy, 0.0);
    vec3 sky = mix(haze, vec3(0.33, 0.58, 0.88), rise);
    sky += vec3(0.16, 0.07, -0.03) * max(dot(ray, sun), 0.0);
    sky = mix(sky, vec3(1.0, 0.96, 0.9), smoothstep(0.55, 0.85, grain.x) * smoothstep(hills, 0.1, ray.z) * 0.8);
    vec2 ranges = clamp((hills * vec2(grain.z, 0.55 * grain.x) - ray.z) / pixel_angle, 0.0, 1.0);
    sky = mix(sky, mix(haze, vec3(0.60, 0.64, 0.76), 0.25 + 14.0 * ray.z), ranges.x);
    sky = mix(sky, mix(haze * 0.95, vec3(0.48, 0.58, 0.54), 0.15 + 28.0 * ray.z), ranges.y);
#endif
    vec3 colour = mix(in_haze(land, range), sky, clamp(ray.z / pixel_angle + 0.5, 0.0, 1.0));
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
    gl_Position = projected(sight);
}
)";

inline constexpr std::string_view terrain_fragment = R"(
flat in vec3 facing;
void main() {
    float range = length(sight);
    float height = sight.z - ground_z;
    vec2 level = sight.xy + grid_origin;
    vec2 grid = abs(facing.z) > 0.01 ? level : vec2(abs(facing.x) > 0.5 ? level.y : level.x, height + 0.5);
#if PLAIN
    // Level ground at the height of the plain looks like it. Hills are greener, and hollows browner.
    vec3 tint = height > 0.0 ? vec3(0.86, 1.0, 0.80) : vec3(0.97, 0.88, 0.76);
    vec3 colour = grid_colour(sight, grid) * mix(vec3(1.0), tint, abs(height) / (abs(height) + 2.0));
#else
    vec3 colour = land_colour(sight, range, grid, textureLod(noise, grid / noise_size, 0.0).rg, 1.0 - facing.z);
#endif
    colour *= 1.0 + vec3(0.42, 0.37, 0.25) * (dot(facing, sun) - sun.z);
    if (is_hidden_by_plain(sight + vec3(0.0, 0.0, 1e-3))) discard;
    pixel = vec4(through_water(in_haze(colour, range), sight / range, range), 1.0);
    gl_FragDepth = range / (range + 20.0);
}
)";

}  // namespace phasmid::shaders
