#include "neuro/mind/lobe.h"

#include "neuro/mind/names.h"
#include "neuro/mind/rule.h"

namespace phasmid::mind {
namespace {

/// One tick of the dendrites of one type. Most dendrites are at rest, with no susceptibility. What a rule gives for
/// all of those is worked out once for each cell, and that is what makes a tick cheap.
class TractTick {
public:
    TractTick(std::span<Lobe> lobes, Lobe& lobe, int type, Tick tick, Rng& rng)
        : lobe_(lobe),
          gene_(lobe.gene.dendrites[type]),
          tract_(lobe.tracts[type]),
          source_(lobes[gene_.source]),
          rng_(rng),
          suscept_decay_(gene_.suscept_rate, tick),
          stw_decay_(gene_.stw_rate, tick),
          consolidates_(is_due(gene_.ltw_interval, tick)),
          gains_(is_due(gene_.gain_interval, tick)),
          loses_(is_due(gene_.loss_interval, tick)),
          leaks_(gene_.back_rule[0] != op::end || gene_.forward_rule[0] != op::end),
          is_decision_(&lobe == &lobes[lobe::decision]) {}

    [[nodiscard]] bool exists() const { return !tract_.dendrites.empty(); }

    struct Gathered {
        int total = 0;
        bool are_all_firing = true;
        bool is_calm = true;  ///< No dendrite is susceptible, or has a weight that must relax.
    };

    [[nodiscard]] Gathered gather(int cell) const {
        if (!exists()) return {};
        const Byte* outputs = source_.outputs.data();
        int total = 0;
        int unrest = 0;
        Byte weakest = 255;
        for (const Dendrite& dendrite : tract_.of(cell)) {
            total += scaled(dendrite.stw, outputs[dendrite.source]);
            unrest |= dendrite.suscept | (dendrite.stw ^ dendrite.ltw);
            weakest = std::min(weakest, outputs[dendrite.source]);
        }
        return {total, weakest > 0, unrest == 0};
    }

    /// Whether the calm dendrites of a cell with these operands stay as they are.
    [[nodiscard]] bool rests(Operands operands) const { return !exists() || is_idle(rules_at_rest(operands)); }

    void learn(int cell, bool is_calm, Operands& operands) {
        const AtRest at_rest = rules_at_rest(operands);
        if (is_calm && is_idle(at_rest)) return;
        const bool is_settled =
            at_rest.suscept == 0 && at_rest.gain != open_value && at_rest.loss != open_value && !leaks_;
        for (Dendrite& dendrite : tract_.of(cell)) {
            if (!is_settled || dendrite.suscept != 0) {
                run_rules(cell, dendrite, operands);
                continue;
            }
            if (dendrite.stw != dendrite.ltw) relax(dendrite);
            if ((at_rest.gain | at_rest.loss) != 0) hold_on(cell, dendrite, at_rest.gain, at_rest.loss);
        }
    }

private:
    struct AtRest {
        int suscept;
        int gain;
        int loss;
    };

    [[nodiscard]] AtRest rules_at_rest(Operands& operands) const {
        for (const Byte code : {op::input, op::stw, op::ltw, op::strength, op::source_leak_in})
            operands[code] = open_value;
        operands[op::suscept] = 0;
        return {run(gene_.suscept_rule, 0, operands, nullptr), gains_ ? run(gene_.gain_rule, 2, operands, nullptr) : 0,
                loses_ ? run(gene_.loss_rule, 3, operands, nullptr) : 0};
    }

    [[nodiscard]] bool is_idle(const AtRest& at_rest) const {
        return (at_rest.suscept | at_rest.gain | at_rest.loss) == 0 && !leaks_;
    }

    int run(const CellRule& rule, int constant, Operands& operands, Rng* rng) const {
        if (rule[0] == op::end) return 0;
        operands[op::constant] = tract_.constants[constant];
        return run_rule(rule, operands, rng);
    }

    void run_rules(int cell, Dendrite& dendrite, Operands& operands) {
        operands[op::input] = source_.outputs[dendrite.source];
        operands[op::suscept] = dendrite.suscept;
        operands[op::stw] = dendrite.stw;
        operands[op::ltw] = dendrite.ltw;
        operands[op::strength] = dendrite.strength;
        operands[op::source_leak_in] = source_.leaks_in[dendrite.source];

        const int rise = run(gene_.suscept_rule, 0, operands, &rng_) - dendrite.suscept;
        dendrite.suscept = rise > 0 ? saturated(dendrite.suscept + rise / 8) : suscept_decay_.of(dendrite.suscept);
        const int lift =
            dendrite.suscept > 0 ? scaled(dendrite.suscept, run(gene_.reinforce_rule, 1, operands, &rng_)) : 0;
        if (lift > 0) dendrite.stw = std::max(dendrite.stw, saturated(dendrite.ltw + lift));
        relax(dendrite);
        const int gain = gains_ ? run(gene_.gain_rule, 2, operands, &rng_) : 0;
        hold_on(cell, dendrite, gain, loses_ ? run(gene_.loss_rule, 3, operands, &rng_) : 0);
        if (gene_.back_rule[0] != op::end)
            source_.leaks_in[dendrite.source] = saturated(run(gene_.back_rule, 4, operands, &rng_));
        if (gene_.forward_rule[0] != op::end)
            lobe_.leaks_out[cell] = saturated(run(gene_.forward_rule, 5, operands, &rng_));
    }

    void relax(Dendrite& dendrite) const {
        dendrite.stw = stw_decay_.towards(dendrite.ltw, dendrite.stw);
        if (consolidates_) add_to(dendrite.ltw, std::clamp(dendrite.stw - dendrite.ltw, -1, 1));
    }

    void hold_on(int cell, Dendrite& dendrite, int gain, int loss) {
        if (dendrite.strength == 0 && gain != 0) tract_.is_counted = false;
        dendrite.strength = std::max(dendrite.strength, static_cast<Byte>(gain));
        if (loss == 0 || dendrite.strength == 0) return;
        if (--dendrite.strength > 0) return;
        dendrite = {.source = dendrite.source};
        tract_.is_counted = false;
        // A concept that loses a source is gone. An action that loses one of many reasons is not.
        if (!is_decision_) lobe_.states[cell] = lobe_.outputs[cell] = 0;
    }

    Lobe& lobe_;
    const DendriteGene& gene_;
    Tract& tract_;
    Lobe& source_;
    Rng& rng_;
    Decay suscept_decay_;
    Decay stw_decay_;
    bool consolidates_;
    bool gains_;
    bool loses_;
    bool leaks_;
    bool is_decision_;
};

Operands operands_of(const Lobe& lobe) {
    Operands operands = constant_operands;
    constexpr std::array registers{op::chem0, op::chem1, op::chem2, op::chem3, op::chem4, op::chem5};
    for (std::size_t i = 0; i < registers.size(); ++i) operands[registers[i]] = lobe.registers[i];
    operands[op::threshold] = lobe.gene.threshold;
    return operands;
}

/// For a lobe that only the engine writes to.
void update_plain_cells(Lobe& lobe, Tick tick) {
    const Decay leak{lobe.gene.leakage, tick};
    const int threshold = lobe.gene.threshold;
    const int rest = lobe.gene.rest;
    const std::span states{lobe.states};
    const std::span outputs{lobe.outputs};
    for (std::size_t cell = 0; cell < states.size(); ++cell) {
        outputs[cell] = saturated(states[cell] - threshold);
        if (outputs[cell] > 0) lobe.active.push_back(static_cast<std::uint16_t>(cell));
        if (states[cell] != rest) states[cell] = leak.towards(rest, states[cell]);
    }
}

void update_cells(std::span<Lobe> lobes, Lobe& lobe, bool keeps_state, Tick tick, Rng& rng) {
    const Decay leak{lobe.gene.leakage, tick};
    std::array tracts{TractTick{lobes, lobe, 0, tick, rng}, TractTick{lobes, lobe, 1, tick, rng}};
    Operands operands = operands_of(lobe);
    // Most cells have nothing in them and get nothing. If one such would stay so, all are passed over.
    operands[op::constant] = lobe.constant;
    const bool skips_empty = (keeps_state || run_rule(lobe.gene.rule, operands, nullptr) == 0) &&
                             leak.towards(lobe.gene.rest, 0) == 0 && tracts[0].rests(operands) &&
                             tracts[1].rests(operands);
    for (int cell = 0; cell < lobe.size(); ++cell) {
        const std::array inputs{tracts[0].gather(cell), tracts[1].gather(cell)};
        const int held = lobe.states[cell] | lobe.outputs[cell] | lobe.leaks_in[cell] | lobe.leaks_out[cell];
        if (skips_empty && (held | inputs[0].total | inputs[1].total) == 0 && inputs[0].is_calm && inputs[1].is_calm)
            continue;
        for (int type = 0; type < 2; ++type) {
            const auto sum = static_cast<std::int16_t>(scaled(std::min(inputs[type].total, 255), lobe.gene.gain));
            operands[op::type0 + type] = sum;
            operands[op::anded0 + type] = inputs[type].are_all_firing ? sum : std::int16_t{0};
        }
        for (const Byte code : {op::input, op::suscept, op::stw, op::ltw, op::strength, op::source_leak_in})
            operands[code] = 0;
        operands[op::constant] = lobe.constant;
        operands[op::state] = lobe.states[cell];
        // Dendrites see the output of the last tick, after the winner took all: only the act that ran takes the blame.
        operands[op::output] = lobe.outputs[cell];
        operands[op::leak_in] = lobe.leaks_in[cell];
        operands[op::leak_out] = lobe.leaks_out[cell];
        if (!keeps_state) operands[op::state] = static_cast<std::int16_t>(run_rule(lobe.gene.rule, operands, &rng));

        lobe.outputs[cell] = saturated(operands[op::state] - lobe.gene.threshold);
        if (lobe.outputs[cell] > 0) lobe.active.push_back(static_cast<std::uint16_t>(cell));
        lobe.states[cell] = leak.towards(lobe.gene.rest, operands[op::state]);
        for (int type = 0; type < 2; ++type) {
            if (tracts[type].exists()) tracts[type].learn(cell, inputs[type].is_calm, operands);
        }
        lobe.leaks_in[cell] = 0;
    }
}

void keep_winner(Lobe& lobe, bool has_bars, unsigned allowed) {
    int winner = 0;
    Byte best = 0;
    for (const int cell : lobe.active) {
        const bool is_barred = has_bars && (cell >= 16 || ((allowed >> cell) & 1U) == 0);
        if (!is_barred && lobe.outputs[cell] > best) {
            best = lobe.outputs[cell];
            winner = cell;
        }
        lobe.outputs[cell] = 0;
    }
    lobe.outputs[winner] = best;
}

void update_lobe(std::span<Lobe> lobes, int number, Tick tick, unsigned allowed, Rng& rng) {
    Lobe& lobe = lobes[number];
    const bool keeps_state = number <= lobe::sense && lobe.gene.rule[0] == op::end;
    lobe.active.clear();
    if (keeps_state && lobe.tracts[0].dendrites.empty() && lobe.tracts[1].dendrites.empty()) {
        update_plain_cells(lobe, tick);
    } else {
        update_cells(lobes, lobe, keeps_state, tick, rng);
    }
    lobe.activity = saturated(256 * static_cast<int>(lobe.active.size()) / lobe.size());
    if (lobe.gene.winner_takes_all) keep_winner(lobe, number == lobe::decision, allowed);
    for (int type = 0; type < 2; ++type) {
        if (!lobe.tracts[type].dendrites.empty()) migrate(lobes, lobe, type, rng);
    }
}

void copy_to_perception(std::span<Lobe> lobes) {
    const std::span perceived{lobes[lobe::perception].states};
    for (const Lobe& lobe : lobes) {
        if (lobe.gene.copy == not_copied) continue;
        const int count = std::min(lobe.size(), static_cast<int>(perceived.size()) - lobe.copied_to);
        for (int cell = 0; cell < count; ++cell)
            perceived[lobe.copied_to + cell] = std::max(perceived[lobe.copied_to + cell], lobe.outputs[cell]);
    }
}

}  // namespace

void update_lobes(std::span<Lobe> lobes, Tick tick, unsigned allowed, Rng& rng) {
    for (int number = lobe::drive; number <= lobe::sense; ++number) update_lobe(lobes, number, tick, allowed, rng);
    copy_to_perception(lobes);
    update_lobe(lobes, lobe::perception, tick, allowed, rng);
    for (int number = lobe::decision; number < std::ssize(lobes); ++number)
        update_lobe(lobes, number, tick, allowed, rng);
}

}  // namespace phasmid::mind
