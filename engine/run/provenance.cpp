#include "engine/run/provenance.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "genotype/f1/brackets.h"
#include "genotype/f4/program.h"

namespace phasmid {
namespace {

/// A table may have these after a word of its own, as in `hof_vertpos`.
constexpr auto framsticks_fields = std::to_array<std::string_view>(
    {"vertpos", "vertvel", "numparts", "numjoints", "numneurons", "numconnections", "gnum", "popsiz", "info_author",
     "info_origin", "info_timestamp", "COGpath", "cogpath"});

/// Any script might have a `distance` or an `angular_velocity`.
bool is_framsticks_field(const Field& field) {
    if (field.key == "velocity" || field.key == "hof_velocity" || field.key == "instances") return true;
    return std::ranges::any_of(framsticks_fields, [&](std::string_view name) {
        return field.key == name || field.key.ends_with("_" + std::string{name});
    });
}

bool bears_framsticks_fields(const PoolEntry& entry) {
    // Phasmid's own tables have some of them too, among its other measures.
    return entry.object.find("airborne") == nullptr && std::ranges::any_of(entry.object.fields, is_framsticks_field);
}

bool is_classic_f4_gene(const Instruction& gene) {
    return gene.kind == Instruction::Kind::muscle ||
           (gene.kind == Instruction::Kind::neuron && gene.span.end == gene.span.begin + 1) ||
           (gene.kind == Instruction::Kind::input && gene.type != nullptr);
}

bool has_classic_writing(const PoolEntry& entry) {
    const std::string_view genotype = entry.genotype();
    const Prefix prefix = read_prefix(genotype);
    if (prefix.format == "4") {
        std::vector<Diagnostic> unheard;
        const auto program = read_f4_program(genotype, prefix.length, unheard);
        return program && std::ranges::any_of(*program, is_classic_f4_gene);
    }
    for (std::size_t at = 0; prefix.format == "1" && (at = genotype.find('[', at)) != std::string_view::npos;) {
        const std::size_t end = genotype.find_first_of("[]", ++at);
        if (is_old_style(trim(genotype.substr(at, end - at)))) return true;
    }
    return false;
}

}  // namespace

Provenance provenance_of(const GenePool& pool) {
    if (pool.format > 0) return {.is_classic = true};
    return {std::ranges::any_of(pool.entries, bears_framsticks_fields),
            std::ranges::any_of(pool.entries, has_classic_writing)};
}

void use_rules_for(Provenance provenance, Settings& settings) {
    if (settings.rules_basis == RulesBasis::known || (!provenance.is_classic && !provenance.is_from_framsticks)) return;
    settings.variation.f1_rules.set_modern(!provenance.is_classic);
    settings.rules_basis = provenance.is_classic ? RulesBasis::known : RulesBasis::guessed;
}

std::optional<Diagnostic> note_guessed_rules(std::string_view genotype, const Settings& settings) {
    if (settings.rules_basis != RulesBasis::guessed) return std::nullopt;
    const Result<Model> modern = parse_genotype(genotype, settings.variation.f1_rules);
    const Result<Model> classic = parse_genotype(genotype);
    if (!modern || !classic || (modern->parts == classic->parts && modern->joints == classic->joints))
        return std::nullopt;
    return Diagnostic{
        .message = "nothing says which Framsticks these genotypes are from, so they grow by its rules since June 2023",
        .hint = "for older ones, set genotype.f1_modifiers=classic and genotype.f1_curves=delayed"};
}

}  // namespace phasmid
