#include "physics/terrain.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace phasmid {
namespace {

/// A step lower than this, in m, is no wall.
constexpr double lowest_wall = 1e-4;

/// How far around a point `clearance` looks.
constexpr double clearance_reach = 0.02;

int whole_part(double value) {
    // A body that has blown up may be anywhere, or nowhere.
    if (!(std::abs(value) < 1e9)) return -1;
    const auto towards_zero = static_cast<int>(value);
    return towards_zero - (value < towards_zero ? 1 : 0);
}

int wrapped(int index, int count) {
    return (index % count + count) % count;
}

/// When a value that changes at this rate next passes a whole number.
double time_to_whole(double value, double rate) {
    if (rate == 0) return 1e30;
    return ((rate > 0 ? std::floor(value) + 1 : std::ceil(value) - 1) - value) / rate;
}

}  // namespace

void Terrain::Surfaces::add(const Surface& surface) {
    Surface* const end = items.data() + count;
    Surface* slot =
        std::find_if(items.data(), end, [&](const Surface& s) { return glm::dot(s.normal, surface.normal) > 0.99999; });
    if (slot == end && count < std::ssize(items)) {
        items[count++] = surface;
        return;
    }
    if (slot == end) slot = std::ranges::max_element(items, {}, &Surface::distance);
    if (surface.distance < slot->distance) *slot = surface;
}

Terrain::Surface Terrain::Facet::surface(const Vec3& point) const {
    const double up = 1 / std::sqrt(1 + slope_x * slope_x + slope_y * slope_y);
    return {Vec3{-slope_x, -slope_y, 1} * up, (point.z - height(point.x, point.y)) * up};
}

Terrain::Terrain(Landscape landscape) : landscape_(std::move(landscape)), half_size_(landscape_.size / 2) {
    if (has_relief()) {
        // A height field's values are at the corners of its cells.
        const int spare = (landscape_.relief == Relief::heightfield ? 1 : 0) - (landscape_.has_ring ? 2 : 0);
        columns_ = std::max(1, landscape_.map->columns - spare);
        rows_ = std::max(1, landscape_.map->rows - spare);
    }
    cell_ = {landscape_.size / columns_, landscape_.size / rows_};
    per_metre_ = {1 / cell_[0], 1 / cell_[1]};
    if (!has_relief()) return;
    const glm::dvec2 slopes = landscape_.map->greatest_step / glm::dvec2{cell_[0], cell_[1]};
    least_upness_ = 1 / std::sqrt(1 + glm::dot(slopes, slopes));
}

HeightMap::Cell Terrain::cell_at(int column, int row) const {
    const HeightMap& map = *landscape_.map;
    column = landscape_.has_ring ? column - 1 : std::min(column, map.columns - 1);
    row = landscape_.has_ring ? row - 1 : std::min(row, map.rows - 1);
    if (column < 0 || column >= map.columns || row < 0 || row >= map.rows) return {};
    if (landscape_.rows_ascend) return map.at(column, row);
    const auto [height, rise_x, rise_y] = map.at(column, map.rows - 1 - row);
    return {height, rise_x, -rise_y};
}

[[gnu::noinline]] std::array<double, 4> Terrain::corner_heights(int column, int row) const {
    if (!has_relief()) return {};
    if (column < 0 || column >= columns_ || row < 0 || row >= rows_) {
        if (landscape_.border != Border::wrap) return {};
        column = wrapped(column, columns_);
        row = wrapped(row, rows_);
    }
    if (landscape_.relief == Relief::blocks) {
        const auto [height, x, y] = cell_at(column, row);
        return {height - (x + y) / 2, height + (x - y) / 2, height + (x + y) / 2, height - (x - y) / 2};
    }
    return {cell_at(column, row).height, cell_at(column + 1, row).height, cell_at(column + 1, row + 1).height,
            cell_at(column, row + 1).height};
}

Quad Terrain::corners(int column, int row) const {
    const auto [a, b, c, d] = corner_heights(column, row);
    const double x = column * cell_[0] - half_size_;
    const double y = row * cell_[1] - half_size_;
    return {Vec3{x, y, a}, Vec3{x + cell_[0], y, b}, Vec3{x + cell_[0], y + cell_[1], c}, Vec3{x, y + cell_[1], d}};
}

std::array<Quad, 3> Terrain::faces(int column, int row) const {
    const Quad here = corners(column, row);
    const Quad east = corners(column + 1, row);
    const Quad north = corners(column, row + 1);
    return {here, {here[1], east[0], east[3], here[2]}, {here[3], here[2], north[1], north[0]}};
}

bool Terrain::is_inner(int column, int row) const {
    const int ring = landscape_.has_ring ? 1 : 0;
    return landscape_.relief == Relief::heightfield && column >= ring && row >= ring &&
           column + 1 < landscape_.map->columns + ring && row + 1 < landscape_.map->rows + ring;
}

Terrain::Facet Terrain::facet_of(int column, int row, double x, double y) const {
    std::array<double, 4> heights{};
    if (is_inner(column, row)) {
        const HeightMap& map = *landscape_.map;
        const int ring = landscape_.has_ring ? 1 : 0;
        const HeightMap::Cell* near =
            &map.at(column - ring, landscape_.rows_ascend ? row - ring : map.rows - 1 - row + ring);
        const HeightMap::Cell* far = near + (landscape_.rows_ascend ? map.columns : -map.columns);
        heights = {near[0].height, near[1].height, far[1].height, far[0].height};
    } else {
        heights = corner_heights(column, row);
    }
    const double west = column * cell_[0] - half_size_;
    const double south = row * cell_[1] - half_size_;
    const bool lower = is_lower(x - west, y - south);
    // The triangle's corner that is not on the diagonal. An index needs no guessing, as a branch would.
    const double third = heights[lower ? 1 : 3];
    const std::array rises{heights[2] - third, third - heights[0]};
    return {column,
            row,
            west,
            south,
            heights[0],
            rises[lower ? 1 : 0] * per_metre_[0],
            rises[lower ? 0 : 1] * per_metre_[1],
            lower};
}

Terrain::Facet Terrain::facet_at(double x, double y) const {
    return facet_of(whole_part((x + half_size_) * per_metre_[0]), whole_part((y + half_size_) * per_metre_[1]), x, y);
}

[[gnu::flatten]] double Terrain::height(double x, double y) const {
    return has_relief() ? facet_at(x, y).height(x, y) : 0;
}

/// The facet below the point, unless it has been pressed into a wall: then the one that it came from, which is the
/// shortest way out.
Terrain::Facet Terrain::footing(const Vec3& point) const {
    const Facet below = facet_at(point.x, point.y);
    Facet best = below;
    double shortest = below.height(point.x, point.y) - point.z;
    if (shortest <= 0 || (is_inner(below.column - 1, below.row - 1) && is_inner(below.column + 1, below.row + 1)))
        return best;
    const std::array to_x{point.x - below.x, 0.0, below.x + cell_[0] - point.x};
    const std::array to_y{point.y - below.y, 0.0, below.y + cell_[1] - point.y};
    for (int i = 0; i < 9; ++i) {
        const double sideways = to_x[i % 3] + to_y[i / 3];
        if (i == 4 || sideways >= shortest) continue;
        const int dx = i % 3 - 1;
        const int dy = i / 3 - 1;
        const double x = point.x + dx * to_x[i % 3];
        const double y = point.y + dy * to_y[i / 3];
        const Facet beside = facet_of(below.column + dx, below.row + dy, x, y);
        const double way = sideways + std::max(0.0, beside.height(x, y) - point.z);
        if (way >= shortest || below.height(x, y) - beside.height(x, y) < lowest_wall) continue;
        shortest = way;
        best = beside;
    }
    return best;
}

/// Looks one way along one axis for the far side of a crease in or beside the home cell, and for the first wall.
void Terrain::look_along(Surfaces& surfaces, const Facet& home, const Vec3& point, double reach, int axis,
                         int sign) const {
    const Vec3 inside{std::clamp(point.x, home.x, home.x + cell_[0]), std::clamp(point.y, home.y, home.y + cell_[1]),
                      0};
    const auto facet_ahead = [&](int cells, const Vec3& at) {
        return facet_of(home.column + (axis == 0 ? cells * sign : 0), home.row + (axis == 1 ? cells * sign : 0), at.x,
                        at.y);
    };
    Vec3 probe = inside;
    probe[axis] += sign * reach;
    const auto add_if_rising = [&](const Facet& facet) {
        if (facet.height(probe.x, probe.y) <= home.height(probe.x, probe.y) + 1e-9) return;
        if (const Surface surface = facet.surface(point); surface.distance < reach) surfaces.add(surface);
    };

    Vec3 edge = inside;
    edge[axis] = (axis == 0 ? home.x : home.y) + (sign > 0 ? cell_[axis] : 0);
    if (sign * (edge[axis] - point[axis]) >= reach) {
        if (is_lower(probe.x - home.x, probe.y - home.y) != home.is_lower) add_if_rising(facet_ahead(0, probe));
        return;
    }
    for (int passed = 0; passed <= max_map_side && sign * (edge[axis] - point[axis]) < reach; ++passed) {
        const Facet beyond = facet_ahead(passed + 1, edge);
        const double top = beyond.height(edge.x, edge.y);
        const bool is_seamless = passed == 0 && is_inner(home.column, home.row) && is_inner(beyond.column, beyond.row);
        const double step = is_seamless ? 0 : top - facet_ahead(passed, edge).height(edge.x, edge.y);
        if (step > lowest_wall && top > point.z) {
            Vec3 normal{0};
            normal[axis] = -sign;
            return surfaces.add({normal, sign * (edge[axis] - point[axis])});
        }
        if (passed == 0 && step > -lowest_wall) add_if_rising(beyond);
        edge[axis] += sign * cell_[axis];
    }
}

double Terrain::leeway_over(const Facet& home, const Vec3& point) const {
    const double above = point.z - home.height(point.x, point.y);
    const double to_side =
        std::min({point.x - home.x, home.x + cell_[0] - point.x, point.y - home.y, home.y + cell_[1] - point.y});
    if (to_side < 0) return 0;  // It has been pressed into a wall.
    double near_by = above * least_upness_;
    if (landscape_.relief == Relief::blocks) {
        near_by = std::min(home.surface(point).distance, to_side);
    } else if (!landscape_.has_ring) {
        // There may be a wall where the square ends.
        const double size = landscape_.size;
        for (const double along : {point.x, point.y})
            near_by = std::min(near_by, half_size_ - std::abs(along - size * whole_part(along * (1 / size) + 0.5)));
    }
    return std::max(near_by, point.z - landscape_.map->highest);
}

[[gnu::flatten]] Terrain::Surfaces Terrain::near(const Vec3& point, double reach) const {
    Surfaces surfaces{.leeway = point.z};
    if (has_relief()) {
        const Facet home = footing(point);
        surfaces.leeway = leeway_over(home, point);
        if (!(surfaces.leeway > reach)) {
            if (const Surface floor = home.surface(point); floor.distance < reach) surfaces.add(floor);
#pragma GCC unroll 4
            for (int side = 0; side < 4; ++side) look_along(surfaces, home, point, reach, side / 2, 2 * (side % 2) - 1);
        }
    } else if (point.z < reach) {
        surfaces.add({.distance = point.z});
    }
    for (int axis = 0; landscape_.border == Border::fence && axis < 2; ++axis) {
        Vec3 normal{0};
        normal[axis] = point[axis] > 0 ? -1 : 1;
        const double distance = half_size_ - std::abs(point[axis]);
        if (distance < reach) surfaces.add({normal, distance});
        surfaces.leeway = std::min(surfaces.leeway, distance);
    }
    return surfaces;
}

double Terrain::clearance(const Vec3& point) const {
    if (is_open_plain()) return point.z;
    const Surfaces surfaces = near(point, clearance_reach);
    if (surfaces.count == 0) return point.z - height(point.x, point.y);
    return std::ranges::min(std::span{surfaces.items}.first(surfaces.count), {}, &Surface::distance).distance;
}

double Terrain::cast_ray(const Vec3& origin, const Vec3& unit_direction, double range) const {
    for (int axis = 0; landscape_.border == Border::fence && axis < 2; ++axis) {
        if (unit_direction[axis] == 0) continue;
        const double fence = std::copysign(half_size_, unit_direction[axis]);
        range = std::clamp((fence - origin[axis]) / unit_direction[axis], 0.0, range);
    }
    if (has_relief()) return cast_on_relief(origin, unit_direction, range);
    return unit_direction.z < 0 ? std::min(range, origin.z / -unit_direction.z) : range;
}

/// Goes from one triangle to the next. Over each, the ray's height above the ground changes evenly.
double Terrain::cast_on_relief(const Vec3& origin, const Vec3& direction, double range) const {
    const double du = direction.x / cell_[0];
    const double dv = direction.y / cell_[1];
    for (double from = 0; from < range;) {
        const Vec3 start = origin + from * direction;
        const double u = (start.x + half_size_) / cell_[0];
        const double v = (start.y + half_size_) / cell_[1];
        const double length =
            std::min({time_to_whole(u, du), time_to_whole(v, dv), time_to_whole(u - v, du - dv), range - from});
        const Vec3 end = start + length * direction;
        const Facet facet = facet_at((start.x + end.x) / 2, (start.y + end.y) / 2);
        const double above = start.z - facet.height(start.x, start.y);
        const double above_end = end.z - facet.height(end.x, end.y);
        if (!(above > 0)) return from;
        if (above_end < 0) return from + length * above / (above - above_end);
        from += length + 1e-6;
    }
    return range;
}

}  // namespace phasmid
