// From lobe genes to a newborn's cells and dendrites.
#include <cstdlib>

#include "neuro/mind/lobe.h"
#include "neuro/mind/names.h"
#include "neuro/mind/rule.h"

namespace phasmid::mind {
namespace {

constexpr auto fewest_cells = std::to_array({1, 16, category_cells, 16, category_cells, 32, 16, category_cells, 1});

void legalise(CellRule& rule) {
    for (Byte& code : rule) code %= op::count;
}

void legalise_range(Byte low, Byte& high) {
    if (high < low) high = static_cast<Byte>(low + high % (256 - low));
}

void legalise(DendriteGene& gene, int lobe_count) {
    gene.source %= lobe_count;
    gene.spread %= 4;
    gene.fanout %= 9;
    gene.migration %= 3;
    legalise_range(gene.fewest, gene.most);
    legalise_range(gene.min_weight, gene.max_weight);
    legalise_range(gene.min_strength, gene.max_strength);
    for (CellRule* rule : {&gene.gain_rule, &gene.loss_rule, &gene.suscept_rule, &gene.reinforce_rule, &gene.back_rule,
                           &gene.forward_rule})
        legalise(*rule);
}

void resize(Lobe& lobe, int at_least) {
    LobeGene& gene = lobe.gene;
    while (gene.width * gene.height < std::min(at_least, max_cells)) ++(gene.width < 63 ? gene.width : gene.height);
    gene.height = static_cast<Byte>(std::min<int>(gene.height, max_cells / gene.width));
    for (auto* cells : {&lobe.states, &lobe.outputs, &lobe.leaks_in, &lobe.leaks_out})
        cells->resize(gene.width * gene.height);
    lobe.active.reserve(lobe.size());
}

int draw_count(const DendriteGene& gene, Rng& rng) {
    const int n = gene.most - gene.fewest;
    const int a = rng.below(n + 1);
    const int sum = a + rng.below(n + 1);
    return gene.fewest + std::array{a, sum / 2, std::abs(sum - n), n - std::abs(sum - n)}[gene.spread];
}

int stray_from(int cell, const LobeGene& source, int fanout, Rng& rng) {
    const int x = std::clamp(cell % source.width + rng.below(2 * fanout + 1) - fanout, 0, source.width - 1);
    const int y = std::clamp(cell / source.width + rng.below(2 * fanout + 1) - fanout, 0, source.height - 1);
    return y * source.width + x;
}

/// `room` is what is left of `max_dendrites`.
void wire(Tract& tract, const DendriteGene& gene, int cells, const Lobe& source, int& room, Rng& rng) {
    for (Byte& constant : tract.constants) constant = static_cast<Byte>(rng.below(256));
    for (int cell = 0; cell < cells; ++cell) {
        const int count = std::min(draw_count(gene, rng), room);
        tract.starts[cell + 1] = static_cast<std::uint16_t>(tract.starts[cell] + count);
        room -= count;
    }
    tract.dendrites.reserve(tract.starts.back());
    for (int cell = 0; cell < cells; ++cell) {
        const int opposite = cell * source.size() / cells;
        for (int i = tract.starts[cell]; i < tract.starts[cell + 1]; ++i) {
            const int target = i == tract.starts[cell] ? opposite : stray_from(opposite, source.gene, gene.fanout, rng);
            tract.dendrites.push_back(fresh_dendrite(gene, target, rng));
        }
    }
}

}  // namespace

Dendrite fresh_dendrite(const DendriteGene& gene, int source, Rng& rng) {
    const auto weight = static_cast<Byte>(gene.min_weight + rng.below(gene.max_weight - gene.min_weight + 1));
    const auto strength = static_cast<Byte>(gene.min_strength + rng.below(gene.max_strength - gene.min_strength + 1));
    return {static_cast<std::uint16_t>(source), weight, weight, 0, strength};
}

std::vector<Lobe> lay_out_lobes(const MindGenome& genome, Sex sex) {
    std::vector<Lobe> lobes(fewest_cells.size());
    for (const LobeGene& gene : genome.lobes) {
        if (gene.header.number >= max_lobes || !is_expressed(gene.header, 0, sex)) continue;
        lobes.resize(std::max<std::size_t>(lobes.size(), gene.header.number + 1));
        lobes[gene.header.number].gene = gene;
    }
    int perceived = 0;
    for (std::size_t number = 0; number < lobes.size(); ++number) {
        Lobe& lobe = lobes[number];
        LobeGene& gene = lobe.gene;
        gene.x %= 64;
        gene.y %= 64;
        for (Byte* side : {&gene.width, &gene.height}) {
            if (*side < 1 || *side > 63) *side = static_cast<Byte>(*side % 63 + 1);
        }
        gene.copy = number == lobe::perception ? 0 : gene.copy % 3;
        legalise(gene.rule);
        for (DendriteGene& type : gene.dendrites) legalise(type, static_cast<int>(lobes.size()));
        resize(lobe, number < fewest_cells.size() ? fewest_cells[number] : 1);
        lobe.copied_to = perceived;
        if (gene.copy != not_copied) perceived += lobe.size();
    }
    resize(lobes[lobe::perception], perceived);
    for (Lobe& lobe : lobes) {
        for (int type = 0; type < 2; ++type) {
            if (lobe.gene.dendrites[type].most > 0) lobe.tracts[type].starts.resize(lobe.size() + 1);
        }
    }
    return lobes;
}

void wire_lobes(std::span<Lobe> lobes, Rng& rng) {
    int room = max_dendrites;
    for (Lobe& lobe : lobes) {
        lobe.constant = static_cast<Byte>(rng.below(256));
        for (int type = 0; type < 2; ++type) {
            const DendriteGene& gene = lobe.gene.dendrites[type];
            if (gene.most > 0) wire(lobe.tracts[type], gene, lobe.size(), lobes[gene.source], room, rng);
        }
    }
}

}  // namespace phasmid::mind
