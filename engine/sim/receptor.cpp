#include "engine/sim/receptor.h"

#include <algorithm>
#include <array>

#include "base/math.h"
#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {
namespace {

double stick_tilt(const Vec3& from, const Vec3& to) {
    const double length = glm::distance(from, to);
    return length > 1e-6 ? (from.z - to.z) / length : 0;
}

double touch(const Vec3& point, const Vec3& direction, double range, const Surroundings& around) {
    const double radius = around.settings.food.radius;
    const double clearance =
        std::min(around.world.terrain().clearance(point), clearance_from(around.food, radius, point));
    // A part at rest hovers about the surface. It feels that wherever its whisker points, or it would flicker.
    if (clearance <= contact_height) return std::min(around.settings.receptors.touch_depth - clearance, 1.0);
    const double distance = std::min(around.world.terrain().cast_ray(point, direction, range),
                                     cast_ray_at(around.food, radius, point, direction));
    return distance < range ? -distance / range : -1;
}

double smell(const Vec3& point, Scent scent, const Surroundings& around) {
    const double of_food = scent == Scent::creatures ? 0 : smell_of(around.food, point);
    const double of_creatures = scent == Scent::food ? 0 : smell_of(around.others, point);
    return std::min(1.0, of_food + of_creatures);
}

/// The cosine and sine of a direction, from the x axis of the part as seen from above; 0 if either is undefined.
Vec2 seen_from(const Body& body, int part, Vec2 direction) {
    if (direction == Vec2{0}) return direction;
    const Vec2 front{body.frame(part)[0]};
    const double length = glm::length(front);
    return length > 1e-6 ? Vec2{glm::dot(front, direction), front.x * direction.y - front.y * direction.x} / length
                         : Vec2{0};
}

double half_turns(Vec2 direction) {
    return direction == Vec2{0} ? 0 : math::atan2(direction.y, direction.x) / math::pi;
}

double read_intent(const Receptor& receptor, const Intent& intent, const Body& body) {
    switch (receptor.reading) {
        case Reading::steer:
            return half_turns(seen_from(body, receptor.part, intent.heading));
        case Reading::side:
            return seen_from(body, receptor.part, intent.heading).y;
        case Reading::ahead:
            return seen_from(body, receptor.part, intent.heading).x;
        case Reading::near:
            return intent.near;
        case Reading::urgency:
            return intent.urgency;
        case Reading::act:
            return static_cast<int>(intent.act) == receptor.number ? 1 : 0;
        default:
            return 0;
    }
}

double read_mind(const Receptor& receptor, const Psyche& psyche, const Body& body) {
    const Mind* mind = psyche.mind();
    if (mind != nullptr && receptor.reading == Reading::bearing)
        return half_turns(seen_from(body, receptor.part, mind->attended_direction()));
    if (mind != nullptr && receptor.reading == Reading::action) return mind->action() == receptor.number ? 1 : 0;
    return read_intent(receptor, psyche.minds_intent(), body);
}

double read_temperament(const Receptor& receptor, const Psyche& psyche, const Body& body) {
    const Temperament* temperament = psyche.temperament();
    if (temperament == nullptr || receptor.reading < Reading::fear)
        return read_intent(receptor, psyche.tempers_intent(), body);
    // In the order of `Reading`.
    const auto& [fear, aggression, desire, boredom, loyalty] = temperament->feelings();
    return std::array{fear, aggression, desire, boredom,
                      loyalty}[static_cast<int>(receptor.reading) - static_cast<int>(Reading::fear)];
}

}  // namespace

Receptor::Receptor(const Model& model, int neuron_index) : neuron(neuron_index) {
    const Neuron& gene = model.brain.neurons[neuron];
    organ = gene.type->organ;
    scent = gene.type->scent;
    part = gene.joint >= 0 ? model.joints[gene.joint].part1 : gene.part;
    other_part = gene.joint >= 0 ? model.joints[gene.joint].part2 : gene.part;

    const auto parameter = [&](std::string_view name, double otherwise) {
        const int index = gene.type->find_parameter(name);
        return index < 0 ? otherwise : gene.parameters[index];
    };
    direction = frame_from_angles({0, parameter("ry", 0), parameter("rz", 0)})[0];
    reach = parameter("r", 0);
    range = gene.type->range;
    number = static_cast<int>(parameter("n", 0));
    if (gene.type->find_parameter("read") >= 0) reading = reading_of(organ, gene.parameters);
}

double Receptor::read(const Body& body, double energy, const Psyche& psyche, const Surroundings& surroundings) const {
    switch (organ) {
        case Organ::joint_tilt:
            return stick_tilt(body.position(part), body.position(other_part));
        case Organ::part_tilt:
            return math::asin((body.frame(part) * direction).z) * (2 / math::pi);
        case Organ::touch:
            return touch(body.position(part), body.frame(part) * direction,
                         reach * surroundings.settings.receptors.touch_range, surroundings);
        case Organ::smell:
            return smell(body.position(part), scent, surroundings);
        case Organ::water: {
            const double depth = surroundings.world.depth(body.position(part));
            return surroundings.settings.receptors.cap_water ? std::min(depth, 1.0) : depth;
        }
        case Organ::energy:
            return energy;
        case Organ::mind:
            return read_mind(*this, psyche, body);
        case Organ::temper:
            return read_temperament(*this, psyche, body);
        case Organ::will:
            return read_intent(*this, psyche.will(), body);
        case Organ::chem:
            return psyche.mind() != nullptr ? psyche.mind()->chemical(number) / 255.0 : 0;
        default:
            return 0;
    }
}

}  // namespace phasmid
