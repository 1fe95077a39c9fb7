// The fields of each kind of gene, declared once. Reading, writing and mutation all follow these tables.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "neuro/mind/genes.h"

namespace phasmid::mind {

enum class FieldType { number, flag, choice, chemical, rule, receiving_locus, emitting_locus, doses, triggers };

struct GeneField {
    std::string_view key;
    std::size_t offset = 0;  ///< In the gene.
    std::size_t size = 1;
    FieldType type = FieldType::number;
    int count = 256;                          ///< Each of its bytes is below this.
    std::span<const std::string_view> names;  ///< Of a choice. A value with no name is written as its number.
    bool mutates = true;
};

struct GeneKind {
    std::string_view keyword;
    std::span<const GeneField> fields;
    int first_number = 1;
    int last_number = max_gene_number;
};

template <class Gene>
[[nodiscard]] const GeneKind& kind_of();
template <>
const GeneKind& kind_of<LobeGene>();
template <>
const GeneKind& kind_of<ReceptorGene>();
template <>
const GeneKind& kind_of<EmitterGene>();
template <>
const GeneKind& kind_of<ReactionGene>();
template <>
const GeneKind& kind_of<HalfLivesGene>();
template <>
const GeneKind& kind_of<ConcentrationGene>();
template <>
const GeneKind& kind_of<StimulusGene>();
template <>
const GeneKind& kind_of<InstinctGene>();

/// A lobe's two `DendriteGene`s have lines of their own.
inline constexpr std::string_view dendrites_keyword = "dendrites";
[[nodiscard]] std::span<const GeneField> dendrite_fields();

/// Calls `visit(gene_a, gene_b)` for each number in either list, with null for the list that lacks it.
template <class Gene, class Visit>
void for_each_pair(const std::vector<Gene>& a, const std::vector<Gene>& b, const Visit& visit) {
    for (auto i = a.begin(), k = b.begin(); i != a.end() || k != b.end();) {
        const bool in_a = i != a.end() && (k == b.end() || i->header.number <= k->header.number);
        const bool in_b = k != b.end() && (i == a.end() || k->header.number <= i->header.number);
        visit(in_a ? &*i++ : nullptr, in_b ? &*k++ : nullptr);
    }
}

/// Quoted if it has blanks.
[[nodiscard]] std::string write_value(const GeneField& field, std::span<const Byte> gene);

/// `value` is a view into `text`, without its quotes. An error has its span in `text`.
[[nodiscard]] Status read_value(const GeneField& field, std::span<Byte> gene, std::string_view value,
                                std::string_view text);

/// One of the `names`, by its place among them, or a number below `count`. `what` is the noun for an error.
[[nodiscard]] Result<int> read_choice(std::string_view value, std::span<const std::string_view> names, int count,
                                      std::string_view what, std::string_view text);

}  // namespace phasmid::mind
