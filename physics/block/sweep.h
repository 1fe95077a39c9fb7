// The broadphase: which of many boxes overlap. It serves for the bodies of a world and for the sticks of a body.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "physics/lanes/vector.h"

namespace phasmid::block {

/// Along the world's axes. It starts empty, and then overlaps nothing.
struct Box {
    static constexpr float far = std::numeric_limits<float>::infinity();

    Float3 low{far, far, far};
    Float3 high{-far, -far, -far};

    void include(const Float3& point) {
        low = {lanes::min(point.x, low.x), lanes::min(point.y, low.y), lanes::min(point.z, low.z)};
        high = {lanes::max(point.x, high.x), lanes::max(point.y, high.y), lanes::max(point.z, high.z)};
    }
    [[nodiscard]] Box grown(float margin) const {
        return {low - Float3{margin, margin, margin}, high + Float3{margin, margin, margin}};
    }
    [[nodiscard]] Box moved(const Float3& way) const { return {low + way, high + way}; }
    /// The point in it that is nearest to this one.
    [[nodiscard]] Float3 nearest(const Float3& point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                std::clamp(point.z, low.z, high.z)};
    }
    [[nodiscard]] bool is_empty() const { return !(low.x <= high.x); }
    [[nodiscard]] bool is_finite() const { return dot(high - low, high - low) < far; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        const auto meet = [&](int axis) { return (low[axis] <= other.high[axis]) + (other.low[axis] <= high[axis]); };
        return meet(0) + meet(1) + meet(2) == 6;  // With no branches to guess.
    }
};

using IndexPair = std::pair<int, int>;

/// Sort and sweep, along the axis over which the boxes are spread most. It keeps only its memory between calls.
class Sweep {
public:
    /// Each box must be finite or empty. Each pair has its lower index first, but the pairs are in no useful order.
    /// Good until the next call.
    [[nodiscard]] std::span<IndexPair> find_overlaps(std::span<const Box> boxes);
    /// The same in a world that repeats in x and y after `period`, unless that is 0.
    [[nodiscard]] std::span<IndexPair> find_overlaps(std::span<const Box> boxes, float period);

private:
    std::vector<std::pair<float, int>> starts_;  ///< Where each box starts along the axis, and its index.
    std::vector<IndexPair> pairs_;
    std::vector<Box> copies_;
    std::vector<int> originals_;  ///< By copy.
};

}  // namespace phasmid::block
