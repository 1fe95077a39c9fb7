// A Pareto front or a map of elites laid out in two dimensions, for a report or the studio.
#pragma once

#include <string>
#include <vector>

#include "engine/report/scale.h"
#include "engine/store/archive.h"

namespace phasmid {

struct FrontPoint {
    double x = 0;  ///< The first objective.
    double y = 0;
    std::size_t entry = 0;
};

/// With objective `other` as y, from the highest x down.
[[nodiscard]] std::vector<FrontPoint> front_points(const Archive& front, std::size_t other);

/// Widens the scales to hold those points.
void include_front(const Archive& front, std::size_t other, Scale& x, Scale& y);

struct MapSide {
    std::string title;
    Scale scale{-0.5, 0.5};
    int cells = 1;

    /// Where the cell begins.
    [[nodiscard]] double edge(int cell) const;
};

struct MapTile {
    int column = 0;
    int row = 0;
    std::size_t entry = 0;
};

/// A map of one axis has one row. Of more than two, each tile has the best of all the cells behind it.
struct MapView {
    MapSide x;
    MapSide y;
    std::vector<MapTile> tiles;
    Scale fitness;     ///< Of the tiles.
    double cells = 1;  ///< Over all axes.
};

[[nodiscard]] MapView view_map(const Archive& archive);

}  // namespace phasmid
