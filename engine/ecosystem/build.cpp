#include "engine/ecosystem/build.h"

#include <algorithm>

#include "base/math.h"
#include "engine/trial/measures.h"
#include "neuro/temperament/genes.h"

namespace phasmid {
namespace {

double width_of(const Model& model) {
    double width = 0;
    for (const Part& part : model.parts) {
        for (const Part& other : model.parts) width = std::max(width, glm::distance(part.position, other.position));
    }
    return width;
}

double upkeep_of(const Model& model, const UpkeepSettings& prices) {
    double sum = model.temperament ? prices.sight * model.temperament->radius : 0;
    for (const Part& part : model.parts) sum += prices.bite * part.ingestion + prices.leaf * part.assimilation;
    for (const Joint& joint : model.joints) sum += prices.armour * joint.stamina;
    for (const Neuron& neuron : model.brain.neurons) {
        if (!neuron.is(Role::muscle)) sum += neuron.is(Role::receptor) ? prices.receptor : prices.neuron;
    }
    return sum;
}

}  // namespace

double carnivory_of(const Model& model) {
    return model.temperament ? model.temperament->carnivory : 0;
}

Build build_of(const Model& model, const EcosystemSettings& settings) {
    const auto gain = [&](double leaning) {
        if (settings.gut_tradeoff == 0) return 1.0;
        return leaning > 0 ? math::pow(leaning, settings.gut_tradeoff) : 0;
    };
    const double carnivory = carnivory_of(model);
    Build build{.width = width_of(model),
                .fangs = settings.grazer_strength + (1 - settings.grazer_strength) * carnivory,
                .flesh_gain = gain(carnivory),
                .is_cannibal = settings.has_cannibals && carnivory > 0.5};
    const double length = with_sizes({}, model).length;
    for (int kind = 0; kind < food_kinds; ++kind) {
        const double needed = settings.plants.is_on() ? settings.plants.coarseness[kind] : 0;
        const double share = length < needed ? length / needed : 1;
        build.plant_gains[kind] = gain(1 - carnivory) * share * share;
    }
    for (const int muscle : acting_muscles(model)) build.muscle += model.brain.neurons[muscle].parameters[0];
    build.upkeep =
        upkeep_of(model, settings.upkeep) + settings.upkeep.length * length + settings.upkeep.muscle * build.muscle;
    return build;
}

}  // namespace phasmid
