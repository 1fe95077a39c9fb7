#include "engine/search/breed.h"

namespace phasmid {

Result<Offspring> breed(const Recipe& recipe, const VariationSettings& settings, Rng rng) {
    if (!recipe.mate) {
        if (recipe.mutations == 0) return Offspring{recipe.parent.genotype, "start"};
        return mutate(recipe.parent.genotype, recipe.mutations, settings, rng);
    }
    Result<Offspring> crossed = cross(recipe.parent.genotype, recipe.mate->genotype, settings, rng);
    if (!crossed || recipe.mutations == 0) return crossed;
    Result<Offspring> child = mutate(crossed->genotype, recipe.mutations, settings, rng);
    if (child) child->operators = crossed->operators + "+" + child->operators;
    return child;
}

}  // namespace phasmid
