#include "genotype/encoding.h"

#include <algorithm>
#include <array>

#include "genotype/f0/reader.h"
#include "genotype/f0/writer.h"
#include "genotype/f1/grow.h"
#include "genotype/f4/reader.h"
#include "genotype/f9/reader.h"
#include "genotype/segments/grow.h"
#include "genotype/variation/attempts.h"
#include "genotype/variation/f0_genome.h"
#include "genotype/variation/f1_genome.h"
#include "genotype/variation/f4_genome.h"
#include "genotype/variation/f9_genome.h"
#include "genotype/variation/segments/genome.h"

namespace phasmid {
namespace {

template <Result<Model> (*Parse)(std::string_view, std::size_t)>
Result<Model> without_rules(std::string_view text, std::size_t start, const F1Rules& /*rules*/) {
    return Parse(text, start);
}

F1Genome open_f1(const ParsedGenotype& genotype) {
    return {genotype.text, genotype.model};
}

F0Genome open_f0(const ParsedGenotype& genotype) {
    return F0Genome{genotype.model};
}

template <class Edited>
Edited open_text(const ParsedGenotype& genotype) {
    return Edited{genotype.text};
}

std::string_view mutate_f9(ParsedGenotype& genotype, const ChildBounds& bounds, Dice& dice) {
    if (dice.settings.f9_share == 0 || dice.settings.frozen == Frozen::body)
        return mutate_as<open_text<F9Genome>, &MutationOperator::on_f9>(genotype, bounds, dice);
    const F9Genome parent{genotype.text};
    std::optional<ParsedGenotype> child =
        attempt_edit(parent, parent.write(), bounds, {}, [&](F9Genome& genome) { return genome.scatter(dice); });
    if (!child) return {};
    genotype = std::move(*child);
    return "scatter";
}

constexpr auto encoding_rows = std::to_array<Encoding>({
    {.format = Format::f1,
     .name = "f1",
     .prefix = "1",
     .start = "X",
     .parse = parse_f1,
     .takes = [](const MutationOperator& mutation) { return mutation.serves_f1; },
     .mutate_once = mutate_as<open_f1, &MutationOperator::apply>,
     .cross = cross_as<open_f1>,
     .tune = tune_as<open_f1>},
    {.format = Format::f0,
     .name = "f0",
     .prefix = "0",
     .start = "X",  // Like any start, it is converted.
     .parse = without_rules<parse_f0>,
     .write = write_f0,
     .takes = [](const MutationOperator& mutation) { return mutation.serves_f0; },
     .mutate_once = mutate_as<open_f0, &MutationOperator::apply>,
     .cross = cross_as<open_f0>,
     .tune = tune_as<open_f0>},
    {.format = Format::f4,
     .name = "f4",
     .prefix = "4",
     .start = "/*4*/X",
     .parse = parse_f4,
     .takes = [](const MutationOperator& mutation) { return mutation.on_f4 != nullptr; },
     .mutate_once = mutate_as<open_text<F4Genome>, &MutationOperator::on_f4>,
     .cross = cross_as<open_text<F4Genome>>,
     .most_bytes = [](const SizeLimits& most) { return 16 * (most.parts + most.neurons + most.connections); }},
    {.format = Format::f9,
     .name = "f9",
     .prefix = "9",
     .start = "/*9*/R",
     .parse = without_rules<parse_f9>,
     .takes = [](const MutationOperator& mutation) { return mutation.on_f9 != nullptr; },
     .mutate_once = mutate_f9,
     .cross = cross_as<open_text<F9Genome>>,
     .most_bytes = [](const SizeLimits& most) { return 8 + 4 * most.joints; }},
    {.format = Format::segments,
     .name = "segments",
     .prefix = "segments",
     .parse = without_rules<segments::parse>,
     .takes = [](const MutationOperator& mutation) { return mutation.on_segments != nullptr; },
     .mutate_once = mutate_as<open_text<segments::PlanGenome>, &MutationOperator::on_segments>,
     .cross = cross_as<open_text<segments::PlanGenome>>,
     .tune = tune_as<open_text<segments::PlanGenome>>,
     .found = [](Dice& dice) { return segments::PlanGenome{dice}.write(); }},
});

static_assert(std::ranges::all_of(encoding_rows, [](const Encoding& row) {
    return &row - encoding_rows.data() == static_cast<int>(row.format);
}));

}  // namespace

std::span<const Encoding> encoding_table() {
    return encoding_rows;
}

std::vector<std::string> encoding_names() {
    std::vector<std::string> names;
    names.reserve(encoding_rows.size());
    for (const Encoding& encoding : encoding_rows) names.emplace_back(encoding.name);
    return names;
}

const Encoding& encoding_of(Format format) {
    return encoding_rows.at(static_cast<std::size_t>(format));
}

}  // namespace phasmid
