#include "engine/ecosystem/neighbourhood.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

Neighbourhood::Neighbourhood(std::vector<Vec2> points, double range) : points_(std::move(points)), range_(range) {
    sorted_.reserve(points_.size());
    for (int i = 0; i < std::ssize(points_); ++i) sorted_.emplace_back(square_of(points_[i]), i);
    std::ranges::sort(sorted_);
}

Neighbourhood::Square Neighbourhood::square_of(Vec2 place) const {
    const auto line = [&](double x) {
        return static_cast<std::int64_t>(std::clamp(std::floor(x / range_), -1e15, 1e15));
    };
    return {line(place.x), line(place.y)};
}

std::span<const int> Neighbourhood::around(Vec2 place) {
    found_.clear();
    const auto [x, y] = square_of(place);
    for (const std::int64_t column : {x - 1, x, x + 1}) {
        const auto first = std::ranges::lower_bound(sorted_, std::pair{Square{column, y - 1}, 0});
        for (auto at = first; at != sorted_.end() && at->first <= Square{column, y + 1}; ++at) {
            const Vec2 offset = points_[at->second] - place;
            if (glm::dot(offset, offset) < range_ * range_) found_.push_back(at->second);
        }
    }
    std::ranges::sort(found_);
    return found_;
}

}  // namespace phasmid
