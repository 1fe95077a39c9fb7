#include "engine/sim/objects.h"

#include <algorithm>
#include <array>

#include "base/math.h"

namespace phasmid {
namespace {

std::array<std::pair<Shape, const ObjectSettings*>, 3> shapes_of(const SimulationSettings& settings) {
    return {{{Shape::ramp, &settings.ramps}, {Shape::box, &settings.boxes}, {Shape::ball, &settings.balls}}};
}

Object nth_object(Shape shape, const ObjectSettings& settings, std::size_t index) {
    const auto own = [&](const auto& values) { return values[index % values.size()]; };
    return {.shape = shape,
            .size = own(settings.size),
            .mass = own(settings.mass),
            .friction = own(settings.friction),
            .density = own(settings.density),
            .place = index < settings.places.size() ? settings.places[index] : Vec3{0},
            .heading = own(settings.heading) * (math::pi / 180)};
}

/// Of the circle that holds it, as seen from above.
double level_radius(const Object& object) {
    return object.shape == Shape::ball ? object.size.x / 2 : glm::length(glm::dvec2{object.size}) / 2;
}

/// How far a point is from an object's outline, as seen from above.
class Footprint {
public:
    explicit Footprint(const Object& object)
        : object_(object), to_own_(glm::transpose(frame_from_angles({0, 0, object.heading}))) {}

    [[nodiscard]] double distance_to(const Vec3& point) const {
        const glm::dvec2 own{to_own_ * (point - object_.place)};
        return glm::length(glm::max(glm::abs(own) - glm::dvec2{object_.size} / 2.0, 0.0));
    }

private:
    Object object_;
    Frame to_own_;
};

/// The first that it tries that has room, or else the one that has most.
Vec3 random_place(const Object& object, const ObjectSettings& settings, const Landscape& landscape,
                  std::span<const Footprint> others, Rng& rng) {
    constexpr int tries = 50;
    const double radius = level_radius(object);
    const double spread = landscape.border == Border::none
                              ? settings.spread
                              : std::clamp(landscape.size / 2 - radius, 0.0, settings.spread);
    Vec3 best{0};
    double most_room = -1e30;
    for (int i = 0; i < tries && most_room < radius; ++i) {
        const Vec3 place{rng.uniform(-spread, spread), rng.uniform(-spread, spread), 0};
        double room = settings.clearing > 0 ? glm::length(place) - settings.clearing : radius;
        for (const Footprint& other : others) room = std::min(room, other.distance_to(place));
        if (room <= most_room) continue;
        most_room = room;
        best = place;
    }
    return best;
}

}  // namespace

std::vector<Object> lay_out_objects(const SimulationSettings& settings, Rng rng) {
    std::vector<Footprint> taken;
    for (const auto& [shape, own] : shapes_of(settings)) {
        for (std::size_t i = 0; i < own->places.size(); ++i) taken.emplace_back(nth_object(shape, *own, i));
    }
    std::vector<Object> objects;
    for (const auto& [shape, own] : shapes_of(settings)) {
        for (int i = 0; i < own->total(); ++i) {
            Object& object = objects.emplace_back(nth_object(shape, *own, i));
            if (i < std::ssize(own->places)) continue;
            object.heading = rng.uniform(0, 2 * math::pi);
            object.place = random_place(object, *own, settings.world.landscape, taken, rng);
            taken.emplace_back(object);
        }
    }
    return objects;
}

bool has_loose_objects(const SimulationSettings& settings) {
    return std::ranges::any_of(shapes_of(settings), [](const auto& shape) {
        const std::vector<double>& masses = shape.second->mass;
        const auto used = std::min<std::size_t>(masses.size(), shape.second->total());
        return std::ranges::any_of(std::span{masses}.first(used), [](double mass) { return mass > 0; });
    });
}

bool is_sound(const Object& object) {
    const Vec3 size = glm::clamp(object.size, least_object_size, greatest_object_size);
    return size == object.size && (object.is_fixed() || object.mass >= least_object_mass) && object.friction >= 0 &&
           object.density > 0 && glm::length(object.place) < 1e8;
}

}  // namespace phasmid
