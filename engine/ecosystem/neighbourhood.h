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
    /// `period` is as a landscape's. In a world that repeats, the nearest copy of a point counts.
    Neighbourhood(std::vector<Vec2> points, double range, double period = 0);

    /// Leaves the indices of the points nearer than the range in `found`, in order.
    void find_around(Vec2 place, std::vector<int>& found) const;
    [[nodiscard]] bool has_any_around(Vec2 place) const;

    [[nodiscard]] std::span<const Vec2> points() const { return points_; }

private:
    using Square = std::pair<std::int64_t, std::int64_t>;

    [[nodiscard]] Square square_of(Vec2 place) const;
    /// Until `visit` gives true, which it then does too.
    bool visit_around(Vec2 place, const auto& visit) const;

    std::vector<Vec2> points_;
    double range_;
    double period_;
    std::vector<std::pair<Square, int>> sorted_;
};

}  // namespace phasmid
