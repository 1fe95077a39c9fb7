#include "physics/block/sweep.h"

#include <algorithm>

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

}  // namespace phasmid::block
