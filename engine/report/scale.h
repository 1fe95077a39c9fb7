// Ranges, ticks and colours for charts, on a page or in the studio.
#pragma once

#include <limits>
#include <vector>

namespace phasmid {

struct Scale {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    /// Widens it. A value that is not finite is passed over.
    void include(double value);

    /// Widened to whole ticks, of which there are about this many. It is never empty.
    [[nodiscard]] Scale rounded(int about) const;

    /// The multiples within it of 1, 2 or 5 times a power of ten.
    [[nodiscard]] std::vector<double> ticks(int about) const;

    /// 0 at `low` and 1 at `high`; 1 if they are the same.
    [[nodiscard]] double share(double value) const;
};

/// As 0xRRGGBB, from dark violet at 0 to yellow at 1. It grows lighter all the way, so it also reads in grey.
[[nodiscard]] unsigned heat_colour(double share);

}  // namespace phasmid
