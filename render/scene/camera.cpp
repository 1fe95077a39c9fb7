#include "render/scene/camera.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace phasmid {
namespace {

constexpr double steepest = 1.55;

constexpr double nearest = 0.8;
constexpr double farthest = 2000;

}  // namespace

Frame Camera::axes() const {
    const Vec3 forward = glm::normalize(target - eye());
    const Vec3 right{-std::sin(yaw), std::cos(yaw), 0};
    return {right, glm::cross(right, forward), forward};
}

Vec3 Camera::eye() const {
    Vec3 place =
        target + distance * Vec3{std::cos(yaw) * std::cos(pitch), std::sin(yaw) * std::cos(pitch), std::sin(pitch)};
    place.z = std::max(place.z, lowest_eye);
    return place;
}

Ray Camera::ray_through(ViewPoint point) const {
    return {eye(), glm::normalize(axes() * Vec3{point.x * lens * aspect, point.y * lens, 1})};
}

std::optional<ViewPoint> Camera::project(const Vec3& point) const {
    const Vec3 seen = glm::transpose(axes()) * (point - eye());
    if (seen.z < 1e-3) return std::nullopt;
    return ViewPoint{seen.x / (seen.z * lens * aspect), seen.y / (seen.z * lens)};
}

void Camera::orbit(double right, double up) {
    yaw += right;
    pitch = std::clamp(pitch + up, -steepest, steepest);
}

void Camera::pan(ViewPoint shift) {
    target -= axes() * Vec3{shift.x * aspect, shift.y, 0} * (lens * distance);
}

void Camera::zoom(double factor) {
    distance = std::clamp(distance * factor, nearest, farthest);
}

void Camera::watch_pass(const Vec3& travel) {
    yaw = Camera{}.yaw + (std::hypot(travel.x, travel.y) > 1 ? std::atan2(travel.y, travel.x) : 0);
}

void Camera::frame(std::span<const Vec3> points) {
    if (points.empty()) return;
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    target = 0.5 * (low + high);

    // The body may turn any way about z, so what must fit is an upright cylinder.
    constexpr double room = 0.45;
    double radius = 0;
    for (const Vec3& point : points) radius = std::max(radius, std::hypot(point.x - target.x, point.y - target.y));
    const double half_height = 0.5 * (high.z - low.z) * std::cos(pitch) + radius * std::abs(std::sin(pitch));
    distance = radius + std::max((radius + room) / (lens * aspect), (half_height + room) / lens);
    zoom(1.1);
}

void Camera::follow(const Vec3& point, double seconds) {
    // Height follows more lazily, so that a gait's bobbing does not shake the horizon.
    const double level = 1 - std::exp(-7 * seconds);
    target += (point - target) * Vec3{level, level, 1 - std::exp(-2.5 * seconds)};
}

void Camera::rise_to(double height, double seconds) {
    lowest_eye += (height - lowest_eye) * (1 - std::exp(-6 * seconds));
}

}  // namespace phasmid
