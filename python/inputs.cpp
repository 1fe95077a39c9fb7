#include <algorithm>
#include <limits>
#include <map>

#include "base/file.h"
#include "base/text.h"
#include "base/workers.h"
#include "engine/run/input_actions.h"
#include "engine/run/provenance.h"
#include "engine/settings/entry_settings.h"
#include "engine/store/output.h"
#include "engine/trial/trial.h"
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

Input from_fields(const Fields& fields, const SharedSettings& settings) {
    PoolEntry entry;
    for (const auto& [key, value] : fields) entry.object.set(key, value);
    if (settings.values->rules_basis != RulesBasis::guessed) return make_input(std::move(entry), settings.values);
    Settings own = *settings.values;
    use_rules_for(provenance_of({{entry}}), own);
    return make_input(std::move(entry),
                      own.rules_basis == RulesBasis::guessed ? settings.values : std::make_shared<const Settings>(own));
}

/// The rules of growth belong to the genotype, unless the new settings know better.
Input under(const Input& input, const SharedSettings& settings) {
    const Settings& own = *input.settings;
    const Settings& given = *settings.values;
    if (given.rules_basis == RulesBasis::known || own.rules_basis == RulesBasis::none ||
        own.variation.f1_rules == given.variation.f1_rules)
        return {input.entry, input.name, settings.values};
    Settings both = given;
    both.variation.f1_rules = own.variation.f1_rules;
    both.rules_basis = own.rules_basis;
    return {input.entry, input.name, std::make_shared<const Settings>(std::move(both))};
}

using FileIds = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

/// Also gives the files that they came from.
std::pair<std::vector<Input>, FileIds> load(const std::string& input) {
    const ReadLog log;
    LoadedInputs loaded = or_raise(load_inputs(std::span{&input, 1}, {}));
    if (!loaded.errors.empty()) throw Error{loaded.errors.front()};
    FileIds files;
    for (const FileId& file : log.files()) files.emplace_back(file.device, file.inode);
    warn_of(loaded.warnings);
    return {std::move(loaded.inputs), files};
}

py::dict describe_body(const Input& input) {
    using namespace py::literals;
    const Model model = or_raise(input.grow());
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

py::bytes convert(const Input& input, const std::string& format) {
    const Model model = or_raise(input.grow());
    std::vector<Diagnostic> notes;
    Result<std::string> text;
    without_gil([&](const std::stop_token& /*stop*/) { text = convert_input(input, model, format, notes); });
    warn_of(notes);
    return or_raise(text);
}

std::vector<Fields> make_mutants(const Input& parent, int count, int mutations) {
    std::vector<PoolEntry> mutants;
    add_mutants(mutants, parent, or_raise(parent.grow()), count, mutations, parent.settings->seed);
    std::vector<Fields> all(mutants.size());
    std::ranges::transform(mutants, all.begin(), fields_of);
    return all;
}

std::string cross_two(const Input& host, const Input& donor) {
    or_raise(host.grow());
    or_raise(donor.grow());
    Rng rng(host.settings->seed);
    return or_raise(cross(host.entry.genotype(), donor.entry.genotype(), host.settings->variation, rng)).genotype;
}

/// The name, value, least, greatest and scale of each.
std::vector<std::tuple<std::string, double, double, double, double>> list_numbers(const Input& input) {
    or_raise(input.grow());
    const auto bound = [](double limit) {
        return std::abs(limit) < unbounded ? limit : limit * std::numeric_limits<double>::infinity();
    };
    std::vector<std::tuple<std::string, double, double, double, double>> all;
    for (const auto& [value, range, scale, name] : numbers_of(input.entry.genotype(), input.settings->variation))
        all.emplace_back(name, value, bound(range.low), bound(range.high), scale);
    return all;
}

/// There must be some, and a value for each.
std::string put_numbers(const Input& input, const std::vector<double>& values) {
    Offspring child = or_raise(with_numbers(input.entry.genotype(), values, input.settings->variation));
    if (child.operators == "copy")
        throw Error{{.message = "these numbers give no valid body",
                     .hint = "a stick may have become too long, or have no length"}};
    return std::move(child.genotype);
}

/// Adding to a file loses nothing of it, so one of `sources` may be replaced by a pool that starts with all it held.
void save_pool(const std::vector<Input>& inputs, const std::string& path, const FileIds& sources) {
    std::map<const Settings*, SettingsLabel> labels;
    std::vector<PoolEntry> entries;
    for (const Input& input : inputs)
        labels.try_emplace(input.settings.get(), *input.settings)
            .first->second.move_in(entries.emplace_back(input.entry));
    const std::string text = write_gene_pool(entries);
    const std::optional<FileId> old = id_of(path);
    if (old && std::ranges::count(sources, std::pair{old->device, old->inode}) > 0 &&
        !text.starts_with(or_raise(read_text(path)))) {
        throw Error{{.message = path + " is what these creatures came from, and is not replaced",
                     .hint = "choose another name, or pass overwrite=True"}};
    }
    or_raise(save_output(path, text));
}

py::bytes edit_distances(const std::vector<std::string>& texts) {
    const std::size_t count = texts.size();
    std::vector<double> distances(count * count);
    const auto fill_row = [&](std::size_t i) {
        for (std::size_t j = 0; j < i; ++j)
            distances[i * count + j] = distances[j * count + i] =
                static_cast<double>(edit_distance(texts[i], texts[j]));
    };
    without_gil([&](const std::stop_token& stop) { for_each_index(count, 0, fill_row, stop); });
    return as_bytes(distances);
}

}  // namespace

void bind_inputs(py::module_& module) {
    py::class_<Input>(module, "Input")
        .def(py::init(&from_fields))
        .def_readonly("name", &Input::name)
        .def("fields", [](const Input& self) { return fields_of(self.entry); })
        .def("settings", [](const Input& self) { return SharedSettings{self.settings}; })
        .def("under", under)
        .def("describe", describe_body)
        .def("convert", convert)
        .def("mutants", make_mutants)
        .def("numbers", list_numbers)
        .def("with_numbers", put_numbers)
        .def("cross", cross_two);
    module.def("load", load);
    module.def("save_pool", save_pool);
    module.def("edit_distances", edit_distances);
}

}  // namespace phasmid::python
