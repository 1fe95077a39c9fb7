#include "engine/sim/looks/anatomy.h"

#include <algorithm>
#include <cmath>

#include "genotype/skeleton.h"

namespace phasmid {
namespace {

/// How much a sense makes its part a head.
int rank_of(const Neuron& neuron) {
    if (neuron.type == nullptr || neuron.part < 0) return 0;
    const Mark mark = neuron.type->mark;
    if (mark == Mark::pointer) return 4;
    if (mark == Mark::eye || mark == Mark::ray) return 3;
    if (mark == Mark::antennae) return 2;
    return mark == Mark::needle ? 1 : 0;
}

/// By part: whether it is on the midline, as all of a body with no branches are.
std::vector<bool> central_parts(const Model& model) {
    std::vector<int> degrees(model.parts.size());
    for (const Joint& joint : model.joints) {
        ++degrees[joint.part1];
        ++degrees[joint.part2];
    }
    const bool is_chain = std::ranges::max(degrees) <= 2;
    std::vector<bool> central;
    central.reserve(model.parts.size());
    for (const Part& part : model.parts)
        central.push_back(is_chain || std::abs(part.position.y - model.parts[0].position.y) < 0.02);
    return central;
}

/// By part: the length of all sticks, but for those of the largest branch that meets there.
std::vector<double> lengths_beyond(const Model& model, const Skeleton& skeleton) {
    std::vector<double> borne(model.parts.size());
    std::vector<double> largest(model.parts.size());
    for (std::size_t i = skeleton.order.size(); i-- > 1;) {
        const int part = skeleton.order[i];
        const int parent = skeleton.parents[part];
        const double branch = borne[part] + glm::distance(model.parts[part].position, model.parts[parent].position);
        borne[parent] += branch;
        largest[parent] = std::max(largest[parent], branch);
    }
    for (std::size_t i = 0; i < borne.size(); ++i) largest[i] = std::min(borne[0] - largest[i], borne[i]);
    return largest;
}

}  // namespace

Anatomy::Anatomy(const Model& model, double girth, int front) : places(model.parts.size()) {
    const auto chief = std::ranges::max_element(model.brain.neurons, {}, rank_of);
    looks_out = chief != model.brain.neurons.end() && rank_of(*chief) > 0;
    head = looks_out && rank_of(*chief) > 1 ? chief->part : front;
    faces_along_x = looks_out && rank_of(*chief) == 4;

    std::vector<int> degrees(places.size());
    for (const Joint& joint : model.joints) {
        places[joint.part1].neighbour = ++degrees[joint.part1] == 1 ? joint.part2 : -1;
        places[joint.part2].neighbour = ++degrees[joint.part2] == 1 ? joint.part1 : -1;
    }
    const std::vector<bool> central = central_parts(model);
    const std::vector<double> beyond = lengths_beyond(model, Skeleton{model});
    for (int i = 0; i < std::ssize(places); ++i) {
        Place& place = places[i];
        const Part& part = model.parts[i];
        const bool is_central = central[i];
        place.role = place.neighbour >= 0 ? is_central ? Role::tail : Role::foot
                     : is_central         ? Role::trunk
                                          : Role::limb;
        const double bulk = (0.062 + 0.062 * std::sqrt(beyond[i])) * std::sqrt(part.thickness / Part{}.thickness);
        place.radius = girth * std::min(bulk, 0.29);
    }
    places[head].role = Role::head;
    places[head].radius = std::max(places[head].radius, 0.2 * girth);
}

double Anatomy::radius_towards(int own, int other) const {
    const bool is_aside = places[other].role == Role::limb || places[other].role == Role::foot;
    return is_aside ? std::min(places[own].radius, 1.5 * places[other].radius + 0.04) : places[own].radius;
}

int find_front(const Model& model, std::span<const Pose> poses) {
    constexpr double least_way = 0.3;  // In m.
    const Vec3 way = poses.back().centre + poses.back().laps - poses.front().centre - poses.front().laps;
    if (model.parts.empty() || !(glm::length(way) > least_way)) return 0;
    const std::vector<bool> central = central_parts(model);
    std::vector<int> central_neighbours(central.size());
    for (const Joint& joint : model.joints) {
        central_neighbours[joint.part1] += central[joint.part2] ? 1 : 0;
        central_neighbours[joint.part2] += central[joint.part1] ? 1 : 0;
    }
    std::vector<double> leads(central.size());
    for (std::size_t i = 0; i < leads.size(); ++i) {
        const bool is_end = central[i] && central_neighbours[i] <= 1;
        for (const Pose& pose : poses) leads[i] += is_end ? glm::dot(pose.positions[i] - pose.centre, way) : -unbounded;
    }
    return static_cast<int>(std::ranges::max_element(leads) - leads.begin());
}

}  // namespace phasmid
