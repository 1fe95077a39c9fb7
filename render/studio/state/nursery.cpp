#include "render/studio/state/nursery.h"

#include "genotype/variation/variation.h"

namespace phasmid {

void Nursery::breed(const std::string& parent, const Settings& settings, Rng& rng) {
    for (std::size_t i = 0; i < pens.size(); ++i) {
        Pen& pen = pens[i];
        Offspring child =
            i == parent_pen ? Offspring{parent} : mutate(parent, mutations, settings.variation, rng).value();
        pen.genotype = std::move(child.genotype);
        pen.changes = std::move(child.operators);
        const auto model = std::make_shared<const Model>(parse_genotype(pen.genotype).value());
        pen.stage.camera.aspect = 1.3;
        pen.stage.present(Actor{"", model, settings.simulation, static_cast<std::uint64_t>(settings.seed)}, true);
    }
}

}  // namespace phasmid
