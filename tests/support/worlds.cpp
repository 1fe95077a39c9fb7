#include "tests/support/worlds.h"

#include "engine/run/founding.h"
#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {

Ecosystem bare_world(std::initializer_list<std::string> changes) {
    Settings settings =
        settings_with({"energy.start=500", "energy.capacity=1000", "energy.idle_cost=0", "breeding.mode=none",
                       "breeding.mutations=0", "breeding.mind_mutation=0", "breeding.temperament_mutation=0"});
    for (const std::string& change : changes) must(apply_assignment(settings, change));
    return found_ecosystem(rules_of(settings), {});
}

LivingWorld shipped_world(const std::string& file, std::initializer_list<std::string> changes) {
    Settings settings;
    must(read_experiment(settings, shipped_text(file), file));
    for (const std::string& change : changes) must(apply_assignment(settings, change));
    std::vector<Diagnostic> warnings;
    return must(found_world(must(prepare_run(settings, warnings))));
}

Genes genes_of(std::string_view genotype, const std::string& temperament, const std::string& mind) {
    PoolEntry entry = make_entry("", std::string{genotype});
    if (!temperament.empty()) entry.object.set("temperament", temperament);
    if (!mind.empty()) entry.object.set("mind", mind);
    return must(read_genes(entry, {}));
}

std::string founder_genotype() {
    return std::string{must(read_gene_pool(shipped_text("founder.gen"), "")).entries.front().genotype()};
}

void live(Ecosystem& ecosystem, double seconds) {
    for (int i = 0; i < to_steps(seconds); ++i) step(ecosystem);
}

}  // namespace phasmid::test
