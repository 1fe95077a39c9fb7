// Which points are near a place, in a time that does not grow with the number that are far away.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "neuro/outlook.h"

namespace phasmid {

class Neighbourhood {
public:
    Neighbourhood(std::vector<Vec2> points, double range);

    /// The indices of the points nearer than the range, in order. They are good until the next call.
    [[nodiscard]] std::span<const int> around(Vec2 place);

private:
    using Square = std::pair<std::int64_t, std::int64_t>;

    [[nodiscard]] Square square_of(Vec2 place) const;

    std::vector<Vec2> points_;
    double range_;
    std::vector<std::pair<Square, int>> sorted_;
    std::vector<int> found_;
};

}  // namespace phasmid
