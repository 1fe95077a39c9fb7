// A terrain's heights, in the syntax of Framsticks' maps.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace phasmid {

inline constexpr int max_map_side = 1000;

struct HeightMap {
    struct Cell {
        double height = 0;  ///< At its middle.
        double rise_x = 0;  ///< From one side of a ramp to the other.
        double rise_y = 0;
    };

    std::string text;  ///< As it was written.
    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells;   ///< Row by row as written, with x growing along each.
    bool is_unseeded = false;  ///< It is random, and its text gives no seed.

    // These two take the level ground around the map into account.
    double highest = 0;
    double greatest_step = 0;  ///< Between the middles of two cells that are side by side.

    [[nodiscard]] const Cell& at(int column, int row) const { return cells[row * columns + column]; }
};

/// Reads `m 2 2 5678` (digits, with 5 at ground level, and the ramps `-` and `|`), `M 2 2 0 0.5 1 1.5` (heights) or
/// `r 5 5 7` (random, with an optional seed). The letter may carry a scaling, as in `r*0.1-2`. An empty text is level.
[[nodiscard]] Result<HeightMap> parse_height_map(std::string_view text, std::int64_t default_seed = 0);

}  // namespace phasmid
