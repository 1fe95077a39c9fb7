#include "engine/trial/tasks/course.h"

#include <algorithm>

namespace phasmid {

Course::Course(PathSettings path) : path_(std::move(path)) {
    path_.points.erase(std::ranges::unique(path_.points).begin(), path_.points.end());
}

double Course::follow(const Vec3& creature) {
    const std::vector<Vec3>& points = path_.points;
    if (points.empty()) return 0;
    for (; leg_ + 1 < points.size(); ++leg_) {
        const Vec3& from = points[leg_];
        const double length = glm::distance(from, points[leg_ + 1]);
        if (length == 0) continue;  // Too short for its square to be a number.
        const Vec3 direction = (points[leg_ + 1] - from) / length;
        const auto distance = [&] { return glm::distance(from + along_ * direction, creature); };
        if (distance() > path_.radius) return distance();
        along_ = std::clamp(glm::dot(creature - from, direction), along_, length);
        // A corner is passed on the inside once the creature is within the radius of it and has begun the next leg.
        const bool has_turned = leg_ + 2 < points.size() && glm::distance(points[leg_ + 1], creature) <= path_.radius &&
                                glm::dot(creature - points[leg_ + 1], points[leg_ + 2] - points[leg_ + 1]) > 0;
        if (along_ < length && !has_turned) return distance();
        earlier_legs_ += length;
        along_ = 0;
    }
    return glm::distance(points.back(), creature);
}

Vec3 Course::ahead(double distance) const {
    const std::vector<Vec3>& points = path_.points;
    distance += along_;
    for (std::size_t leg = leg_; leg + 1 < points.size(); ++leg) {
        const double length = glm::distance(points[leg], points[leg + 1]);
        if (distance < length) return glm::mix(points[leg], points[leg + 1], distance / length);
        distance -= length;
    }
    return points.back();
}

}  // namespace phasmid
