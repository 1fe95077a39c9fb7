// The ground and the border, as geometry. The world is a square centred on the origin, in an endless plain at z = 0.
//
// The square is a grid of cells. Each has a top of two triangles, and where the tops of two cells differ along their
// common edge there is an upright wall. Only points touch it, so every query takes constant time.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "base/geometry.h"
#include "physics/height_map.h"
#include "physics/settings.h"

namespace phasmid {

/// Anticlockwise as seen from outside. Its two triangles share the first and the third corner, and may have no area.
using Quad = std::array<Vec3, 4>;

/// In a world that repeats: what to add to `point` to get that copy of it which is nearest to `from`.
[[nodiscard]] inline Vec3 lap_towards(const Vec3& from, const Vec3& point, double period) {
    const Vec3 way = from - point;
    if (period == 0 || 2 * std::max(std::abs(way.x), std::abs(way.y)) <= period) return Vec3{0};
    return {period * std::round(way.x / period), period * std::round(way.y / period), 0};
}

class Terrain {
public:
    /// A plane that a point is near.
    struct Surface {
        Vec3 normal{0, 0, 1};
        double distance = 0;  ///< Negative behind it.
    };

    /// The nearest few.
    struct Surfaces {
        static constexpr int most = 4;

        std::array<Surface, most> items;
        int count = 0;
        double leeway = 0;  ///< The point is at least this far from all the ground.

        void add(const Surface& surface);
    };

    explicit Terrain(Landscape landscape);

    /// Nothing but the plain: no relief and no fence.
    [[nodiscard]] bool is_open_plain() const { return !has_relief() && landscape_.border != Border::fence; }
    [[nodiscard]] bool has_relief() const { return landscape_.map != nullptr; }
    [[nodiscard]] const Landscape& landscape() const { return landscape_; }

    [[nodiscard]] double height(double x, double y) const;

    /// Those that the point could meet by moving `reach`, or is already behind.
    [[nodiscard]] Surfaces near(const Vec3& point, double reach) const;

    /// From the nearest surface, if that is close or underfoot; negative inside the ground.
    [[nodiscard]] double clearance(const Vec3& point) const;

    /// How far a ray from above the ground goes before it meets something; `range` if that is no nearer.
    [[nodiscard]] double cast_ray(const Vec3& origin, const Vec3& unit_direction, double range) const;

    // The grid, for drawing. Cells go on beyond the square: level, or as copies if the border wraps around.
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    /// Of its top, from the least x and y.
    [[nodiscard]] Quad corners(int column, int row) const;
    /// The cell's top, and the walls towards greater x and y, which have no area where the next top is as high.
    [[nodiscard]] std::array<Quad, 3> faces(int column, int row) const;

private:
    /// One triangle's plane.
    struct Facet {
        int column = 0;
        int row = 0;
        double x = 0;  ///< A point on it.
        double y = 0;
        double z = 0;
        double slope_x = 0;
        double slope_y = 0;
        bool is_lower = false;  ///< Of its cell's two triangles, the one along the side with the least y.

        [[nodiscard]] double height(double at_x, double at_y) const {
            return z + slope_x * (at_x - x) + slope_y * (at_y - y);
        }
        [[nodiscard]] Surface surface(const Vec3& point) const;
    };

    /// Of the map with its ring, counted from the least x and y. One past the last is the last again.
    [[nodiscard]] HeightMap::Cell cell_at(int column, int row) const;
    [[nodiscard]] std::array<double, 4> corner_heights(int column, int row) const;
    [[nodiscard]] bool is_lower(double across_x, double across_y) const {
        return across_x * cell_[1] >= across_y * cell_[0];
    }
    /// Its corners are all points of a height field's map, so it has no wall towards another such cell.
    [[nodiscard]] bool is_inner(int column, int row) const;
    [[nodiscard]] Facet facet_of(int column, int row, double x, double y) const;
    [[nodiscard]] Facet facet_at(double x, double y) const;
    [[nodiscard]] Facet footing(const Vec3& point) const;
    [[nodiscard]] double leeway_over(const Facet& home, const Vec3& point) const;
    void look_along(Surfaces& surfaces, const Facet& home, const Vec3& point, double reach, int axis, int sign) const;
    [[nodiscard]] double cast_on_relief(const Vec3& origin, const Vec3& direction, double range) const;

    Landscape landscape_;
    int columns_ = 1;
    int rows_ = 1;
    double half_size_;
    std::array<double, 2> cell_{};       ///< Its sides.
    std::array<double, 2> per_metre_{};  ///< Cells.
    double least_upness_ = 1;            ///< No facet of a height field has a normal with less z.
};

}  // namespace phasmid
