#include "genotype/dot.h"

#include <array>

#include "base/format.h"
#include "base/text.h"
#include "neuro/ranges.h"

namespace phasmid {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (c == '"' || c == '\\') result += '\\';
        result += c;
    }
    return result;
}

std::string label(int index, const Neuron& neuron, const NodeRange& range) {
    std::string text = fmt::format("n{}  {}", index, escaped(neuron.class_name));
    if (!neuron.info.empty()) text += "\\n" + escaped(neuron.info);
    if (neuron.joint >= 0) text += fmt::format("\\njoint {}", neuron.joint);
    if (neuron.type == nullptr) return text;
    if (neuron.type->site == Site::part && neuron.part >= 0) text += fmt::format("\\npart {}", neuron.part);
    for (std::size_t i = 0; i < neuron.type->parameters.size(); ++i) {
        const Parameter& parameter = neuron.type->parameters[i];
        if (neuron.parameters[i] == parameter.initial) continue;
        const double value = neuron.parameters[i];
        text += fmt::format("\\n{} = {}", parameter.name,
                            parameter.is_whole ? parameter.write(value) : fmt::format("{:.4g}", value));
    }
    if (neuron.is(Role::hidden) || neuron.is(Role::muscle)) {
        text += fmt::format("\\nreceives {:.3g} to {:.3g}", range.stimulation.low, range.stimulation.high);
    }
    return text;
}

}  // namespace

std::string write_dot(const Brain& brain, std::string_view name, double cap) {
    constexpr std::array fill_by_role{"#d5eed8", "#fbeec1", "#dce6f7", "#f8d7d0"};
    const std::vector<NodeRange> ranges = analyse_ranges(circuit_of(brain, cap));

    std::string text = fmt::format("digraph \"{}\" {{\n", escaped(name));
    text +=
        "  rankdir=LR;\n"
        "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11];\n"
        "  edge [fontname=Helvetica, fontsize=10];\n";
    for (int i = 0; i < std::ssize(brain.neurons); ++i) {
        const Neuron& neuron = brain.neurons[i];
        text += fmt::format("  n{} [label=\"{}\", fillcolor=\"{}\"];\n", i, label(i, neuron, ranges[i]),
                            can_run(neuron) ? fill_by_role[static_cast<int>(neuron.type->role)] : "#e6e6e6");
    }
    for (const Connection& connection : brain.connections) {
        text += fmt::format("  n{} -> n{} [label=\"{:.4g}\", color=\"{}\"];\n", connection.source, connection.target,
                            connection.weight, connection.weight < 0 ? "#c0392b" : "#2c6fbb");
    }
    return text + "}\n";
}

}  // namespace phasmid
