#include "base/format.h"
#include "genotype/mind/fields.h"
#include "genotype/mind/shipped.h"
#include "genotype/mind/text.h"
#include "genotype/mind/variation.h"
#include "neuro/mind/names.h"

namespace phasmid::mind {
namespace {

constexpr std::size_t widest_line = 116;
constexpr double like_enough = 0.75;

/// The fields that differ, after `head`. Nothing if none does, unless the gene `is_new`.
std::string write_changes(const std::string& head, std::span<const GeneField> fields, std::span<const Byte> gene,
                          std::span<const Byte> base, bool is_new) {
    std::string text = head;
    std::size_t line_start = 0;
    for (const GeneField& field : fields) {
        if (std::ranges::equal(gene.subspan(field.offset, field.size), base.subspan(field.offset, field.size)))
            continue;
        const std::string pair = fmt::format(" {}={}", field.key, write_value(field, gene));
        if (text.size() - line_start + pair.size() > widest_line) {
            line_start = text.size() + 1;
            text += "\n   ";
        }
        text += pair;
    }
    return is_new || text != head ? text + "\n" : "";
}

template <class Gene>
std::string head_of(const Gene& gene) {
    const int number = gene.header.number;
    return fmt::format("{} {}", kind_of<Gene>().keyword,
                       std::is_same_v<Gene, LobeGene> ? lobe_name(number) : std::to_string(number));
}

template <class Gene>
std::string write_gene(const Gene& gene, const Gene* base) {
    const Gene blank{};
    const Gene& before = base != nullptr ? *base : blank;
    std::string text =
        write_changes(head_of(gene), kind_of<Gene>().fields, bytes_of(gene), bytes_of(before), base == nullptr);
    if constexpr (std::is_same_v<Gene, LobeGene>) {
        for (int type = 0; type < 2; ++type) {
            text += write_changes(fmt::format("{} {} {}", dendrites_keyword, lobe_name(gene.header.number), type),
                                  dendrite_fields(), bytes_of(gene.dendrites[type]), bytes_of(before.dendrites[type]),
                                  false);
        }
    }
    return text;
}

std::string write_differences(const MindGenome& genome, const MindGenome& base) {
    std::string text;
    for_each_gene_list(
        [&](const auto& genes, const auto& base_genes) {
            for_each_pair(genes, base_genes, [&](const auto* gene, const auto* before) {
                if (gene == nullptr) {
                    text += "without " + head_of(*before) + "\n";
                } else if (before == nullptr || *gene != *before) {
                    text += write_gene(*gene, before);
                }
            });
        },
        genome, base);
    return text;
}

}  // namespace
}  // namespace phasmid::mind

namespace phasmid {

std::string write_whole_mind(const MindGenome& genome) {
    const std::string text = mind::write_differences(genome, {});
    return text.empty() ? "empty\n" : text;
}

std::string write_mind(const MindGenome& genome) {
    const double to_starter = mind_distance(genome, *starter_mind());
    const double to_full = mind_distance(genome, *full_mind());
    if (std::min(to_starter, to_full) > mind::like_enough) return write_whole_mind(genome);
    const bool is_starter = to_starter <= to_full;
    const std::string changes = mind::write_differences(genome, is_starter ? *starter_mind() : *full_mind());
    return (is_starter ? "starter" : "full") + (changes.empty() ? "" : "\n" + changes);
}

}  // namespace phasmid
