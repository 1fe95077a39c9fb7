#include <algorithm>
#include <cmath>
#include <map>

#include "base/format.h"
#include "base/math.h"
#include "base/text.h"
#include "genotype/limits.h"
#include "genotype/segments/grow.h"

namespace phasmid::segments {
namespace {

/// Framsticks' clocks count in steps of 1/60 s.
constexpr double radians_per_step = 2 * math::pi / 60;

/// A neuron's output, with the sign that it has for one side.
struct Signal {
    int site = 0;
    int neuron = 0;
    double sign = 1;
};

double turned_by(double angle, double turns) {
    const double cycles = angle / (2 * math::pi) + turns;
    return std::min(math::round_to(2 * math::pi * (cycles - std::floor(cycles)), 6), 6.283185);
}

class BrainGrower {
public:
    BrainGrower(const Plan& plan, std::span<const Site> sites, Model& model)
        : plan_(plan), sites_(sites), model_(model) {}

    Status grow() {
        Status status = check_head();
        const auto on_each_site = [&](const auto& genes, const auto& grow_one) {
            for (int site = 0; status && site < std::ssize(sites_); ++site) {
                for (const auto& gene : sites_[site].piece->*genes) {
                    if (status) status = (this->*grow_one)(gene, site);
                    if (status) status = check_model_size(model_, gene.span);
                }
            }
        };
        on_each_site(&Piece::nodes, &BrainGrower::add_node);
        on_each_site(&Piece::nodes, &BrainGrower::wire_node);
        on_each_site(&Piece::muscles, &BrainGrower::add_muscle);
        return status;
    }

private:
    [[nodiscard]] Status check_head() const {
        const Piece& head = plan_.segments.front();
        const std::string hint = "put it on a later segment, or on a limb";
        if (head.repeat == 1 && !head.muscles.empty())
            return fail(head.muscles.front().span, "the head has no stick for a muscle to move", hint);
        for (const Node& node : head.nodes) {
            if (head.repeat == 1 && node.type->site == phasmid::Site::joint)
                return fail(node.span, "the head has no stick for this to sit on", hint);
        }
        return {};
    }

    int add(std::string_view class_name, Span span) {
        model_.brain.neurons.emplace_back(make_neuron(class_name)).span = span;
        return static_cast<int>(model_.brain.neurons.size()) - 1;
    }

    Neuron& neuron(int index) { return model_.brain.neurons[index]; }

    void link(int source, int target, double weight, Span span) {
        model_.brain.connections.push_back(
            {.target = target, .source = source, .weight = math::round_to(weight, 6), .span = span});
    }

    /// As they are in a mirror image, on a turned part, or late.
    [[nodiscard]] Parameters placed(const Node& node, const Site& site, double hand) const {
        Parameters parameters = node.parameters;
        if (const int rz = node.type->find_parameter("rz"); rz >= 0 && (hand < 0 || site.is_turned))
            parameters[rz] =
                math::round_to(turned_by(hand * parameters[rz], site.is_turned ? 0.75 : 0.5) - math::pi, 6);
        if (node.type->name == "Sin") parameters[1] = turned_by(parameters[1], -site.delay);
        return parameters;
    }

    Status add_node(const Node& node, int at) {
        const Site& site = sites_[at];
        const bool is_on_joint = node.type->site == phasmid::Site::joint;
        if (is_on_joint && at == 0) return {};
        const bool reads_lift = is_on_joint && site.is_turned && node.parameters[0] == 1;
        const bool is_handed = node.type->is_handed != nullptr && node.type->is_handed(node.parameters) && !reads_lift;
        const int rz = node.type->find_parameter("rz");
        const bool is_own_twin = node.inputs.empty() && (rz < 0 || node.parameters[rz] == 0);
        int index = -1;
        for (const int side : {1, -1}) {
            if (site.side == -side) continue;
            const double hand = site.side == 0 ? side : site.hand;
            if (index < 0 || !is_own_twin) {
                index = add(node.type->name, node.span);
                neuron(index).parameters = placed(node, site, hand);
                if (node.type->site == phasmid::Site::part) neuron(index).part = at;
                if (is_on_joint) neuron(index).joint = at - 1;
            }
            copies_[{node.name, side}].push_back({at, index, is_handed ? hand : 1});
        }
        return {};
    }

    /// The copy that is nearest of kin to the reader: on its own site, or else within what bears that, and so on.
    [[nodiscard]] Result<Signal> find(const Term& term, int reader, int side) const {
        const auto found = copies_.find({term.node, term.is_opposite ? -side : side});
        if (found == copies_.end()) {
            std::vector<std::string> names;
            names.reserve(copies_.size());
            for (const auto& [key, copies] : copies_) names.emplace_back(key.first);
            return fail(term.span, fmt::format("there is no node `{}`", shortened(term.node, 40)),
                        suggest(term.node, names));
        }
        const std::vector<Signal>& copies = found->second;
        for (int at = reader; at >= 0; at = sites_[at].bearer) {
            const auto first = std::ranges::lower_bound(copies, at, {}, &Signal::site);
            if (first != copies.end() && first->site < sites_[at].end) return *first;
        }
        return copies.front();
    }

    Status feed(int target, const Term& term, int reader, int side, double factor) {
        return find(term, reader, side).and_then([&](const Signal& signal) {
            link(signal.neuron, target, factor * term.weight * signal.sign, term.span);
            return check_model_size(model_, term.span);
        });
    }

    Status wire_node(const Node& node, int at) {
        for (const int side : {1, -1}) {
            if (sites_[at].side == -side || node.inputs.empty()) continue;
            const int own = find({.node = node.name}, at, side)->neuron;
            for (const Term& term : node.inputs) {
                if (Status status = feed(own, term, at, side, 1); !status) return status;
            }
        }
        return {};
    }

    /// On the midline it gets the mean of the two sides, with the right one times `right`.
    Status feed_muscle(int target, const Term& term, int at, double factor, double right) {
        if (sites_[at].side != 0) return feed(target, term, at, sites_[at].side, factor);
        return feed(target, term, at, 1, factor / 2).and_then([&] {
            return feed(target, term, at, -1, right * factor / 2);
        });
    }

    /// A clock, times 1 and the terms that scale it, times the gates.
    Result<int> add_stroke(const Muscle& muscle, int at) {
        const int clock = add("Sin", muscle.span);
        neuron(clock).parameters = {math::round_to(plan_.tempo * radians_per_step, 6),
                                    turned_by(0, muscle.phase - sites_[at].delay)};
        const bool is_scaled = std::ranges::any_of(muscle.inputs, &Term::scales_stroke);
        if (!is_scaled && muscle.gates.empty()) return clock;

        const int stroke = add("Mult", muscle.span);
        link(clock, stroke, 1, muscle.span);
        Status status;
        for (const Term& gate : muscle.gates) {
            for (const int side : {1, -1}) {
                if (status && sites_[at].side != -side) status = feed(stroke, gate, at, side, 1);
            }
        }
        const int effort = is_scaled ? add("Linear", muscle.span) : -1;
        if (is_scaled) {
            neuron(effort).parameters[0] = 1;
            link(effort, stroke, 1, muscle.span);
        }
        for (const Term& term : muscle.inputs) {
            if (status && term.scales_stroke) status = feed_muscle(effort, term, at, 1, 1);
        }
        return status.map([&] { return stroke; });
    }

    Status add_muscle(const Muscle& muscle, int at) {
        if (at == 0) return {};
        const Site& site = sites_[at];
        const Result<int> stroke = add_stroke(muscle, at);
        if (!stroke) return pass_on(stroke);
        const int own = add(muscle.kind == Muscle::Kind::swing ? "|" : "@", muscle.span);
        neuron(own).joint = at - 1;
        neuron(own).parameters[0] = muscle.power;

        // Up is up in a mirror too. A segment's stick points backwards.
        const bool is_lift = muscle.kind == Muscle::Kind::lift;
        const double way = site.is_segment && muscle.kind != Muscle::Kind::twist ? -1 : 1;
        const double per_degree = way * (is_lift ? 1 : site.hand) / 180;
        link(*stroke, own, muscle.size * per_degree, muscle.span);
        for (const Term& term : muscle.inputs) {
            if (term.scales_stroke) continue;
            if (Status status = feed_muscle(own, term, at, per_degree, is_lift ? 1 : -1); !status) return status;
        }
        return {};
    }

    const Plan& plan_;
    std::span<const Site> sites_;
    Model& model_;
    std::map<std::pair<std::string_view, int>, std::vector<Signal>> copies_;  ///< By name and side, in order of site.
};

}  // namespace

Status grow_brain(const Plan& plan, std::span<const Site> sites, Model& model) {
    return BrainGrower{plan, sites, model}.grow();
}

}  // namespace phasmid::segments
