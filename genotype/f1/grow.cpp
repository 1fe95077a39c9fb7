#include "genotype/f1/grow.h"

#include <algorithm>

#include "base/math.h"
#include "base/text.h"
#include "genotype/assemble.h"
#include "genotype/f1/brackets.h"
#include "genotype/f1/genes.h"
#include "genotype/f1/modifiers.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

/// Where and how one sequence is growing.
struct Tip {
    Traits traits;
    int base = 0;     ///< The part from which the next stick starts.
    double roll = 0;  ///< The next stick's rx.
    double turn = 0;  ///< The next stick's rz.
    double range = 1;
    bool starts_branch = false;
};

double branch_range(int branches, F1Rules::BranchRange rule) {
    if (rule == F1Rules::BranchRange::full) return 1;
    return 1.0 / (rule == F1Rules::BranchRange::apart ? branches + 1 : branches);
}

struct Fork {
    Tip stem;
    int branches = 0;
    int started = 0;

    Tip next_branch(const F1Rules& rules) {
        const bool is_delayed = rules.curves == F1Rules::Curves::delayed;
        Tip tip = stem;
        if (is_delayed) tip.roll += stem.traits.twist;
        // The brackets keep a lone branch's angle exact, which decides ties in the rounding to six digits.
        tip.turn += (is_delayed ? stem.traits.curve : 0) + (++started * 2 * math::pi / (branches + 1) - math::pi);
        tip.range = branch_range(branches, rules.branch_range);
        tip.starts_branch = true;
        return tip;
    }
};

Part make_part(const Traits& traits, Span span) {
    return {.buoyancy = six_digits(1 / traits.weight),
            .friction = six_digits(traits.friction),
            .ingestion = six_digits(traits.ingestion),
            .assimilation = six_digits(traits.assimilation),
            .thickness = six_digits(traits.thickness),
            .colour = {six_digits(traits.red), six_digits(traits.green), six_digits(traits.blue)},
            .span = span};
}

class Grower {
public:
    explicit Grower(const F1Rules& rules) : rules_(rules) {}

    void read(const Gene& gene, char letter) {
        switch (gene.kind) {
            case Gene::Kind::modifier:
                if (to_upper(letter) == 'R') tip_.roll += letter == 'R' ? roll_step : -roll_step;
                apply_modifier(tip_.traits, letter, rules_.modifiers);
                break;
            case Gene::Kind::stick:
                grow_stick({std::min(first_modifier_, gene.span.begin), gene.span.end});
                break;
            case Gene::Kind::neuron:
                brackets.push_back(last_stick_);
                brackets.back().span = gene.span;
                brackets.back().range = six_digits(tip_.range);
                break;
            case Gene::Kind::open:
                forks_.push_back({tip_, gene.branches});
                [[fallthrough]];
            case Gene::Kind::comma:
                tip_ = forks_.back().next_branch(rules_);
                break;
            case Gene::Kind::close:
                forks_.pop_back();
                break;
        }
        first_modifier_ = gene.kind == Gene::Kind::modifier ? std::min(first_modifier_, gene.span.begin) : none;
    }

    Model model;
    std::vector<Bracket> brackets;
    double energy = 0;  ///< Summed over the sticks.

private:
    static constexpr std::size_t none = std::string_view::npos;

    void grow_stick(Span span) {
        Traits& traits = tip_.traits;
        const bool is_delayed = rules_.curves == F1Rules::Curves::delayed;
        if (!is_delayed) {
            tip_.roll += traits.twist;
            tip_.turn += traits.curve;
        }
        const Part end = make_part(traits, span);
        if (model.parts.empty()) {
            add_part(end);
        } else {
            double& buoyancy = model.parts[tip_.base].buoyancy;
            const int shares = sticks_at_[tip_.base]++;
            buoyancy = (shares * buoyancy + 1 / traits.weight) / (shares + 1);
        }
        const int stick = static_cast<int>(model.joints.size());
        add_part(end);
        model.joints.push_back({.part1 = tip_.base,
                                .part2 = stick + 1,
                                .is_delta = true,
                                .angles = {six_digits(tip_.roll), 0, six_digits(tip_.turn)},
                                .offset = {six_digits(traits.length), 0, 0},
                                .stamina = six_digits(traits.stamina),
                                .colour = end.colour,
                                .span = span});
        energy += 0.9 * traits.energy + 0.1;

        const double range = tip_.starts_branch ? tip_.range : 1;
        last_stick_ = {.stick = stick, .power = six_digits(traits.power), .stick_range = six_digits(range)};
        decay(traits, rules_.modifiers);
        tip_ = {.traits = traits, .base = stick + 1, .range = range};
        if (is_delayed) {
            tip_.roll = traits.twist;
            tip_.turn = traits.curve;
        }
    }

    void add_part(const Part& part) {
        model.parts.push_back(part);
        sticks_at_.push_back(1);
    }

    F1Rules rules_;
    Tip tip_;
    std::vector<Fork> forks_;
    std::vector<int> sticks_at_;  ///< A part's buoyancy is the mean over the sticks that meet there.
    Bracket last_stick_;
    std::size_t first_modifier_ = none;
};

}  // namespace

Result<Model> parse_f1(std::string_view text, std::size_t start, const F1Rules& rules) {
    Grower grower{rules};
    Model& model = grower.model;
    const auto genes = scan_f1(text, start, model.warnings);
    if (!genes) return pass_on(genes);
    const std::size_t sticks =
        std::min<std::size_t>(std::ranges::count(*genes, Gene::Kind::stick, &Gene::kind), max_model_parts);
    model.parts.reserve(sticks + 1);
    model.joints.reserve(sticks);
    grower.brackets.reserve(std::ranges::count(*genes, Gene::Kind::neuron, &Gene::kind));
    for (const Gene& gene : *genes) {
        grower.read(gene, gene.span.begin < text.size() ? text[gene.span.begin] : ')');
        if (model.parts.size() > max_model_parts) return over_limit(max_model_parts, "parts", gene.span);
    }
    model.starting_energy = grower.energy / static_cast<double>(model.joints.size());

    auto brain = read_brackets(text, grower.brackets, model.warnings);
    if (!brain) return pass_on(brain);
    model.brain = std::move(*brain);
    return assemble(std::move(model));
}

}  // namespace phasmid
