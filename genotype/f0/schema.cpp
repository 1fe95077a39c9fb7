#include "genotype/f0/schema.h"

namespace phasmid {
namespace {

constexpr Interval share{0, 1};
constexpr Interval coordinate{-1e6, 1e6};
constexpr Interval reach{-max_stick_length, max_stick_length};
constexpr Interval radius{0.001, 1000};
constexpr Interval any = Property{}.range;
constexpr bool positional = true;

}  // namespace

std::vector<Property> properties_of(Model& model) {
    return {{"se", &model.starting_energy, {0, 1e6}, positional}, {"Vstyle", &model.style}};
}

std::vector<Property> properties_of(Part& part, SolidShape& solid) {
    return {
        {"x", &part.position.x, coordinate, positional},
        {"y", &part.position.y, coordinate, positional},
        {"z", &part.position.z, coordinate, positional},
        {"sh", &solid.shape},
        {"s", &part.size, {0.1, 10}},
        {"sx", &solid.radii.x, radius},
        {"sy", &solid.radii.y, radius},
        {"sz", &solid.radii.z, radius},
        {"h", &solid.hollowness, share},
        {"dn", &part.buoyancy, {0.2, 5}},
        {"fr", &part.friction, {0, 4}},
        {"ing", &part.ingestion, share},
        {"as", &part.assimilation, share},
        {"rx", &part.angles.x},
        {"ry", &part.angles.y, any, positional},
        {"rz", &part.angles.z, any, positional},
        {"i", &part.info},
        {"Vstyle", &part.style},
        {"vs", &part.thickness, {0.05, 0.7}},
        {"vr", &part.colour.r, share},
        {"vg", &part.colour.g, share, positional},
        {"vb", &part.colour.b, share, positional},
    };
}

std::vector<Property> properties_of(Joint& joint, SolidShape& solid) {
    return {
        {"p1", &joint.part1, any, positional},
        {"p2", &joint.part2, any, positional},
        {"rx", &joint.angles.x},
        {"ry", &joint.angles.y, any, positional},
        {"rz", &joint.angles.z, any, positional},
        {"dx", &joint.offset.x, reach},
        {"dy", &joint.offset.y, reach, positional},
        {"dz", &joint.offset.z, reach, positional},
        {"sh", &solid.shape},
        {"stif", &joint.stiffness, share},
        {"rotstif", &joint.rotation_stiffness, share},
        {"stam", &joint.stamina, share},
        {"i", &joint.info},
        {"Vstyle", &joint.style},
        {"vr", &joint.colour.r, share},
        {"vg", &joint.colour.g, share, positional},
        {"vb", &joint.colour.b, share, positional},
    };
}

std::vector<Property> properties_of(Neuron& neuron, std::string& description) {
    return {
        {"p", &neuron.part}, {"j", &neuron.joint}, {"d", &description}, {"i", &neuron.info}, {"Vstyle", &neuron.style}};
}

std::vector<Property> properties_of(Connection& connection) {
    return {{"n1", &connection.target, any, positional},
            {"n2", &connection.source, any, positional},
            {"w", &connection.weight, weight_range, positional},
            {"i", &connection.info}};
}

std::vector<Property> parameters_of(Neuron& neuron) {
    const NodeClass& type = *neuron.type;
    std::vector<Property> properties;
    properties.reserve(type.parameters.size() + type.texts.size());
    for (std::size_t i = 0; i < type.parameters.size(); ++i) {
        const Parameter& parameter = type.parameters[i];
        properties.push_back({.name = parameter.name,
                              .value = &neuron.parameters[i],
                              .range = parameter.range,
                              .choice = parameter.is_whole ? &parameter : nullptr});
    }
    for (std::size_t i = 0; i < type.texts.size(); ++i) properties.push_back({type.texts[i], &neuron.texts[i]});
    return properties;
}

}  // namespace phasmid
