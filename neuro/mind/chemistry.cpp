// One tick of the 256 chemicals.
#include "neuro/mind/tissue.h"

namespace phasmid::mind {
namespace {

Byte* element(std::span<Byte> bytes, int index) {
    return index < std::ssize(bytes) ? &bytes[index] : nullptr;
}

Byte* body_locus(BodyLoci& body, Locus locus) {
    if (locus.organ != 1) return nullptr;
    if (locus.tissue == site::drives) return element(body.drives, locus.site);
    return locus.tissue == site::blood ? element(body.blood, locus.site) : nullptr;
}

/// These two are null for a locus that does not exist.
Byte* receiving_locus(Tissue& tissue, Locus locus) {
    if (locus.organ != 0 || locus.tissue >= tissue.lobes.size()) return body_locus(tissue.body, locus);
    Lobe& lobe = tissue.lobes[locus.tissue];
    if (locus.site >= site::first_receiving_cell) return element(lobe.states, locus.site - site::first_receiving_cell);
    if (locus.site >= site::first_register) return &lobe.registers[locus.site - site::first_register];
    if (locus.site < 3) return std::array{&lobe.gene.threshold, &lobe.gene.leakage, &lobe.gene.gain}[locus.site];
    DendriteGene& type = lobe.gene.dendrites[(locus.site - 3) / 5];
    return std::array{&type.suscept_rate, &type.stw_rate, &type.ltw_interval, &type.gain_interval,
                      &type.loss_interval}[(locus.site - 3) % 5];
}

Byte* emitting_locus(Tissue& tissue, Locus locus, Byte& always) {
    if (locus == Locus{1, site::somatic, 0}) return &tissue.body.effort;
    if (locus == Locus{1, site::senses, 0}) return &always;
    if (locus == Locus{1, site::senses, 1}) return &tissue.body.asleep;
    if (locus == Locus{1, site::senses, 5}) return &tissue.body.crowding;
    if (locus.organ != 0 || locus.tissue >= tissue.lobes.size()) return body_locus(tissue.body, locus);
    Lobe& lobe = tissue.lobes[locus.tissue];
    if (locus.site >= site::first_emitting_cell) return element(lobe.outputs, locus.site - site::first_emitting_cell);
    return locus.site == 0 ? &lobe.activity : &lobe.tracts[locus.site - 1].loose;
}

void emit(Tissue& tissue, const EmitterGene& gene) {
    if (gene.interval > 1 && !is_due(gene.interval, tissue.tick)) return;
    Byte always = 255;
    Byte* locus = emitting_locus(tissue, gene.locus, always);
    if (locus == nullptr) return;
    const int excess = (gene.inverted ? 255 - *locus : *locus) - gene.threshold;
    if (excess <= 0) return;
    tissue.add(gene.chemical, gene.digital ? gene.gain : scaled(excess, gene.gain));
    if (gene.clears) *locus = 0;
}

void receive(Tissue& tissue, const ReceptorGene& gene) {
    Byte* locus = receiving_locus(tissue, gene.locus);
    if (locus == nullptr) return;
    const int excess = saturated(tissue.chemicals[gene.chemical] - gene.threshold);
    const int signal = gene.digital && excess > 0 ? gene.gain : excess * gene.gain / 255;
    *locus = saturated(gene.inverted ? gene.nominal - signal : gene.nominal + signal);
}

int proportion(Dose dose) {
    return dose.amount >= 1 && dose.amount <= 16 ? dose.amount : dose.amount % 16 + 1;
}

void react(Tissue& tissue, const ReactionGene& gene) {
    const auto [a, b] = gene.from;
    if (a.chemical != 0 && tissue.chemicals[a.chemical] == 0) return;
    const auto supply = [&](Dose dose) {
        const int needed = a.chemical == b.chemical ? proportion(a) + proportion(b) : proportion(dose);
        return dose.chemical == 0 ? 255 : tissue.chemicals[dose.chemical] / needed;
    };
    const int possible = std::min(supply(a), supply(b));
    const int units = possible - Decay{gene.rate, tissue.tick}.of(possible);
    for (const Dose dose : gene.from) tissue.add(dose.chemical, -units * proportion(dose));
    for (const Dose dose : gene.to) tissue.add(dose.chemical, units * proportion(dose));
}

}  // namespace

void run_chemistry(Tissue& tissue) {
    for (const EmitterGene* gene : tissue.emitters) emit(tissue, *gene);
    for (const ReceptorGene* gene : tissue.receptors) receive(tissue, *gene);
    for (const ReactionGene* gene : tissue.reactions) react(tissue, *gene);
    if (tissue.half_lives == nullptr) return;
    for (std::size_t i = 0; i < tissue.chemicals.size(); ++i) {
        Byte& level = tissue.chemicals[i];
        if (level > 0) level = Decay{tissue.half_lives->rates[i], tissue.tick}.of(level);
    }
}

}  // namespace phasmid::mind
