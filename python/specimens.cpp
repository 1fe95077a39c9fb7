#include "engine/run/specimens.h"

#include <algorithm>

#include "base/text.h"
#include "engine/sim/trial.h"
#include "genotype/variation/variation.h"
#include "python/bridge.h"

namespace phasmid::python {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

Fields fields_of(const PoolEntry& entry) {
    Fields fields;
    for (const Field& field : entry.object.fields) fields.emplace_back(field.key, field.value);
    return fields;
}

Specimen from_fields(const Fields& fields, const SharedSettings& settings) {
    PoolEntry entry;
    for (const auto& [key, value] : fields) entry.object.set(key, value);
    return make_specimen(std::move(entry), settings.values);
}

std::vector<Specimen> load(const std::string& input) {
    Inputs inputs = or_raise(load_inputs(std::span{&input, 1}, {}));
    if (!inputs.errors.empty()) throw Error{inputs.errors.front()};
    warn_of(inputs.warnings);
    return std::move(inputs.specimens);
}

py::dict describe_body(const Specimen& specimen) {
    using namespace py::literals;
    const Model model = or_raise(specimen.grow());
    std::vector<double> positions;
    for (const Part& part : model.parts) append_point(positions, part.position);
    std::vector<std::pair<int, int>> joints;
    joints.reserve(model.joints.size());
    for (const Joint& joint : model.joints) joints.emplace_back(joint.part1, joint.part2);
    py::list neurons;
    for (const Neuron& neuron : model.brain.neurons)
        neurons.append(py::make_tuple(neuron.class_name, neuron.part, neuron.joint));
    py::list connections;
    for (const Connection& c : model.brain.connections)
        connections.append(py::make_tuple(c.source, c.target, c.weight));
    std::vector<std::string> warnings(model.warnings.size());
    std::ranges::transform(model.warnings, warnings.begin(), summarize);
    return py::dict{"positions"_a = as_bytes(positions),
                    "joints"_a = joints,
                    "neurons"_a = neurons,
                    "connections"_a = connections,
                    "muscles"_a = acting_muscles(model),
                    "warnings"_a = warnings,
                    "was_mended"_a = model.was_mended,
                    "has_faulty_neuron"_a = has_faulty_neuron(model)};
}

py::bytes convert(const Specimen& specimen, const std::string& format) {
    const Model model = or_raise(specimen.grow());
    std::vector<Diagnostic> notes;
    Result<std::string> text;
    in_parallel(1, 1, [&](std::size_t /*only*/) { text = convert_specimen(specimen, model, format, notes); });
    warn_of(notes);
    return or_raise(text);
}

std::vector<Fields> make_mutants(const Specimen& parent, int count, int mutations) {
    std::vector<PoolEntry> mutants;
    add_mutants(mutants, parent, or_raise(parent.grow()), count, mutations);
    std::vector<Fields> all(mutants.size());
    std::ranges::transform(mutants, all.begin(), fields_of);
    return all;
}

std::string cross_two(const Specimen& host, const Specimen& donor) {
    or_raise(host.grow());
    or_raise(donor.grow());
    Rng rng(host.settings->seed);
    return or_raise(cross(host.entry.genotype(), donor.entry.genotype(), host.settings->variation, rng)).genotype;
}

std::string write_pool(const std::vector<Specimen>& specimens) {
    std::vector<PoolEntry> entries(specimens.size());
    std::ranges::transform(specimens, entries.begin(), &Specimen::entry);
    return write_gene_pool(entries);
}

py::bytes edit_distances(const std::vector<std::string>& texts) {
    const std::size_t count = texts.size();
    std::vector<double> distances(count * count);
    in_parallel(count, 0, [&](std::size_t i) {
        for (std::size_t j = 0; j < i; ++j)
            distances[i * count + j] = distances[j * count + i] =
                static_cast<double>(edit_distance(texts[i], texts[j]));
    });
    return as_bytes(distances);
}

}  // namespace

void bind_specimens(py::module_& module) {
    py::class_<Specimen>(module, "Specimen")
        .def(py::init(&from_fields))
        .def_readonly("name", &Specimen::name)
        .def("fields", [](const Specimen& self) { return fields_of(self.entry); })
        .def("settings", [](const Specimen& self) { return SharedSettings{self.settings}; })
        .def("under", [](const Specimen& self,
                         const SharedSettings& settings) { return Specimen{self.entry, self.name, settings.values}; })
        .def("describe", describe_body)
        .def("convert", convert)
        .def("mutants", make_mutants)
        .def("cross", cross_two);
    module.def("load", load);
    module.def("write_pool", write_pool);
    module.def("edit_distances", edit_distances);
}

}  // namespace phasmid::python
