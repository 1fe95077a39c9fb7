#include "genotype/f4/reader.h"

#include <algorithm>

#include "base/math.h"
#include "genotype/assemble.h"
#include "genotype/f4/development.h"

namespace phasmid {
namespace {

/// Turns developed cells into parts, joints and neurons.
class CellBuilder {
public:
    CellBuilder(const std::vector<LivingCell>& cells, bool is_modern, Model& model)
        : cells_(cells), is_modern_(is_modern), model_(model), made_(cells.size(), -1) {}

    /// Returns the cell's joint or neuron, making it, and whatever it needs, if that has not been done.
    int build(int index) {
        if (made_[index] >= 0) return made_[index];
        int base = cells_[index].parent;
        while (base >= 0 && cells_[base].fate != LivingCell::Fate::stick) base = cells_[base].parent;
        const int base_joint = base >= 0 ? build(base) : -1;
        if (cells_[index].fate == LivingCell::Fate::stick) {
            build_stick(index, base_joint);
        } else {
            build_neuron(index, base_joint);
        }
        return made_[index];
    }

private:
    /// Joint k ends in part k + 1.
    void build_stick(int index, int base_joint) {
        const LivingCell& cell = cells_[index];
        const Part end{.friction = six_digits(cell.traits.friction),
                       .ingestion = six_digits(cell.traits.ingestion),
                       .assimilation = six_digits(cell.traits.assimilation),
                       .span = cell.span};
        if (model_.parts.empty()) model_.parts.push_back(end);
        model_.parts.push_back(end);

        double roll = cell.roll;
        double turn = 0;
        if (cell.parent >= 0) {
            const LivingCell& parent = cells_[cell.parent];
            roll += parent.traits.twist;
            turn = 0.66 * parent.traits.curve +
                   (parent.slots > 1 ? 2 * math::pi * (cell.slot / (parent.slots + 1.0) - 0.5) : 0);
        }
        made_[index] = static_cast<int>(model_.joints.size());
        model_.joints.push_back({.part1 = base_joint + 1,
                                 .part2 = made_[index] + 1,
                                 .is_delta = true,
                                 .angles = {six_digits(roll), 0, six_digits(turn)},
                                 .offset = {six_digits(cell.traits.length), 0, 0},
                                 .stamina = six_digits(cell.traits.stamina),
                                 .span = cell.span});
    }

    void build_neuron(int index, int joint) {
        const LivingCell& cell = cells_[index];
        const bool is_plain = cell.type->name == "N";
        const int self = made_[index] = add(*cell.type, joint, is_plain, cell.span, cell.choices);
        for (std::size_t i = 0; is_plain && i < cell.parameters.size(); ++i) {
            const Interval range = cell.type->parameters[i].range;
            model_.brain.neurons[self].parameters[i] =
                std::clamp(six_digits(cell.parameters[i]), range.low, range.high);
        }
        if (is_modern_ && cell.type->role == Role::muscle)
            model_.brain.neurons[self].parameters[0] = six_digits(cell.traits.power);
        if (is_plain && cell.muscle != nullptr) {
            const int muscle = add(*find_node_class({&cell.muscle->letter, 1}), joint, false, cell.muscle->span);
            model_.brain.neurons[muscle].parameters[0] = six_digits(cell.traits.power);
            model_.brain.connections.push_back({.target = muscle, .source = self, .span = cell.muscle->span});
        }
        for (const LivingCell::Input& input : cell.inputs) {
            const int source = input.receptor != nullptr
                                   ? add(*input.receptor, joint, input.receptor->name == "*", input.span, input.choices)
                                   : build(input.cell);
            model_.brain.connections.push_back(
                {.target = self, .source = source, .weight = six_digits(input.weight), .span = input.span});
        }
    }

    int add(const NodeClass& type, int joint, bool prefers_part, Span span, const Parameters& choices = {}) {
        Neuron& neuron = model_.brain.neurons.emplace_back(make_neuron(type.name));
        neuron.span = span;
        std::copy_n(choices.begin(), type.choice_count(), neuron.parameters.begin());
        if (type.site == Site::joint) neuron.joint = joint;
        if (type.site == Site::part || prefers_part) neuron.part = joint + 1;
        return static_cast<int>(model_.brain.neurons.size()) - 1;
    }

    const std::vector<LivingCell>& cells_;
    bool is_modern_;
    Model& model_;
    std::vector<int> made_;
};

}  // namespace

Result<Model> parse_f4(std::string_view text, std::size_t start, const F1Rules& rules) {
    Model model;
    const auto program = read_f4_program(text, start, model.warnings);
    if (!program) return pass_on(program);
    const bool is_modern = rules.modifiers == F1Rules::Modifiers::modern;
    const auto cells = develop_cells(*program, is_modern ? rules.modifiers : F1Rules::Modifiers::classic);
    if (!cells) return pass_on(cells);
    CellBuilder builder{*cells, is_modern, model};
    for (int i = 0; i < std::ssize(*cells); ++i) builder.build(i);
    return assemble(std::move(model));
}

}  // namespace phasmid
