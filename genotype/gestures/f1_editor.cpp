// Gestures in f1. A stick can only point where a fork has a branch, in the plane that its parent's roll gives, and its
// length comes in steps. So the ways to say it are grown one by one, and the nearest is taken.
#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "genotype/gestures/editor.h"
#include "genotype/gestures/f1_strand.h"

namespace phasmid::gestures {
namespace {

constexpr auto usual_forks = std::to_array<std::size_t>({1, 2, 3, 5, 7});
constexpr std::size_t widest_fork = 15;
constexpr int most_length_letters = 5;
constexpr int new_stick = -2;  ///< As a bead's number.

// What counts against a way to say it, in metres by which the stick misses the pointer.
constexpr double cost_of_depth = 0.3;  ///< For each metre along the line of sight.
constexpr double cost_of_letter = 0.015;
constexpr double cost_of_roll = 0.2;
constexpr double cost_of_slant = 1;
constexpr double cost_of_disturbing = 2;  ///< For each metre that another stick moves.

class Fitter {
public:
    /// `stick` is the number of the bead that is to reach the aim.
    Fitter(const Model& model, const F1Rules& rules, int stick, const Aim& aim)
        : model_(model), rules_(rules), stick_(stick), aim_(aim), may_move_(model.parts.size()) {
        if (stick >= 0) may_move_ = Skeleton{model}.limb_from(stick + 1);
    }

    void consider(const Strand& strand, double cost) {
        const std::string text = strand.write();
        const Result<Model> grown = parse_genotype(text, rules_);
        if (!grown) return;
        const double total = cost + misfit(strand, *grown) + cost_of_letter * static_cast<double>(strand.beads.size());
        if (total >= least_) return;
        least_ = total;
        best_ = strand;
        best_cost_ = cost;
    }

    /// The branch in each place that the fork has or can make, also with the stick before the fork rolled.
    void try_places(const Strand& strand, const Fork& fork, const Beads& branch, int parent) {
        std::vector<std::size_t> counts{usual_forks.begin(), usual_forks.end()};
        for (const std::size_t count : {fork.branches.size(), 2 * fork.branches.size() + 1}) {
            if (count <= widest_fork && std::ranges::count(counts, count) == 0) counts.push_back(count);
        }
        const bool may_roll = parent >= 0 && std::ranges::all_of(fork.branches, &Beads::empty);
        for (const std::size_t count : counts) {
            std::optional<Fork> wider = fork.divided(count);
            for (std::size_t i = 0; wider && i < count; ++i) {
                if (!wider->branches[i].empty()) continue;
                wider->branches[i] = branch;
                try_rolls(strand.with(*wider), may_roll && count > 1 ? parent : -1);
                wider->branches[i].clear();
            }
        }
    }

    /// Of the best so far, with the length that suits it best.
    Edit finish() {
        if (!best_) return fail("f1 has no room for another stick here");
        const Strand placed = *best_;
        for (int letters = -most_length_letters; letters <= most_length_letters; ++letters) {
            Strand strand = placed;
            set_modifier(strand.beads, strand.find(Gene::Kind::stick, stick_), 'L', letters);
            consider(strand, best_cost_);
        }
        return best_.value_or(placed).write();
    }

private:
    void try_rolls(const Strand& strand, int parent) {
        consider(strand, 0);
        for (int letters = -1; parent >= 0 && letters <= 2; ++letters) {
            Strand rolled = strand;
            set_modifier(rolled.beads, rolled.find(Gene::Kind::stick, parent), 'R', letters);
            consider(rolled, cost_of_roll);
        }
    }

    /// Its direction matters more than its length. The pointer leaves a new one's depth open, so that is expected to
    /// lie across the line of sight, or along an axis.
    [[nodiscard]] double miss_of(const Vec3& base, const Vec3& tip) const {
        const auto weighed = [&](const Vec3& v) {
            return v - (1 - cost_of_depth) * glm::dot(v, aim_.view) * aim_.view;
        };
        const Vec3 wanted = weighed(stick_towards(base, aim_));
        const Vec3 got = weighed(tip - base);
        const double miss = 1.5 * glm::distance(glm::normalize(got), glm::normalize(wanted)) +
                            0.4 * std::abs(glm::length(got) - glm::length(wanted));
        if (stick_ != new_stick) return miss;
        const Vec3 way = glm::normalize(tip - base);
        const double slant = 1 - std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)});
        return miss + cost_of_depth * std::abs(glm::dot(way, aim_.view)) + cost_of_slant * slant;
    }

    [[nodiscard]] double misfit(const Strand& strand, const Model& grown) const {
        double sum = 0;
        int part = 0;
        for (const Bead& bead : strand.beads) {
            if (bead.kind != Gene::Kind::stick) continue;
            const Vec3& tip = grown.parts[++part].position;
            if (bead.number == stick_) {
                sum += miss_of(grown.parts[grown.joints[part - 1].part1].position, tip);
            } else if (!may_move_[bead.number + 1]) {
                sum += cost_of_disturbing * glm::distance(tip, model_.parts[bead.number + 1].position);
            }
        }
        return sum;
    }

    const Model& model_;
    const F1Rules& rules_;
    int stick_;
    Aim aim_;
    std::vector<bool> may_move_;  ///< By part.
    std::optional<Strand> best_;
    double least_ = unbounded;
    double best_cost_ = 0;
};

class F1Editor final : public Editor {
public:
    F1Editor(const ParsedGenotype& genotype, const F1Rules& rules) : Editor(genotype), rules_(rules) {}

    [[nodiscard]] Edit pull(int part, const Aim& aim) const override {
        return Strand::read(old_text).and_then([&](const Strand& strand) {
            Fitter fitter{old_model, rules_, new_stick, aim};
            const Beads stick{{.text = "X", .number = new_stick}};
            fitter.try_places(strand, strand.fork_after(part - 1), stick, part - 1);
            return fitter.finish();
        });
    }

    [[nodiscard]] Edit move(int joint, const Aim& aim) const override {
        return Strand::read(old_text).and_then([&](const Strand& strand) {
            Fitter fitter{old_model, rules_, joint, aim};
            fitter.consider(strand, -4 * cost_of_letter);
            auto [fork, place] = strand.fork_before(joint);
            const Beads branch = std::exchange(fork.branches[place], {});
            fitter.try_places(strand, fork, branch, old_model.joints[joint].part1 - 1);
            return fitter.finish();
        });
    }

    [[nodiscard]] Edit cut(int joint) const override {
        return Strand::read(old_text).and_then([&](const Strand& strand) -> Edit {
            auto [fork, place] = strand.fork_before(joint);
            fork.branches[place].clear();
            const Strand rest = strand.with(fork);
            if (std::ranges::count(rest.beads, Gene::Kind::stick, &Bead::kind) == 0)
                return fail("in f1 all the rest grows from this stick");
            return rest.write();
        });
    }

    [[nodiscard]] Edit mirror(int joint) const override {
        return Strand::read(old_text).and_then([&](const Strand& strand) -> Edit {
            auto [fork, place] = strand.fork_before(joint);
            Beads& twin = fork.branches[fork.branches.size() - 1 - place];
            if (&twin == &fork.branches[place]) return fail("f1 can mirror only a side branch of a fork");
            twin = mirror_image(fork.branches[place]);
            return strand.with(fork).write();
        });
    }

    [[nodiscard]] Edit add_neuron(int joint, std::string_view class_name) const override {
        const NodeClass* type = find_node_class(class_name);
        if (type == nullptr) return fail(fmt::format("f1 has no `{}`", class_name));
        return Strand::read(old_text).map([&](Strand strand) {
            Beads added{{Gene::Kind::neuron, fmt::format("[{}]", class_name)}};
            if (type->role == Role::muscle)
                added = {{Gene::Kind::neuron, "[Sin]"},
                         {Gene::Kind::neuron, fmt::format("[{},-1:{}]", class_name, first_stroke)}};
            const std::size_t end = strand.after_neurons(strand.find(Gene::Kind::stick, joint));
            added.back().blanks = std::exchange(strand.beads[end - 1].blanks, {});
            strand.beads.insert(strand.beads.begin() + static_cast<std::ptrdiff_t>(end), added.begin(), added.end());
            return strand.write();
        });
    }

    [[nodiscard]] Edit remove_neuron(int neuron) const override {
        const Span span = old_model.brain.neurons[neuron].span;
        if (!has_own_bracket(neuron)) return span.end - span.begin == 1 ? spliced(old_text, {{span}}) : drop_item(span);
        return Strand::read(old_text).map([&](Strand strand) {
            const auto at = static_cast<std::ptrdiff_t>(strand.find(Gene::Kind::neuron, bracket_number(neuron)));
            strand.beads[at - 1].blanks += strand.beads[at].blanks;
            strand.beads.erase(strand.beads.begin() + at);
            return strand.write();
        });
    }

    [[nodiscard]] Edit wire(int source, int target) const override {
        if (!has_own_bracket(source) || !has_own_bracket(target))
            return fail("f1 can wire only neurons that have a bracket of their own");
        const Span bracket = old_model.brain.neurons[target].span;
        const bool is_empty = trim(Span{bracket.begin + 1, bracket.end - 1}.of(old_text)).empty();
        const double weight = old_model.brain.neurons[target].is(Role::muscle) ? first_stroke : 1;
        const int index = bracket_number(source) - bracket_number(target);
        return spliced(old_text, {{{bracket.end - 1, bracket.end - 1},
                                   fmt::format("{}{}:{}", is_empty ? "" : ",", index, weight)}});
    }

    [[nodiscard]] Edit unwire(int connection) const override {
        return drop_item(old_model.brain.connections[connection].span);
    }

    [[nodiscard]] Edit weigh(int connection, double weight) const override {
        const Span item = old_model.brain.connections[connection].span;
        return spliced(old_text, {{{old_text.rfind(':', item.end - 1) + 1, item.end}, format_real(weight)}});
    }

    [[nodiscard]] std::optional<WrittenWeight> weight_of(int connection) const override {
        const std::string_view item = old_model.brain.connections[connection].span.of(old_text);
        return item.find(':') == std::string_view::npos ? std::nullopt : Editor::weight_of(connection);
    }

private:
    [[nodiscard]] bool has_own_bracket(int neuron) const {
        return old_text[old_model.brain.neurons[neuron].span.begin] == '[';
    }

    [[nodiscard]] int bracket_number(int neuron) const {
        int number = 0;
        for (int i = 0; i < neuron; ++i) number += int{has_own_bracket(i)};
        return number;
    }

    [[nodiscard]] std::string drop_item(Span item) const {
        const Span bracket{old_text.rfind('[', item.begin), old_text.find(']', item.end) + 1};
        const Span within{item.begin - bracket.begin, item.end - bracket.begin};
        return spliced(old_text, {{bracket, without_item(bracket.of(old_text), within)}});
    }

    F1Rules rules_;
};

}  // namespace

std::unique_ptr<Editor> edit_f1(const ParsedGenotype& genotype, const F1Rules& rules) {
    return std::make_unique<F1Editor>(genotype, rules);
}

}  // namespace phasmid::gestures
