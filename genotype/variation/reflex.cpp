#include "genotype/variation/reflex.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/math.h"
#include "genotype/variation/brain_surgery.h"
#include "genotype/variation/brain_values.h"
#include "neuro/intent_classes.h"

namespace phasmid {
namespace {

double log_uniform(double low, double high, Rng& rng) {
    return math::round_to(low * math::pow(high / low, rng.uniform()), 2);
}

void point(Reflex& reflex, double ry, double rz) {
    const int index = reflex.type->find_parameter("ry");
    if (index < 0) return;
    reflex.parameters[index] = math::round_to(ry, gene_decimals);
    reflex.parameters[index + 1] = math::round_to(rz, gene_decimals);
}

/// A hidden node that only receptors feed; -1 if there is none.
int pick_sensing_node(const Brain& brain, Dice& dice) {
    std::vector<int> from_receptors(brain.neurons.size());
    std::vector<int> from_others(brain.neurons.size());
    for (const Connection& c : brain.connections)
        ++(brain.neurons[c.source].is(Role::receptor) ? from_receptors : from_others)[c.target];
    return dice.pick_index(brain.neurons.size(), [&](int i) {
        return brain.neurons[i].is(Role::hidden) && from_receptors[i] > 0 && from_others[i] == 0;
    });
}

/// Nothing says which way such a body faces, so a receptor points anywhere.
int add_sensing_node(Genome& genome, Reflex reflex, int stick, Dice& dice) {
    const double ry = math::asin(dice.rng.uniform(-1, 1));
    const double rz = dice.rng.uniform(-math::pi, math::pi);
    const auto add_receptor = [&](int on, double turn) {
        point(reflex, ry, rz + turn);
        Neuron neuron = make_neuron(reflex.type->name);
        neuron.parameters = reflex.parameters;
        if (reflex.type->site == Site::joint) neuron.joint = on;
        if (reflex.type->site == Site::part) neuron.part = genome.end_of(on);
        return add_neuron(genome.brain, std::move(neuron));
    };
    const int node = add_neuron(genome.brain, make_neuron("TanH"));
    connect(genome.brain, add_receptor(stick, 0), node, reflex.gain);
    if (reflex.kind != Reflex::Kind::comparison) return node;
    const bool has_direction = reflex.type->find_parameter("rz") >= 0;
    connect(genome.brain, add_receptor(has_direction ? stick : dice.rng.below(genome.stick_count()), 1), node,
            -reflex.gain);
    return node;
}

/// Multiplies the muscle's first input by `factor`.
void multiply_stroke(Brain& brain, int muscle, int factor) {
    const auto input = std::ranges::find(brain.connections, muscle, &Connection::target);
    if (input == brain.connections.end()) return;
    int product = input->source;
    const auto is_reader = [&](const Connection& c) { return c.source == product; };
    if (brain.neurons[product].class_name != "Mult" || std::ranges::count_if(brain.connections, is_reader) > 1) {
        product = add_neuron(brain, make_neuron("Mult"));
        connect(brain, std::exchange(input->source, product), product, 1);
    }
    connect(brain, factor, product, 1);
}

void act_on(Brain& brain, int muscle, int node, Dice& dice) {
    if (dice.rng.chance(0.5)) return connect(brain, node, muscle, tidy_weight(draw_lean(dice) / 180));
    Neuron effort = make_neuron("Linear");
    effort.parameters[0] = 1;
    const int factor = add_neuron(brain, std::move(effort));
    connect(brain, node, factor, draw_stroke_share(dice));
    multiply_stroke(brain, muscle, factor);
}

bool add_second_aim(Brain& brain, const Reflex& reflex, Dice& dice) {
    std::vector<int> models;
    for (int i = 0; i < std::ssize(brain.neurons); ++i) {
        if (aims_elsewhere(brain.neurons[i].type, brain.neurons[i].parameters, reflex)) models.push_back(i);
    }
    const std::size_t kin = std::ranges::count(brain.neurons, reflex.type, &Neuron::type);
    if (!takes_second_aim(models.size(), kin, dice)) return false;
    const int first = dice.rng.pick(models);
    Neuron copy = brain.neurons[first];
    copy.parameters[0] = reflex.parameters[0];
    const int twin = add_neuron(brain, std::move(copy));
    const double share = draw_stroke_share(dice);
    for (const Connection& connection : std::vector{brain.connections}) {
        if (connection.source == first) connect(brain, twin, connection.target, tidy_weight(share * connection.weight));
    }
    prune(brain);
    return true;
}

}  // namespace

bool aims_elsewhere(const NodeClass* type, const Parameters& parameters, const Reflex& reflex) {
    return type == reflex.type && type->find_parameter("of") == 0 && parameters[0] != reflex.parameters[0];
}

bool takes_second_aim(std::size_t elsewhere, std::size_t kin, Dice& dice) {
    return elsewhere > 0 && kin - elsewhere <= elsewhere && dice.rng.chance(0.7);
}

std::optional<Reflex> draw_reflex(Dice& dice) {
    const NodeClass* type = dice.pick_class(Role::receptor);
    if (type == nullptr || !dice.may_add("TanH") || !dice.may_add("Linear") || !dice.may_add("Mult"))
        return std::nullopt;
    Reflex reflex{.type = type, .parameters = dice.first_parameters(*type), .gain = log_uniform(1, 6, dice.rng)};
    if (type->find_parameter("read") >= 0) {
        const Reading reading =
            dice.rng.pick(std::array{Reading::side, Reading::side, Reading::ahead, Reading::urgency});
        reflex.parameters = {static_cast<double>(reading)};
        if (reading == Reading::urgency) reflex = {Reflex::Kind::gate, type, reflex.parameters, 20};
    } else if (type->site != Site::part) {
        reflex.kind = Reflex::Kind::feedback;
    } else if (type->range.low >= 0 || type->sense == "touch") {
        reflex.kind = Reflex::Kind::comparison;
        // Two that are only apart, and do not point apart, differ by very little.
        if (type->find_parameter("rz") < 0) reflex.gain = log_uniform(10, 400, dice.rng);
        point(reflex, 0, dice.rng.uniform(0.1, 1));
    } else {
        const int way = dice.rng.weighted(std::array{4.0, 1.0, 1.0});  // Left, up or ahead.
        point(reflex, way == 1 ? math::pi / 2 : 0, way == 0 ? math::pi / 2 : 0);
    }
    return reflex;
}

double draw_lean(Dice& dice) {
    return math::round_to(20 * dice.rng.normal(), 1);
}

double draw_stroke_share(Dice& dice) {
    return math::round_to(dice.rng.uniform(-1, 1), gene_decimals);
}

bool add_reflex(Genome& genome, Dice& dice) {
    Brain& brain = genome.brain;
    std::vector<int> muscles;
    for (int i = 0; i < std::ssize(brain.neurons); ++i) {
        if (brain.neurons[i].is(Role::muscle) && can_run(brain.neurons[i])) muscles.push_back(i);
    }
    const std::optional<Reflex> reflex = draw_reflex(dice);
    if (!reflex || muscles.empty()) return false;
    if (add_second_aim(brain, *reflex, dice)) return true;
    const int first = dice.rng.pick(muscles);
    if (const int node = pick_sensing_node(brain, dice); node >= 0 && dice.rng.chance(0.5)) {
        act_on(brain, first, node, dice);
    } else {
        const bool is_local = reflex->kind == Reflex::Kind::feedback;
        const int sensing = add_sensing_node(
            genome, *reflex, is_local ? brain.neurons[first].joint : dice.rng.below(genome.stick_count()), dice);
        for (const int muscle : muscles) {
            if (reflex->kind == Reflex::Kind::gate) {
                multiply_stroke(brain, muscle, sensing);
            } else if (muscle == first || (!is_local && dice.rng.chance(1.0 / static_cast<double>(muscles.size())))) {
                act_on(brain, muscle, sensing, dice);
            }
        }
    }
    prune(brain);
    return true;
}

}  // namespace phasmid
