#include "genotype/mind/fields.h"

#include <cstddef>

#include "neuro/mind/names.h"
#include "neuro/mind/rule.h"

namespace phasmid::mind {
namespace {

using Fields = std::vector<GeneField>;

constexpr auto flag_names = std::to_array<std::string_view>({"no", "yes"});
constexpr auto copy_names = std::to_array<std::string_view>({"no", "yes", "exclusive"});
constexpr auto spread_names = std::to_array<std::string_view>({"flat", "normal", "saw", "reverse_saw"});
constexpr auto migration_names = std::to_array<std::string_view>({"none", "any_loose", "whole_cell"});

GeneField number_field(std::string_view key, std::size_t offset) {
    return {key, offset};
}

GeneField flag_field(std::string_view key, std::size_t offset, bool mutates = true) {
    return {key, offset, 1, FieldType::flag, 2, flag_names, mutates};
}

GeneField choice_field(std::string_view key, std::size_t offset, std::span<const std::string_view> names,
                       int count = 256) {
    return {key, offset, 1, FieldType::choice, count, names};
}

GeneField chemical_field(std::size_t offset) {
    return {"chemical", offset, 1, FieldType::chemical};
}

GeneField rule_field(std::string_view key, std::size_t offset) {
    return {key, offset, sizeof(CellRule), FieldType::rule, op::count};
}

/// The header comes first in every gene, and last in its line.
Fields with_header(Fields fields) {
    fields.insert(fields.end(), {choice_field("stage", offsetof(GeneHeader, stage), {}, life_stages),
                                 flag_field("females", offsetof(GeneHeader, in_females), false),
                                 flag_field("males", offsetof(GeneHeader, in_males), false),
                                 flag_field("mutate", offsetof(GeneHeader, may_mutate), false),
                                 flag_field("duplicate", offsetof(GeneHeader, may_duplicate), false),
                                 flag_field("cut", offsetof(GeneHeader, may_be_cut), false)});
    return fields;
}

}  // namespace

std::span<const GeneField> dendrite_fields() {
    using G = DendriteGene;
    static const Fields fields{choice_field("source", offsetof(G, source), lobe_names),
                               number_field("fewest", offsetof(G, fewest)),
                               number_field("most", offsetof(G, most)),
                               choice_field("spread", offsetof(G, spread), spread_names, 4),
                               number_field("fanout", offsetof(G, fanout)),
                               number_field("min_weight", offsetof(G, min_weight)),
                               number_field("max_weight", offsetof(G, max_weight)),
                               number_field("min_strength", offsetof(G, min_strength)),
                               number_field("max_strength", offsetof(G, max_strength)),
                               choice_field("migration", offsetof(G, migration), migration_names, 3),
                               number_field("suscept_rate", offsetof(G, suscept_rate)),
                               rule_field("suscept_rule", offsetof(G, suscept_rule)),
                               rule_field("reinforce_rule", offsetof(G, reinforce_rule)),
                               number_field("stw_rate", offsetof(G, stw_rate)),
                               number_field("ltw_interval", offsetof(G, ltw_interval)),
                               number_field("gain_interval", offsetof(G, gain_interval)),
                               rule_field("gain_rule", offsetof(G, gain_rule)),
                               number_field("loss_interval", offsetof(G, loss_interval)),
                               rule_field("loss_rule", offsetof(G, loss_rule)),
                               rule_field("back_rule", offsetof(G, back_rule)),
                               rule_field("forward_rule", offsetof(G, forward_rule))};
    return fields;
}

template <>
const GeneKind& kind_of<LobeGene>() {
    using G = LobeGene;
    static const Fields fields =
        with_header({number_field("x", offsetof(G, x)), number_field("y", offsetof(G, y)),
                     number_field("width", offsetof(G, width)), number_field("height", offsetof(G, height)),
                     choice_field("copy", offsetof(G, copy), copy_names, 3),
                     number_field("threshold", offsetof(G, threshold)), number_field("leakage", offsetof(G, leakage)),
                     number_field("rest", offsetof(G, rest)), number_field("gain", offsetof(G, gain)),
                     flag_field("winner", offsetof(G, winner_takes_all)), rule_field("rule", offsetof(G, rule))});
    static const GeneKind kind{"lobe", fields, 0, max_lobes - 1};
    return kind;
}

template <>
const GeneKind& kind_of<ReceptorGene>() {
    using G = ReceptorGene;
    static const Fields fields = with_header({{"locus", offsetof(G, locus), sizeof(Locus), FieldType::receiving_locus},
                                              chemical_field(offsetof(G, chemical)),
                                              number_field("threshold", offsetof(G, threshold)),
                                              number_field("nominal", offsetof(G, nominal)),
                                              number_field("gain", offsetof(G, gain)),
                                              flag_field("inverted", offsetof(G, inverted)),
                                              flag_field("digital", offsetof(G, digital))});
    static const GeneKind kind{"receptor", fields};
    return kind;
}

template <>
const GeneKind& kind_of<EmitterGene>() {
    using G = EmitterGene;
    static const Fields fields = with_header({{"locus", offsetof(G, locus), sizeof(Locus), FieldType::emitting_locus},
                                              chemical_field(offsetof(G, chemical)),
                                              number_field("threshold", offsetof(G, threshold)),
                                              number_field("interval", offsetof(G, interval)),
                                              number_field("gain", offsetof(G, gain)),
                                              flag_field("inverted", offsetof(G, inverted)),
                                              flag_field("digital", offsetof(G, digital)),
                                              flag_field("clears", offsetof(G, clears))});
    static const GeneKind kind{"emitter", fields};
    return kind;
}

template <>
const GeneKind& kind_of<ReactionGene>() {
    using G = ReactionGene;
    static const Fields fields = with_header({{"from", offsetof(G, from), sizeof(G::from), FieldType::doses},
                                              {"to", offsetof(G, to), sizeof(G::to), FieldType::doses},
                                              number_field("rate", offsetof(G, rate))});
    static const GeneKind kind{"reaction", fields};
    return kind;
}

template <>
const GeneKind& kind_of<HalfLivesGene>() {
    static const auto keys = [] {
        std::array<std::string, 256> names;
        for (int i = 0; i < 256; ++i) names[i] = chemical_name(i).empty() ? std::to_string(i) : chemical_name(i);
        return names;
    }();
    static const Fields fields = [] {
        Fields rates;
        for (std::size_t i = 0; i < keys.size(); ++i)
            rates.push_back(number_field(keys[i], offsetof(HalfLivesGene, rates) + i));
        return with_header(rates);
    }();
    static const GeneKind kind{"half_lives", fields};
    return kind;
}

template <>
const GeneKind& kind_of<ConcentrationGene>() {
    using G = ConcentrationGene;
    static const Fields fields =
        with_header({chemical_field(offsetof(G, chemical)), number_field("amount", offsetof(G, amount))});
    static const GeneKind kind{"concentration", fields};
    return kind;
}

template <>
const GeneKind& kind_of<StimulusGene>() {
    using G = StimulusGene;
    static const Fields fields = with_header({choice_field("event", offsetof(G, event), stimulus_names),
                                              number_field("significance", offsetof(G, significance)),
                                              choice_field("sense", offsetof(G, sense), sense_names),
                                              number_field("intensity", offsetof(G, intensity)),
                                              flag_field("modulates", offsetof(G, modulates)),
                                              flag_field("offsets", offsetof(G, offsets)),
                                              flag_field("asleep", offsetof(G, when_asleep)),
                                              {"gives", offsetof(G, gives), sizeof(G::gives), FieldType::doses}});
    static const GeneKind kind{"stimulus", fields};
    return kind;
}

template <>
const GeneKind& kind_of<InstinctGene>() {
    using G = InstinctGene;
    static const Fields fields = with_header({{"when", offsetof(G, when), sizeof(G::when), FieldType::triggers},
                                              choice_field("action", offsetof(G, action), action_names, 16),
                                              chemical_field(offsetof(G, chemical)),
                                              number_field("amount", offsetof(G, amount))});
    static const GeneKind kind{.keyword = "instinct", .fields = fields, .last_number = max_instincts};
    return kind;
}

}  // namespace phasmid::mind
