#include <algorithm>
#include <span>

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "genotype/bibites/game_brain.h"
#include "genotype/mind/creatures.h"
#include "neuro/ranges.h"

namespace phasmid {
namespace {

using Table = std::vector<std::vector<std::string>>;

// Every row is as wide as the widest, so one huge cell would make the table grow with the square of the input.
constexpr std::size_t widest_name = 60;
constexpr std::size_t most_inputs_shown = 24;

std::vector<GeneCount> mind_genes(const Input& input, const Model& model) {
    if (!input.entry.imported_genes.empty()) return input.entry.imported_genes;
    return model.mind ? count_genes(*model.mind) : std::vector<GeneCount>{};
}

std::int64_t total_of(std::span<const GeneCount> counts) {
    std::int64_t total = 0;
    for (const GeneCount& genes : counts) total += genes.count;
    return total;
}

std::string gene_table(std::span<const GeneCount> counts) {
    Table rows{{"genes", "count"}};
    for (const GeneCount& genes : counts)
        rows.push_back({std::string{genes.kind}, std::to_string(genes.count), genes.is_used ? "" : "not used"});
    rows.push_back({"all", std::to_string(total_of(counts))});
    return counts.empty() ? "" : "\n" + tabulate(rows, "  ");
}

std::string json_line(const Input& input, const Result<Model>& model) {
    JsonObject line;
    set_identity(line, input, model);
    if (model) {
        std::vector<Vec3> positions;
        for (const Part& part : model->parts) positions.push_back(part.position);
        std::vector<std::string> warnings;
        for (const Diagnostic& warning : model->warnings) warnings.push_back(summarize(warning));
        line.set("parts", std::ssize(model->parts));
        line.set("joints", std::ssize(model->joints));
        line.set("neurons", std::ssize(model->brain.neurons));
        line.set("connections", std::ssize(model->brain.connections));
        line.set("positions", positions);
        line.set("warnings", warnings);
        const std::vector<GeneCount> counts = mind_genes(input, *model);
        if (model->mind) line.set("mind_genes", total_of(counts));
        for (const GeneCount& genes : counts) line.set(fmt::format("{}_genes", genes.kind), std::int64_t{genes.count});
        if (model->temperament) line.set("temperament", true);
    }
    return line.write() + "\n";
}

std::string sizes(const Model& model) {
    return fmt::format("{}, {}, {}, {}{}{}", counted(std::ssize(model.parts), "part"),
                       counted(std::ssize(model.joints), "joint"), counted(std::ssize(model.brain.neurons), "neuron"),
                       counted(std::ssize(model.brain.connections), "connection"), model.mind ? ", a mind" : "",
                       model.temperament ? ", a temperament" : "");
}

std::string joint_table(const Model& model) {
    Table rows{{"joint", "parts", "length", "ends at"}};
    for (const Joint& joint : model.joints) {
        const Vec3& end = model.parts[joint.part2].position;
        rows.push_back({std::to_string(rows.size() - 1), fmt::format("{} to {}", joint.part1, joint.part2),
                        fmt::format("{:.2f}", glm::distance(model.parts[joint.part1].position, end)),
                        fmt::format("{:5.2f} {:5.2f} {:5.2f}", end.x, end.y, end.z)});
    }
    return model.joints.empty() ? "" : "\n" + tabulate(rows, "  ");
}

std::string site_of(const Neuron& neuron) {
    if (neuron.joint >= 0) return fmt::format("joint {}", neuron.joint);
    return neuron.part >= 0 ? fmt::format("part {}", neuron.part) : "";
}

/// The neuron's own note, which for an imported one is its name. f1 can make neurons that have no bracket of their own,
/// and that relative indices therefore skip.
std::string note_on(const Neuron& neuron, std::string_view genotype, bool is_working) {
    std::vector<std::string> notes;
    if (!neuron.info.empty()) notes.push_back(shortened(neuron.info, widest_name));
    if (read_prefix(genotype).format == "1" && genotype[neuron.span.begin] != '[') {
        const bool is_old_style = neuron.span.end - neuron.span.begin == 1;
        notes.emplace_back(is_old_style ? "old style: its bracket also made the N above, and indices reach that"
                                        : "made inline, so indices skip it");
    }
    if (!is_working) notes.emplace_back("reaches no muscle");
    return join(notes, "; ");
}

std::string input_list(std::span<const std::string> inputs) {
    if (inputs.size() <= most_inputs_shown) return join(inputs, ", ");
    return fmt::format("{} and {} more", join(inputs.first(most_inputs_shown), ", "),
                       inputs.size() - most_inputs_shown);
}

std::string neuron_table(const Model& model, std::string_view genotype, double cap) {
    const Brain& brain = model.brain;
    const Circuit circuit = circuit_of(brain, cap_for(model, cap));
    const std::vector<NodeRange> ranges = analyse_ranges(circuit);
    const std::vector<bool> working = find_working(circuit);
    std::vector<std::vector<std::string>> inputs(brain.neurons.size());
    for (const Connection& c : brain.connections)
        inputs[c.target].push_back(fmt::format("n{} × {:g}", c.source, c.weight));
    const auto interval = [](Interval range) {
        const int digits = std::max(-range.low, range.high) >= 999.5 ? 4 : 3;  // The game's cap of 1024 stays whole.
        return fmt::format("{0:.{2}g} to {1:.{2}g}", range.low + 0.0, range.high + 0.0, digits);
    };

    Table rows{{"neuron", "class", "on", "inputs", "receives", "gives"}};
    for (std::size_t i = 0; i < brain.neurons.size(); ++i) {
        const Neuron& neuron = brain.neurons[i];
        rows.push_back({fmt::format("n{}", i), shortened(neuron.class_name, widest_name), site_of(neuron),
                        input_list(inputs[i]), inputs[i].empty() ? "" : interval(ranges[i].stimulation),
                        interval(ranges[i].output), note_on(neuron, genotype, working[i] || is_game_brain(model))});
    }
    return brain.neurons.empty() ? "" : "\n" + tabulate(rows, "  ");
}

}  // namespace

Exit check_command(const Arguments& arguments) {
    Selection selection = select_inputs(arguments, Job::grow);
    const auto work = [](std::span<const Candidate> all) {
        std::vector<std::string> summaries;
        for (const Candidate& one : all) summaries.push_back(one.model != nullptr ? sizes(*one.model) : "");
        return summaries;
    };
    const auto show = [&](const Input& input, const Result<Model>& model, const std::string& summary) {
        if (arguments.json) {
            print(json_line(input, model));
            return;
        }
        print(fmt::format("{}: {}\n", printable(input.name), model ? summary : "invalid"));
        if (model && selection.inputs.size() == 1) {
            print(joint_table(*model) +
                  neuron_table(*model, input.entry.genotype(), input.settings->simulation.brain.cap) +
                  gene_table(mind_genes(input, *model)));
        }
    };
    for_each_model(selection, arguments.threads, work, show);
    return selection.status;
}

}  // namespace phasmid
