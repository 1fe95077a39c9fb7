#include "physics/block/sweep.h"

#include <algorithm>
#include <array>

namespace phasmid::block {

std::span<IndexPair> Sweep::find_overlaps(std::span<const Box> boxes) {
    Box all;
    for (const Box& box : boxes) {
        if (!box.is_empty()) all.include(box.low);
    }
    const Float3 extent = all.high - all.low;
    const int level = extent[1] > extent[0] ? 1 : 0;
    const int axis = extent[2] > extent[level] ? 2 : level;

    starts_.clear();
    for (int i = 0; i < std::ssize(boxes); ++i) {
        if (!boxes[i].is_empty()) starts_.emplace_back(boxes[i].low[axis], i);
    }
    // So few are quicker to try in all pairs than to sort.
    constexpr std::size_t few = 24;
    const bool is_sorted = starts_.size() > few;
    if (is_sorted) std::ranges::sort(starts_, {}, &std::pair<float, int>::first);

    pairs_.clear();
    for (auto first = starts_.begin(); first != starts_.end(); ++first) {
        const Box box = boxes[first->second];
        const float end = is_sorted ? box.high[axis] : Box::far;
        for (auto second = first + 1; second != starts_.end() && second->first <= end; ++second) {
            if (box.overlaps(boxes[second->second])) pairs_.emplace_back(std::minmax(first->second, second->second));
        }
    }
    return pairs_;
}

std::span<IndexPair> Sweep::find_overlaps(std::span<const Box> boxes, float period) {
    if (period == 0) return find_overlaps(boxes);
    Box all;
    for (const Box& box : boxes) {
        if (box.is_empty()) continue;
        all.include(box.low);
        all.include(box.high);
    }
    // Of two boxes that meet across the border, one goes to the other by one of these ways.
    const auto laps =
        std::to_array<Float3>({{}, {period, 0, 0}, {0, period, 0}, {period, period, 0}, {period, -period, 0}});
    copies_.clear();
    originals_.clear();
    for (const Float3& lap : laps) {
        for (int i = 0; i < std::ssize(boxes); ++i) {
            if (!boxes[i].moved(lap).overlaps(all)) continue;
            copies_.push_back(boxes[i].moved(lap));
            originals_.push_back(i);
        }
    }
    for (IndexPair& pair : find_overlaps(copies_)) pair = std::minmax(originals_[pair.first], originals_[pair.second]);
    std::erase_if(pairs_, [](const IndexPair& pair) { return pair.first == pair.second; });
    std::ranges::sort(pairs_);
    pairs_.erase(std::ranges::unique(pairs_).begin(), pairs_.end());
    return pairs_;
}

}  // namespace phasmid::block
