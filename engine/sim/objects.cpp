#include "engine/sim/objects.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/math.h"
#include "physics/terrain.h"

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

    [[nodiscard]] double top() const { return object_.place.z + object_.size.z; }

private:
    Object object_;
    Frame to_own_;
};

/// The first that it tries that has room, or else the one that has most, where a loose one lies on top of the others.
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
    for (const Footprint& other : others) {
        if (!object.is_fixed() && other.distance_to(best) < radius) best.z = std::max(best.z, other.top());
    }
    return best;
}

/// Of a loose object; empty if it can be there.
std::string find_fault(const Object& object, bool is_placed, const Landscape& landscape) {
    if (object.place.z < 0) return "starts in the ground";
    if (landscape.border == Border::fence) {
        const Frame frame = frame_from_angles({0, 0, object.heading});
        const glm::dvec2 reach =
            is_placed && object.shape != Shape::ball
                ? glm::dvec2{glm::abs(frame[0]) * object.size.x + glm::abs(frame[1]) * object.size.y} / 2.0
                : glm::dvec2{level_radius(object)};
        const glm::dvec2 farthest = glm::abs(glm::dvec2{object.place}) + reach;
        if (std::max(farthest.x, farthest.y) > landscape.size / 2 + 1e-6) return "does not fit inside the fence";
    }
    if (landscape.map == nullptr) return {};
    const Terrain terrain{landscape};
    const double width = 2 * level_radius(object) / landscape.size;
    const double cells = width * terrain.columns() * width * terrain.rows();
    return cells <= most_cells_under_object
               ? ""
               : fmt::format("spans {:.0f} cells of the terrain, and the limit is {}", cells, most_cells_under_object);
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

Status check_objects(const SimulationSettings& settings) {
    for (const auto& [shape, own] : shapes_of(settings)) {
        for (int i = 0; i < own->total(); ++i) {
            const Object object = nth_object(shape, *own, i);
            if (object.is_fixed()) continue;
            const std::string fault = find_fault(object, i < std::ssize(own->places), settings.world.landscape);
            const std::string_view section = shape == Shape::ramp ? "ramps" : shape == Shape::box ? "boxes" : "balls";
            if (fault.empty()) continue;
            return fail(fmt::format("number {} of the {} is loose, and {}", i + 1, section, fault),
                        fmt::format("change `{0}.places` or `{0}.size`, or fix it with a `{0}.mass` of 0", section));
        }
    }
    return {};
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
