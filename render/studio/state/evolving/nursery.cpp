#include "render/studio/state/evolving/nursery.h"

#include "genotype/variation/operators.h"
#include "genotype/variation/variation.h"

namespace phasmid {

void Nursery::breed(const PoolEntry& parent, const Settings& settings, Rng& rng) {
    entry_ = parent;
    const std::string genotype{parent.genotype()};
    if (lineage_.empty() || lineage_.back() != genotype) lineage_ = {genotype};
    // The eye cannot see a weight change by a few per cent, so changes to the body get more than their usual share.
    VariationSettings visible = settings.variation;
    for (std::size_t i = 0; i < visible.rates.size(); ++i) {
        const std::string_view name = mutation_operators()[i].name;
        if (name.ends_with("_limb") || name.ends_with("_stick") || name == "shape" || name == "add_muscle")
            visible.rates[i] *= 4;
    }
    for (std::size_t i = 0; i < pens.size(); ++i) {
        Pen& pen = pens[i];
        Offspring child = i == parent_pen ? Offspring{genotype} : mutate(genotype, mutations, visible, rng).value();
        pen.genotype = std::move(child.genotype);
        pen.changes = std::move(child.operators);
    }
    move_to(settings);
}

void Nursery::move_to(const Settings& settings) {
    for (Pen& pen : pens) {
        entry_.object.set("genotype", pen.genotype);
        const auto model = std::make_shared<const Model>(parse_entry(entry_, settings.variation.f1_rules).value());
        pen.stage.camera.aspect = 1.3;
        pen.stage.present(Replay{"", model, settings.simulation, static_cast<std::uint64_t>(settings.seed)}, true);
    }
}

std::string Nursery::choose(std::size_t pen) {
    return lineage_.emplace_back(pens[pen].genotype);
}

std::string Nursery::go_back() {
    lineage_.pop_back();
    return lineage_.back();
}

}  // namespace phasmid
