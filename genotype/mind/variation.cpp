#include "genotype/mind/variation.h"

#include <bit>

#include "genotype/mind/fields.h"

namespace phasmid::mind {
namespace {

constexpr double usual_chance = 1.0 / 1601;
constexpr double crossing_chance = 0.1;  // Before each gene.

void mutate_fields(std::span<const GeneField> fields, std::span<Byte> gene, double chance, Rng& rng) {
    for (const GeneField& field : fields) {
        if (!field.mutates) continue;
        for (Byte& byte : gene.subspan(field.offset, field.size)) {
            if (!rng.chance(chance)) continue;
            // Bit n, with a probability of 2^-(n + 1).
            const unsigned flipped = byte ^ (1U << std::countr_zero(rng.next() | 0x80U));
            byte = static_cast<Byte>(flipped % field.count);
        }
    }
}

template <class Gene>
void mutate_genes(std::vector<Gene>& genes, double chance, Rng& rng) {
    const GeneKind& kind = kind_of<Gene>();
    const std::size_t inherited = genes.size();
    for (std::size_t i = 0; i < inherited; ++i) {
        const int next = genes.back().header.number + 1;
        if (!genes[i].header.may_duplicate || !rng.chance(chance) || next > kind.last_number) continue;
        Gene copy = genes[i];
        copy.header.number = next;
        copy.header.may_be_cut = true;
        genes.push_back(copy);
    }
    std::vector<Gene> kept;
    kept.reserve(genes.size());
    for (Gene& gene : genes) {
        if (gene.header.may_be_cut && rng.chance(chance)) continue;
        if (gene.header.may_mutate) {
            mutate_fields(kind.fields, bytes_of(gene), chance, rng);
            if constexpr (std::is_same_v<Gene, LobeGene>) {
                for (DendriteGene& type : gene.dendrites) mutate_fields(dendrite_fields(), bytes_of(type), chance, rng);
            }
        }
        kept.push_back(gene);
    }
    genes = std::move(kept);
}

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

MindGenome mutate_mind(const MindGenome& genome, double rate, Rng& rng) {
    MindGenome mutant = genome;
    for_each_gene_list([&](auto& genes) { mind::mutate_genes(genes, rate * mind::usual_chance, rng); }, mutant);
    return mutant;
}

MindGenome cross_minds(const MindGenome& a, const MindGenome& b, Rng& rng) {
    MindGenome child;
    bool from_a = rng.chance(0.5);
    for_each_gene_list(
        [&](auto& genes, const auto& of_a, const auto& of_b) {
            mind::for_each_pair(of_a, of_b, [&](const auto* gene_a, const auto* gene_b) {
                if (rng.chance(mind::crossing_chance)) from_a = !from_a;
                if (const auto* gene = from_a ? gene_a : gene_b) genes.push_back(*gene);
            });
        },
        child, a, b);
    return child;
}

double mind_distance(const MindGenome& a, const MindGenome& b) {
    int all = 0;
    int different = 0;
    for_each_gene_list(
        [&](const auto& of_a, const auto& of_b) {
            mind::for_each_pair(of_a, of_b, [&](const auto* gene_a, const auto* gene_b) {
                ++all;
                if (gene_a == nullptr || gene_b == nullptr || *gene_a != *gene_b) ++different;
            });
        },
        a, b);
    return all > 0 ? static_cast<double>(different) / all : 0;
}

}  // namespace phasmid
