#include <fmt/core.h>

#include "cli/console.h"
#include "cli/selection.h"
#include "genotype/f0/writer.h"
#include "genotype/variation/variation.h"

namespace phasmid {

Exit mutate_command(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    std::vector<PoolEntry> mutants;
    for (const Specimen& parent : selection.specimens) {
        const Result<Model> model = parse_entry(parent.entry, parent.settings->variation.f1_rules);
        if (!selection.accept(model)) continue;
        const Settings& settings = *parent.settings;
        const std::string genotype =
            settings.format == Format::f0 ? write_f0(*model) : std::string{parent.entry.genotype()};
        for (int i = 1; i <= arguments.count; ++i) {
            Rng rng = Rng(settings.seed).fork(mutants.size());
            Offspring child = mutate(genotype, arguments.mutations, settings.variation, rng).value();
            mutants.push_back(make_entry(fmt::format("{}, mutant {}", parent.name, i), std::move(child.genotype)));
            mutants.back().object.set("info", std::move(child.operators));
        }
    }
    if (mutants.empty() && selection.status != Exit::done) return selection.status;
    if (const auto note = note_for_framsticks(mutants)) say(describe(*note, "note"));
    return deliver(write_gene_pool(mutants), arguments.output, selection.status);
}

}  // namespace phasmid
