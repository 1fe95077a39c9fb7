// The heritable description of a lobed mind, after the genomes of Creatures (Grand, Cliff and Malhotra, 1997).
// Any value of any field is legal, so every mutant can be built. `names.h` says what the numbers stand for.
#pragma once

#include <array>
#include <span>
#include <type_traits>
#include <vector>

#include "neuro/mind/bytes.h"

namespace phasmid {

inline constexpr int max_lobes = 32;
inline constexpr int max_gene_number = 255;
inline constexpr int max_instincts = 4095;
inline constexpr int life_stages = 7;

/// Codes of `mind::Op`.
using CellRule = std::array<Byte, 12>;

/// In two bytes, as all of a gene is bytes.
class GeneNumber {
public:
    constexpr GeneNumber(int number = 0)
        : low_(static_cast<Byte>(number)), high_(static_cast<Byte>(number / 256)) {}  // NOLINT(*-explicit-*)
    constexpr operator int() const { return low_ + 256 * high_; }                     // NOLINT(*-explicit-*)

private:
    Byte low_;
    Byte high_;
};

struct GeneHeader {
    GeneNumber number = 0;  ///< Its place among the genes of its kind. Crossover pairs genes by it.
    Byte stage = 0;         ///< The life stage at which it switches on.
    bool may_mutate = true;
    bool may_duplicate = true;
    bool may_be_cut = true;
    bool in_females = true;
    bool in_males = true;
    bool operator==(const GeneHeader&) const = default;
};

/// One of the two types of dendrite that each cell of a lobe may have.
struct DendriteGene {
    Byte source = 0;  ///< A lobe.
    Byte fewest = 0;  ///< On one cell.
    Byte most = 0;
    Byte spread = 0;  ///< How the count is drawn: flat, normal, saw or reverse saw.
    Byte fanout = 0;  ///< How far, in cells, they stray at birth.
    Byte min_weight = 0;
    Byte max_weight = 0;
    Byte min_strength = 0;
    Byte max_strength = 0;
    Byte migration = 0;  ///< None, any loose dendrite, or a whole cell at a time.
    Byte suscept_rate = 0;
    Byte stw_rate = 0;
    Byte ltw_interval = 0;
    Byte gain_interval = 0;
    Byte loss_interval = 0;
    CellRule gain_rule{};
    CellRule loss_rule{};
    CellRule suscept_rule{};
    CellRule reinforce_rule{};
    CellRule back_rule{};
    CellRule forward_rule{};
    bool operator==(const DendriteGene&) const = default;
};

/// Its number is the lobe's, from 0. It acts only if it is on at birth.
struct LobeGene {
    GeneHeader header;
    Byte x = 0;  ///< On a map of 64 by 64, for display.
    Byte y = 0;
    Byte width = 1;
    Byte height = 1;
    Byte copy = 0;  ///< To perception: no, yes, or as cells that exclude each other in a concept.
    Byte threshold = 0;
    Byte leakage = 0;
    Byte rest = 0;
    Byte gain = 255;
    bool winner_takes_all = false;
    CellRule rule{};
    std::array<DendriteGene, 2> dendrites{};
    bool operator==(const LobeGene&) const = default;
};

/// A place that chemistry reads or writes. In organ 0, the brain, the tissue is a lobe; organ 1 is the body.
struct Locus {
    Byte organ = 1;
    Byte tissue = 1;
    Byte site = 0;
    bool operator==(const Locus&) const = default;
};

/// Sets a locus from a chemical.
struct ReceptorGene {
    GeneHeader header;
    Locus locus;
    Byte chemical = 0;
    Byte threshold = 0;
    Byte nominal = 0;
    Byte gain = 255;
    bool inverted = false;
    bool digital = false;
    bool operator==(const ReceptorGene&) const = default;
};

/// Makes a chemical from a locus.
struct EmitterGene {
    GeneHeader header;
    Locus locus;
    Byte chemical = 0;
    Byte threshold = 0;
    Byte interval = 1;
    Byte gain = 255;
    bool clears = false;
    bool digital = false;
    bool inverted = false;
    bool operator==(const EmitterGene&) const = default;
};

/// Chemical 0 is none.
struct Dose {
    Byte amount = 0;
    Byte chemical = 0;
    bool operator==(const Dose&) const = default;
};

struct ReactionGene {
    GeneHeader header;
    std::array<Dose, 2> from{};
    std::array<Dose, 2> to{};
    Byte rate = 0;
    bool operator==(const ReactionGene&) const = default;
};

struct HalfLivesGene {
    GeneHeader header;
    std::array<Byte, 256> rates = [] {
        std::array<Byte, 256> never{};
        never.fill(255);
        return never;
    }();
    bool operator==(const HalfLivesGene&) const = default;
};

/// Sets a chemical when the gene switches on.
struct ConcentrationGene {
    GeneHeader header;
    Byte chemical = 0;
    Byte amount = 0;
    bool operator==(const ConcentrationGene&) const = default;
};

/// What an event does.
struct StimulusGene {
    GeneHeader header;
    Byte event = 0;
    Byte significance = 0;  ///< How much it draws attention to its source.
    Byte sense = 255;       ///< The general sense that it fires; 255 is none.
    Byte intensity = 255;
    bool modulates = false;  ///< All amounts are scaled by the event's magnitude.
    bool offsets = false;    ///< The magnitude is added to `sense`.
    bool when_asleep = false;
    std::array<Dose, 4> gives{};
    bool operator==(const StimulusGene&) const = default;
};

/// Lobe 0 is no trigger.
struct Trigger {
    Byte lobe = 0;
    Byte cell = 0;
    bool operator==(const Trigger&) const = default;
};

/// A lesson to be dreamt: with these cells firing, this action brought this chemical.
struct InstinctGene {
    GeneHeader header;
    std::array<Trigger, 3> when{};
    Byte action = 0;
    Byte chemical = 0;
    Byte amount = 255;
    bool operator==(const InstinctGene&) const = default;
};

/// Each list is in order of gene number, and no number occurs in it twice.
struct MindGenome {
    std::vector<LobeGene> lobes;
    std::vector<ReceptorGene> receptors;
    std::vector<EmitterGene> emitters;
    std::vector<ReactionGene> reactions;
    std::vector<HalfLivesGene> half_lives;
    std::vector<ConcentrationGene> concentrations;
    std::vector<StimulusGene> stimuli;
    std::vector<InstinctGene> instincts;
    bool operator==(const MindGenome&) const = default;
};

/// Every field of a gene is one byte, so a table of offsets can describe it.
template <class Gene>
[[nodiscard]] auto bytes_of(Gene& gene) {
    static_assert(alignof(Gene) == 1 && std::is_trivially_copyable_v<Gene>);
    using Element = std::conditional_t<std::is_const_v<Gene>, const Byte, Byte>;
    return std::span<Element>{reinterpret_cast<Element*>(&gene), sizeof(Gene)};
}

/// Calls `visit` for each kind of gene, with that list from each of the genomes.
template <class Visit, class... Genomes>
void for_each_gene_list(const Visit& visit, Genomes&... genomes) {
    visit(genomes.lobes...);
    visit(genomes.receptors...);
    visit(genomes.emitters...);
    visit(genomes.reactions...);
    visit(genomes.half_lives...);
    visit(genomes.concentrations...);
    visit(genomes.stimuli...);
    visit(genomes.instincts...);
}

}  // namespace phasmid
