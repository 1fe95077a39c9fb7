#include "engine/sim/receptor.h"

#include <algorithm>
#include <array>

namespace phasmid {

#define PHASMID_SENSE(name) Sense read_##name;
#include "senses.inc"
#undef PHASMID_SENSE

Sense* find_sense(std::string_view name) {
    using Row = std::pair<std::string_view, Sense*>;
    static constexpr auto senses = std::to_array<Row>({
#define PHASMID_SENSE(name) {#name, read_##name},
#include "senses.inc"
#undef PHASMID_SENSE
    });
    const auto* found = std::ranges::find(senses, name, &Row::first);
    return found != senses.end() ? found->second : nullptr;
}

Receptor::Receptor(const Model& model, int neuron_index) : neuron(neuron_index) {
    const Neuron& gene = model.brain.neurons[neuron];
    type = gene.type;
    read = find_sense(type->sense);
    part = gene.joint >= 0 ? model.joints[gene.joint].part1 : gene.part;
    other_part = gene.joint >= 0 ? model.joints[gene.joint].part2 : gene.part;
    joint = gene.joint;
    parameters = gene.parameters;

    const auto parameter = [&](std::string_view name) {
        const int index = type->find_parameter(name);
        return index < 0 ? 0 : parameters[index];
    };
    direction = frame_from_angles({0, parameter("ry"), parameter("rz")})[0];
    reach = parameter("r");
    number = static_cast<int>(parameter("n"));
    if (type->find_parameter("read") >= 0) reading = reading_of(*type, parameters);
}

}  // namespace phasmid
