#include "engine/ecosystem/neighbourhood.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

Neighbourhood::Neighbourhood(std::vector<Vec2> points, double range, double period)
    : points_(std::move(points)), range_(range), period_(period) {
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

bool Neighbourhood::visit_around(Vec2 place, const auto& visit) const {
    const auto look_from = [&](Vec2 from) {
        const auto [x, y] = square_of(from);
        for (const std::int64_t column : {x - 1, x, x + 1}) {
            const auto first = std::ranges::lower_bound(sorted_, std::pair{Square{column, y - 1}, 0});
            for (auto at = first; at != sorted_.end() && at->first <= Square{column, y + 1}; ++at) {
                const Vec2 offset = points_[at->second] - from;
                if (glm::dot(offset, offset) < range_ * range_ && visit(at->second)) return true;
            }
        }
        return false;
    };
    // What a creature carries may be a little beyond the border.
    const auto is_near_border = [&](double x) { return period_ > 0 && std::abs(x) + 2 * range_ > period_ / 2; };
    const Vec2 across = place - Vec2{std::copysign(period_, place.x), std::copysign(period_, place.y)};
    return look_from(place) || (is_near_border(place.x) && look_from({across.x, place.y})) ||
           (is_near_border(place.y) && look_from({place.x, across.y})) ||
           (is_near_border(place.x) && is_near_border(place.y) && look_from(across));
}

void Neighbourhood::find_around(Vec2 place, std::vector<int>& found) const {
    found.clear();
    visit_around(place, [&](int index) {
        found.push_back(index);
        return false;
    });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
}

bool Neighbourhood::has_any_around(Vec2 place) const {
    return visit_around(place, [](int /*index*/) { return true; });
}

}  // namespace phasmid
