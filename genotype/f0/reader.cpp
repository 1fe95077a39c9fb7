#include "genotype/f0/reader.h"

#include "base/format.h"
#include "base/text.h"
#include "genotype/assemble.h"
#include "genotype/f0/schema.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

struct Line {
    std::string_view text;  ///< The whole genotype.
    std::string_view list;  ///< What follows the colon.
    Span span;
};

Status check_reference(const Line& line, int index, std::size_t count, std::string_view noun) {
    if (index >= 0 && static_cast<std::size_t>(index) < count) return {};
    const std::string hint = fmt::format("{}s are numbered from 0, and must be on earlier lines; so far there {}", noun,
                                         count == 1 ? "is 1" : fmt::format("are {}", count));
    return fail(line.span,
                index == -1 ? fmt::format("a {} is missing here", noun) : fmt::format("there is no {} {}", noun, index),
                hint);
}

Status check_shape(const Line& line, const SolidShape& solid) {
    if (solid.shape == 0) return {};
    return fail(line.span, fmt::format("solid shapes (sh={}) are not supported", solid.shape),
                "Phasmid's bodies are made of sticks: leave out `sh`");
}

Status read_part(const Line& line, Model& model) {
    Part part{.span = line.span};
    SolidShape solid;
    const auto given = read_properties(line.text, line.list, properties_of(part, solid), model.warnings);
    if (!given) return pass_on(given);
    model.parts.push_back(std::move(part));
    return check_shape(line, solid);
}

Status read_joint(const Line& line, Model& model) {
    Joint joint{.span = line.span};
    SolidShape solid;
    const auto given = read_properties(line.text, line.list, properties_of(joint, solid), model.warnings);
    if (!given) return pass_on(given);
    for (const int part : {joint.part1, joint.part2}) {
        if (Status status = check_reference(line, part, model.parts.size(), "part"); !status) return status;
    }
    if (joint.part1 == joint.part2) {
        return fail(line.span, fmt::format("this joint links part {} to itself", joint.part1),
                    "name two different parts");
    }
    joint.is_delta = (*given & joint_offset).any();
    model.joints.push_back(std::move(joint));
    return check_shape(line, solid);
}

/// Reads `d`, which is `Class` or `Class:list`. As in Framsticks, a fault in it is only a warning, unless the class
/// is not one that Framsticks could have written.
Status read_description(std::string_view description, Neuron& neuron, std::vector<Diagnostic>& warnings) {
    const std::size_t colon = description.find(':');
    const std::string_view name = trim(description.substr(0, colon));
    const std::string_view list = description.substr(colon == std::string_view::npos ? description.size() : colon + 1);
    neuron.class_name = name.empty() ? "N" : name;
    neuron.type = find_node_class(neuron.class_name);
    if (neuron.type == nullptr) {
        neuron.unknown_parameters = list;
        return {};
    }

    neuron.parameters = neuron.type->defaults();
    neuron.texts.resize(neuron.type->texts.size());
    std::vector<Diagnostic> faults;
    const auto given = read_properties(description, list, parameters_of(neuron), faults);
    if (!given && neuron.type->family == Family::phasmid)
        return fail(neuron.span, given.error().message, given.error().hint);
    if (!given) faults.push_back(given.error());
    for (Diagnostic& fault : faults) {
        fault.span = neuron.span;
        add_warning(warnings, std::move(fault));
    }
    return {};
}

Status read_neuron(const Line& line, Model& model) {
    Neuron neuron{.span = line.span};
    std::string description;
    const auto given = read_properties(line.text, line.list, properties_of(neuron, description), model.warnings);
    if (!given) return pass_on(given);
    if (Status read = read_description(description, neuron, model.warnings); !read) return read;

    Status status;
    if (neuron.joint != -1) {
        neuron.part = -1;
        status = check_reference(line, neuron.joint, model.joints.size(), "joint");
    } else if (neuron.part != -1) {
        status = check_reference(line, neuron.part, model.parts.size(), "part");
    }
    model.brain.neurons.push_back(std::move(neuron));
    return status;
}

Status read_connection(const Line& line, Model& model) {
    Connection connection{.span = line.span};
    const auto given = read_properties(line.text, line.list, properties_of(connection), model.warnings);
    if (!given) return pass_on(given);
    for (const int neuron : {connection.target, connection.source}) {
        if (Status status = check_reference(line, neuron, model.brain.neurons.size(), "neuron"); !status) return status;
    }
    model.brain.connections.push_back(std::move(connection));
    return {};
}

Status read_line(std::string_view text, std::string_view content, Model& model) {
    const std::size_t colon = content.find(':');
    const Line line{text, content.substr(colon + 1), span_in(text, content)};
    const std::string_view kind = content.substr(0, colon + 1);
    if (kind == "p:") return read_part(line, model);
    if (kind == "j:") return read_joint(line, model);
    if (kind == "n:") return read_neuron(line, model);
    if (kind == "c:") return read_connection(line, model);
    if (kind == "m:") return read_properties(text, line.list, properties_of(model), model.warnings).map([](auto) {});
    return fail(line.span, "this is not a line of f0",
                "a line starts with p: (part), j: (joint), n: (neuron), c: (connection), m: (model) or # (comment)");
}

}  // namespace

Result<Model> parse_f0(std::string_view text, std::size_t start) {
    Model model;
    for (std::string_view rest = text.substr(start); !rest.empty();) {
        const std::string_view content = trim(take_line(rest));
        if (content.empty() || content.starts_with('#')) continue;
        if (const Status status = read_line(text, content, model); !status) return pass_on(status);
        if (const Status size = check_model_size(model, span_in(text, content)); !size) return pass_on(size);
    }
    if (model.parts.empty() && model.brain.neurons.empty()) {
        return fail({0, start}, "this genotype has neither parts nor neurons", "the simplest f0 body is the line p:");
    }
    return assemble(std::move(model));
}

}  // namespace phasmid
