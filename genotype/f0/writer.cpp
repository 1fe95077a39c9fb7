#include "genotype/f0/writer.h"

#include "genotype/f0/schema.h"

namespace phasmid {

// The schema points into objects that it could change, so each function here works on a copy.

std::string line_of(Part part) {
    Part plain;
    SolidShape solid;
    // Coordinates read best as a list with no gaps: `0, 0, 1` rather than `z=1`.
    const PropertySet leading{part.position.z != 0 ? 0b11U : (part.position.y != 0 ? 0b1U : 0U)};
    return "p:" + write_properties(properties_of(part, solid), properties_of(plain, solid), leading);
}

std::string line_of(Joint joint) {
    Joint plain;
    SolidShape solid;
    return "j:" + write_properties(properties_of(joint, solid), properties_of(plain, solid),
                                   PropertySet{}.set(joint_dx, joint.is_delta));
}

std::string line_of(Neuron neuron) {
    std::string list = neuron.unknown_parameters;
    if (neuron.type != nullptr) {
        Neuron defaults = make_neuron(neuron.class_name);
        list = write_properties(parameters_of(neuron), parameters_of(defaults));
    }
    std::string description = list.empty() ? neuron.class_name : neuron.class_name + ":" + list;
    Neuron plain;
    std::string plain_description = "N";
    return "n:" + write_properties(properties_of(neuron, description), properties_of(plain, plain_description));
}

std::string line_of(Connection connection) {
    Connection plain;
    return "c:" + write_properties(properties_of(connection), properties_of(plain));
}

std::string write_f0(const Model& model) {
    std::string text = "//0\n";
    Model header{.starting_energy = model.starting_energy, .style = model.style};
    Model plain;
    if (const std::string list = write_properties(properties_of(header), properties_of(plain)); !list.empty()) {
        text += "m:" + list + "\n";
    }
    for (const Part& part : model.parts) text += line_of(part) + "\n";
    for (const Joint& joint : model.joints) text += line_of(joint) + "\n";
    for (const Neuron& neuron : model.brain.neurons) text += line_of(neuron) + "\n";
    for (const Connection& connection : model.brain.connections) text += line_of(connection) + "\n";
    return text;
}

}  // namespace phasmid
