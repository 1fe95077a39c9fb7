// How loose dendrites find new sources.
#include <utility>

#include "neuro/mind/lobe.h"
#include "neuro/mind/names.h"

namespace phasmid::mind {
namespace {

using Cells = std::span<const std::uint16_t>;

int count_loose(std::span<const Dendrite> dendrites) {
    return static_cast<int>(std::ranges::count(dendrites, 0, &Dendrite::strength));
}

bool is_attached_to(std::span<const Dendrite> dendrites, int source) {
    return std::ranges::any_of(dendrites, [&](const Dendrite& d) { return d.source == source && d.strength > 0; });
}

void attach_one(Tract& tract, int cell, const DendriteGene& gene, Cells firing, Rng& rng) {
    const std::span<Dendrite> dendrites = tract.of(cell);
    const auto loose = std::ranges::find(dendrites, 0, &Dendrite::strength);
    if (loose == dendrites.end() || firing.empty()) return;
    const int source = rng.pick(firing);
    if (is_attached_to(dendrites, source)) return;
    *loose = fresh_dendrite(gene, source, rng);
    tract.is_counted = false;
}

/// Whether two of these perception cells are copies from a lobe whose cells exclude each other.
bool are_exclusive(std::span<const Lobe> lobes, Cells sources) {
    return std::ranges::any_of(lobes, [&](const Lobe& lobe) {
        const auto is_copy = [&](int cell) { return cell >= lobe.copied_to && cell < lobe.copied_to + lobe.size(); };
        return lobe.gene.copy == exclusive && std::ranges::count_if(sources, is_copy) > 1;
    });
}

bool is_taken(const Lobe& lobe, Tract& tract, Cells sources) {
    return std::ranges::any_of(lobe.active, [&](int cell) {
        const std::span<const Dendrite> dendrites = tract.of(cell);
        return dendrites.size() == sources.size() &&
               std::ranges::all_of(sources, [&](int source) { return is_attached_to(dendrites, source); });
    });
}

void rewire_next_cell(std::span<Lobe> lobes, Lobe& lobe, int type, Rng& rng) {
    Tract& tract = lobe.tracts[type];
    const DendriteGene& gene = lobe.gene.dendrites[type];
    int cell = tract.cursor - 1;
    while (cell >= 0 && count_loose(tract.of(cell)) == 0) --cell;
    tract.cursor = static_cast<std::uint16_t>(cell < 0 ? lobe.size() : cell);
    const Cells firing = lobes[gene.source].active;
    if (cell < 0 || firing.size() < tract.of(cell).size()) return;

    tract.is_counted = false;
    std::array<std::uint16_t, max_cells> shuffled;
    for (std::size_t i = 0; i < firing.size(); ++i) {
        shuffled[i] = firing[i];
        std::swap(shuffled[i], shuffled[rng.below(i + 1)]);
    }
    const std::span<Dendrite> dendrites = tract.of(cell);
    for (std::size_t first = 0; first + dendrites.size() <= firing.size(); ++first) {
        const Cells run = Cells{shuffled}.subspan(first, dendrites.size());
        if ((gene.source == lobe::perception && are_exclusive(lobes, run)) || is_taken(lobe, tract, run)) continue;
        for (std::size_t i = 0; i < run.size(); ++i) dendrites[i] = fresh_dendrite(gene, run[i], rng);
        return;
    }
    for (Dendrite& dendrite : dendrites) dendrite = {.source = dendrite.source};
}

}  // namespace

void migrate(std::span<Lobe> lobes, Lobe& lobe, int type, Rng& rng) {
    Tract& tract = lobe.tracts[type];
    const DendriteGene& gene = lobe.gene.dendrites[type];
    if (gene.migration == whole_cell) rewire_next_cell(lobes, lobe, type, rng);
    for (int cell = 0; gene.migration == any_loose && cell < lobe.size(); ++cell) {
        if (lobe.outputs[cell] > 0) attach_one(tract, cell, gene, lobes[gene.source].active, rng);
    }
    if (std::exchange(tract.is_counted, true)) return;
    int loose = gene.migration == any_loose ? 255 : 0;
    for (int cell = 0; cell < lobe.size(); ++cell) {
        const int own = count_loose(tract.of(cell));
        loose = gene.migration == any_loose ? std::min(loose, own) : loose + std::min(own, 1);
    }
    tract.loose = saturated(loose);
}

}  // namespace phasmid::mind
