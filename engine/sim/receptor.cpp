#include "engine/sim/receptor.h"

#include <algorithm>

#include "base/math.h"

namespace phasmid {
namespace {

double stick_tilt(const Vec3& from, const Vec3& to) {
    const double length = glm::distance(from, to);
    return length > 1e-6 ? (from.z - to.z) / length : 0;
}

double touch(const Vec3& point, const Vec3& direction, double range, const Surroundings& around) {
    const double clearance = std::min(around.world.terrain().clearance(point), around.food.clearance(point));
    if (clearance <= 0) return std::min(-clearance, 1.0);
    // A part at rest hovers about the surface. It feels that wherever its whisker points, or it would flicker.
    if (clearance <= contact_height) return -clearance;
    const double distance =
        std::min(around.world.terrain().cast_ray(point, direction, range), around.food.cast_ray(point, direction));
    return distance < range ? -distance / range : -1;
}

}  // namespace

Receptor::Receptor(const Model& model, int neuron_index) : neuron(neuron_index) {
    const Neuron& gene = model.brain.neurons[neuron];
    organ = gene.type->organ;
    part = gene.joint >= 0 ? model.joints[gene.joint].part1 : gene.part;
    other_part = gene.joint >= 0 ? model.joints[gene.joint].part2 : gene.part;

    const auto parameter = [&](std::string_view name, double otherwise) {
        const int index = gene.type->find_parameter(name);
        return index < 0 ? otherwise : gene.parameters[index];
    };
    direction = frame_from_angles({0, parameter("ry", 0), parameter("rz", 0)})[0];
    reach = parameter("r", 0);
    range = gene.type->range;
}

double Receptor::read(const Body& body, double energy, const Surroundings& surroundings) const {
    switch (organ) {
        case Organ::joint_tilt:
            return stick_tilt(body.position(part), body.position(other_part));
        case Organ::part_tilt:
            return math::asin((body.frame(part) * direction).z) * (2 / math::pi);
        case Organ::touch:
            return touch(body.position(part), body.frame(part) * direction, reach * surroundings.settings.touch_range,
                         surroundings);
        case Organ::smell:
            return surroundings.food.smell(body.position(part));
        case Organ::water: {
            const double depth = surroundings.world.depth(body.position(part));
            return surroundings.settings.cap_water ? std::min(depth, 1.0) : depth;
        }
        case Organ::energy:
            return energy;
        default:
            return 0;
    }
}

}  // namespace phasmid
