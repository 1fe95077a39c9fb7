#include "genotype/f4/development.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

using Op = Instruction::Kind;
using Fate = LivingCell::Fate;

constexpr std::size_t max_cells = 99;
constexpr std::size_t max_repeat_depth = 4;

bool suits(Op kind, Fate fate) {
    if (kind == Op::modifier) return fate != Fate::neuron;
    if (kind == Op::stick || kind == Op::neuron) return fate == Fate::undecided;
    if (kind == Op::muscle || kind == Op::input || kind == Op::parameter) return fate == Fate::neuron;
    return kind != Op::divide || fate != Fate::stick;
}

void change_cell_parameter(Parameters& parameters, const Instruction& gene) {
    if (gene.letter == '/') {
        parameters[2] = gene.number > 0 ? parameters[2] * 1.4 : parameters[2] / 1.4;
    } else {
        double& value = parameters[gene.letter == '=' ? 0 : 1];
        value += ((gene.number > 0 ? 1 : 0) - value) * 0.2;
    }
}

/// In each round, every cell that existed at its start runs genes until one of them ends its turn.
class Embryo {
public:
    Embryo(const std::vector<Instruction>& program, F1Rules::Modifiers rules) : program_(program), rules_(rules) {
        cells_.reserve(max_cells);
        threads_.reserve(max_cells);
        cells_.push_back({.parameters = find_node_class("N")->defaults()});
        threads_.emplace_back();
    }

    Result<std::vector<LivingCell>> develop() && {
        for (bool any_active = true; any_active;) {
            any_active = false;
            for (int i = 0, count = static_cast<int>(cells_.size()); i < count; ++i) {
                Result<bool> goes_on = !threads_[i].has_ended;
                while (goes_on && *goes_on) goes_on = run_gene(i);
                if (!goes_on) return pass_on(goes_on);
                any_active = any_active || threads_[i].is_active;
            }
        }
        for (LivingCell& cell : cells_) {
            if (cell.fate == Fate::undecided) cell.fate = Fate::stick;
        }
        return std::move(cells_);
    }

private:
    struct Repeat {
        std::size_t gene = 0;
        int left = 0;
    };
    struct Thread {
        std::size_t next = 0;
        std::vector<Repeat> repeats;
        bool is_active = true;
        bool has_ended = false;
    };

    // Each of these returns whether the cell's turn goes on.

    Result<bool> run_gene(int index) {
        LivingCell& cell = cells_[index];
        const Instruction& gene = program_[threads_[index].next++];
        if (++instructions_run_ > program_.size() + max_f4_repeats) {
            return fail(gene.span, "this is repeated too often",
                        fmt::format("repeats may run {} genes in all", max_f4_repeats));
        }
        if (!suits(gene.kind, cell.fate)) {
            const std::string_view state =
                cell.fate == Fate::undecided
                    ? "is not a neuron yet"
                    : (cell.fate == Fate::stick ? "is already a stick" : "is already a neuron");
            return fail(gene.span, fmt::format("this gene cannot act on a cell that {}", state));
        }
        switch (gene.kind) {
            case Op::modifier:
                if (to_upper(gene.letter) == 'R') cell.roll += gene.letter == 'R' ? roll_step : -roll_step;
                apply_modifier(cell.traits, gene.letter, rules_);
                return true;
            case Op::slot:
                ++cell.slots;
                return true;
            case Op::parameter:
                change_cell_parameter(cell.parameters, gene);
                return true;
            case Op::muscle:
                if (cell.muscle != nullptr) return fail(gene.span, "this neuron already has a muscle");
                cell.muscle = &gene;
                return true;
            case Op::stick:
            case Op::neuron:
                return decide_fate(cell, gene);
            case Op::input:
                return add_input(index, gene);
            case Op::divide:
                return divide(index, gene);
            case Op::repeat:
                if (threads_[index].repeats.size() == max_repeat_depth)
                    return fail(gene.span, "repeats are nested more than 4 deep");
                threads_[index].repeats.push_back({threads_[index].next - 1, gene.number});
                return true;
            case Op::end:
                break;
        }
        return end_sequence(index, gene);
    }

    Result<bool> decide_fate(LivingCell& cell, const Instruction& gene) {
        if (gene.kind == Op::neuron && cell.parent < 0)
            return fail(gene.span, "the first cell cannot be a neuron", "divide it first, as in <X>N");
        if (gene.kind == Op::stick && cell.parent >= 0) cell.slot = ++cells_[cell.parent].slots;
        cell.fate = gene.kind == Op::stick ? Fate::stick : Fate::neuron;
        cell.type = gene.type;
        cell.choices = gene.choices;
        cell.span = gene.span;
        return false;
    }

    Result<bool> add_input(int index, const Instruction& gene) {
        LivingCell& cell = cells_[index];
        if (cell.inputs.size() >= most_inputs(*cell.type))
            return fail(gene.span, fmt::format("`{}` takes no more inputs", cell.type->name));
        if (gene.type != nullptr) {
            if (most_inputs(*gene.type) > 0)
                return fail(gene.span, fmt::format("`{}` is not a receptor", gene.type->name));
            cell.inputs.push_back({gene.type, 0, gene.weight, gene.span, gene.choices});
            return true;
        }

        std::vector<int> neurons;
        for (int i = 0; i < std::ssize(cells_); ++i) {
            if (cells_[i].fate == Fate::neuron) neurons.push_back(i);
        }
        const auto wanted = std::ranges::find(neurons, index) - neurons.begin() + gene.number;
        if (wanted >= 0 && wanted < std::ssize(neurons)) {
            if (cells_[neurons[wanted]].type->role == Role::muscle)
                return fail(gene.span, "a muscle has no output to read");
            cell.inputs.push_back({nullptr, neurons[wanted], gene.weight, gene.span});
            return true;
        }
        // The neuron may yet be born, so the cell waits for as long as any other is at work.
        threads_[index].is_active = false;
        const bool waits = std::ranges::any_of(threads_, &Thread::is_active);
        if (waits) --threads_[index].next;
        return !waits;
    }

    Result<bool> divide(int index, const Instruction& gene) {
        Thread thread{.next = gene.second, .repeats = std::exchange(threads_[index].repeats, {})};
        if (cells_.size() == max_cells) return false;
        const LivingCell& mother = cells_[index];
        LivingCell daughter{.fate = mother.fate,
                            .parent = index,
                            .span = gene.span,
                            .traits = mother.traits,
                            .slot = mother.slots,
                            .type = mother.type,
                            .parameters = find_node_class("N")->defaults(),
                            .choices = mother.choices,
                            .inputs = mother.inputs};
        if (mother.fate == Fate::undecided) {
            decay(daughter.traits, rules_);
        } else {
            daughter.parent = mother.parent;
            if (cells_[mother.parent].fate == Fate::neuron) daughter.parameters = cells_[mother.parent].parameters;
        }
        cells_.push_back(std::move(daughter));
        threads_.push_back(std::move(thread));
        return false;
    }

    Result<bool> end_sequence(int index, const Instruction& gene) {
        Thread& thread = threads_[index];
        if (thread.repeats.empty()) {
            if (cells_[index].fate == Fate::undecided)
                return fail(gene.span, "a cell ends here as neither stick nor neuron", "add an X or an N");
            thread.is_active = false;
            thread.has_ended = true;
            return false;
        }
        Repeat& repeat = thread.repeats.back();
        --repeat.left;
        thread.next = repeat.left > 0 ? repeat.gene + 1 : program_[repeat.gene].second;
        if (repeat.left == 0) thread.repeats.pop_back();
        return true;
    }

    const std::vector<Instruction>& program_;
    F1Rules::Modifiers rules_;
    std::vector<LivingCell> cells_;  ///< Never reallocated, so a reference to a cell outlasts a division.
    std::vector<Thread> threads_;    ///< One for each cell.
    std::size_t instructions_run_ = 0;
};

}  // namespace

Result<std::vector<LivingCell>> develop_cells(const std::vector<Instruction>& program, F1Rules::Modifiers rules) {
    return Embryo{program, rules}.develop();
}

std::size_t most_inputs(const NodeClass& type) {
    if (type.role == Role::receptor || type.name == "*" || type.name == "Rnd") return 0;
    if (type.role == Role::muscle || type.name == "Sin" || type.name == "ChSel") return 1;
    return type.name == "ChMux" ? 2 : max_cells;
}

}  // namespace phasmid
