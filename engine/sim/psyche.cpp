#include "engine/sim/psyche.h"

#include "genotype/model.h"
#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"

namespace phasmid {

Psyche::Psyche(const Model& model, Sex sex, bool learns, Rng rng, const Mind* twin) {
    if (model.mind) {
        mind_ = std::make_unique<Mind>(twin != nullptr ? twin->twin(rng.fork(1))
                                                       : Mind{model.mind, {.sex = sex, .learns = learns}, rng.fork(1)});
    }
    if (model.temperament) temperament_ = std::make_unique<Temperament>(*model.temperament, rng.fork(2));
}

Result<Psyche> Psyche::restored(const Model& model, Sex sex, bool learns, std::string_view mind,
                                const TemperamentState& temperament) {
    Psyche psyche;
    if (model.mind) {
        Result<Mind> saved = Mind::from_saved(model.mind, {.sex = sex, .learns = learns}, mind);
        if (!saved) return pass_on(saved);
        psyche.mind_ = std::make_unique<Mind>(std::move(*saved));
    }
    if (model.temperament) {
        psyche.temperament_ = std::make_unique<Temperament>(*model.temperament, Rng{0});
        psyche.temperament_->restore(temperament);
    }
    return psyche;
}

Psyche::Psyche() = default;
Psyche::Psyche(Psyche&&) noexcept = default;
Psyche& Psyche::operator=(Psyche&&) noexcept = default;
Psyche::~Psyche() = default;

void Psyche::tick(const Outlook& outlook) {
    if (mind_) {
        mind_->tick(outlook);
        minds_ = mind_->intent();
    }
    if (temperament_) {
        temperament_->tick(outlook);
        tempers_ = temperament_->intent();
    }
}

bool Psyche::wants(Act act, ThingId target) const {
    return (minds_.act == act && minds_.target == target) || (tempers_.act == act && tempers_.target == target);
}

}  // namespace phasmid
