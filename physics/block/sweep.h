// The broadphase: which of many boxes overlap. It serves for the bodies of a world and for the sticks of a body.
#pragma once

#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "physics/block/simd.h"

namespace phasmid::block {

/// Along the world's axes. It starts empty, and then overlaps nothing.
struct Box {
    static constexpr float far = std::numeric_limits<float>::infinity();

    simd::Float4 low{far, far, far, far};
    simd::Float4 high{-far, -far, -far, -far};

    void include(simd::Float4 point) {
        low = point < low ? point : low;
        high = point > high ? point : high;
    }
    [[nodiscard]] Box grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool is_empty() const { return !(low[0] <= high[0]); }
    [[nodiscard]] bool is_finite() const { return simd::dot(high - low, high - low) < far; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        const simd::Mask4 both = (low <= other.high) & (other.low <= high);
        return (both[0] & both[1] & both[2]) != 0;
    }
};

using IndexPair = std::pair<int, int>;

/// Sort and sweep, along the axis over which the boxes are spread most. It keeps only its memory between calls.
class Sweep {
public:
    /// Each box must be finite or empty. Each pair has its lower index first, but the pairs are in no useful order.
    /// Good until the next call.
    [[nodiscard]] std::span<IndexPair> find_overlaps(std::span<const Box> boxes);

private:
    std::vector<std::pair<float, int>> starts_;  ///< Where each box starts along the axis, and its index.
    std::vector<IndexPair> pairs_;
};

}  // namespace phasmid::block
