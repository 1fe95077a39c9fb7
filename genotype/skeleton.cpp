#include "genotype/skeleton.h"

#include <algorithm>

namespace phasmid {

Skeleton::Skeleton(const Model& model) : parents(model.parts.size(), -1), stems(model.parts.size(), -1) {
    std::vector<std::pair<int, int>> ends;
    ends.reserve(2 * model.joints.size());
    for (int i = 0; i < std::ssize(model.joints); ++i)
        ends.insert(ends.end(), {{model.joints[i].part1, i}, {model.joints[i].part2, i}});
    std::ranges::sort(ends);

    order.reserve(model.parts.size());
    order.push_back(0);
    for (std::size_t next = 0; next < order.size(); ++next) {
        const int part = order[next];
        for (const auto& end : std::ranges::equal_range(ends, part, {}, &std::pair<int, int>::first)) {
            const Joint& joint = model.joints[end.second];
            const int other = joint.part1 + joint.part2 - part;
            if (other == 0 || parents[other] >= 0) continue;
            parents[other] = part;
            stems[other] = end.second;
            order.push_back(other);
        }
    }
}

std::vector<bool> Skeleton::limb_from(int part) const {
    std::vector<bool> is_in(parents.size());
    for (const int one : order) is_in[one] = one == part || (one != 0 && is_in[parents[one]]);
    return is_in;
}

int Skeleton::end_of(int joint) const {
    const auto found = std::ranges::find(stems, joint);
    return found == stems.end() ? -1 : static_cast<int>(found - stems.begin());
}

}  // namespace phasmid
