#include "neuro/mind/tissue.h"

namespace phasmid::mind {
namespace {

constexpr int dream_ticks = 39;
constexpr int lesson_ticks = 5;  // At the end of a dream, once its concepts have formed.

template <class Gene>
void switch_on(const std::vector<Gene>& genes, std::vector<const Gene*>& on, const Tissue& tissue) {
    on.reserve(genes.size());
    for (const Gene& gene : genes) {
        if (is_expressed(gene.header, tissue.stage, tissue.sex)) on.push_back(&gene);
    }
}

void drop_replaced(std::vector<const EmitterGene*>& emitters) {
    for (auto emitter = emitters.begin(); emitter != emitters.end();) {
        const bool is_replaced = std::any_of(emitter + 1, emitters.end(), [&](const EmitterGene* later) {
            return later->locus == (*emitter)->locus && later->chemical == (*emitter)->chemical;
        });
        emitter = is_replaced ? emitters.erase(emitter) : emitter + 1;
    }
}

void blank_out(Tissue& tissue) {
    for (Lobe& lobe : tissue.lobes) {
        lobe.silence();
        for (Tract& tract : lobe.tracts) {
            for (Dendrite& dendrite : tract.dendrites) dendrite.suscept = 0;
        }
    }
}

void hold(Lobe& lobe, int cell) {
    lobe.states[cell % lobe.size()] = lobe.outputs[cell % lobe.size()] = 255;
}

void stage_scene(std::span<Lobe> lobes, const InstinctGene& instinct) {
    for (Lobe& lobe : lobes.first(lobe::concepts)) lobe.silence();
    for (const Trigger& trigger : instinct.when) {
        const int number = trigger.lobe % lobe::concepts;
        if (number == lobe::perception) continue;
        hold(lobes[number], trigger.cell);
        // A category reaches perception only through attention.
        if (number == lobe::source || number == lobe::noun) hold(lobes[lobe::attention], trigger.cell);
    }
    hold(lobes[lobe::decision], instinct.action % 16);
}

}  // namespace

Tissue::Tissue(std::shared_ptr<const MindGenome> genes, Sex own_sex, Rng stream)
    : genome(std::move(genes)), sex(own_sex), rng(stream), lobes(lay_out_lobes(*genome, sex)) {}

void grow_to(Tissue& tissue, int stage) {
    const MindGenome& genome = *tissue.genome;
    while (tissue.stage < stage) {
        ++tissue.stage;
        switch_on(genome.receptors, tissue.receptors, tissue);
        switch_on(genome.emitters, tissue.emitters, tissue);
        switch_on(genome.reactions, tissue.reactions, tissue);
        switch_on(genome.stimuli, tissue.stimuli, tissue);
        switch_on(genome.instincts, tissue.instincts, tissue);
        drop_replaced(tissue.emitters);
        for (const HalfLivesGene& gene : genome.half_lives) {
            if (is_expressed(gene.header, tissue.stage, tissue.sex)) tissue.half_lives = &gene;
        }
        for (const ConcentrationGene& gene : genome.concentrations) {
            if (is_expressed(gene.header, tissue.stage, tissue.sex) && gene.chemical != 0)
                tissue.chemicals[gene.chemical] = gene.amount;
        }
    }
}

void dream(Tissue& tissue) {
    const InstinctGene& instinct = *tissue.instincts[tissue.dreamt++];
    const auto waking_chemicals = tissue.chemicals;
    blank_out(tissue);
    for (int left = dream_ticks; left > 0; --left, ++tissue.tick) {
        if (left <= lesson_ticks && instinct.chemical != 0) tissue.chemicals[instinct.chemical] = instinct.amount;
        run_chemistry(tissue);
        stage_scene(tissue.lobes, instinct);
        update_lobes(tissue.lobes, tissue.tick, 1U << (instinct.action % 16U), tissue.rng);
    }
    for (Lobe& lobe : tissue.lobes) {
        for (Tract& tract : lobe.tracts) {
            for (Dendrite& dendrite : tract.dendrites) dendrite.ltw = std::max(dendrite.ltw, dendrite.stw);
        }
    }
    blank_out(tissue);
    // Or one dream's reward would spill into the next, and a newborn would wake with the drives of its dreams.
    tissue.chemicals = waking_chemicals;
}

}  // namespace phasmid::mind
