#include "engine/search/breed.h"

#include <algorithm>

namespace phasmid {

Result<Offspring> breed(const Recipe& recipe, VariationSettings settings, Rng rng, Format founders) {
    if (recipe.parent.genotype.empty()) return random_founder(founders, settings, rng);
    if (!recipe.numbers.empty()) return with_numbers(recipe.parent.genotype, recipe.numbers, settings);
    settings.step *= recipe.step;
    if (!recipe.emphasis.empty())
        std::ranges::transform(settings.rates, recipe.emphasis, settings.rates.begin(), std::multiplies{});
    if (!recipe.mate) {
        Result<Offspring> child = mutate(recipe.parent.genotype, recipe.mutations, settings, rng);
        if (child && recipe.mutations == 0 && recipe.parent.id == 0) child->operators = "start";
        return child;
    }
    Result<Offspring> crossed = cross(recipe.parent.genotype, recipe.mate->genotype, settings, rng);
    if (!crossed || recipe.mutations == 0) return crossed;
    Result<Offspring> child = mutate(crossed->genotype, recipe.mutations, settings, rng);
    if (child) child->operators = crossed->operators + "+" + child->operators;
    return child;
}

}  // namespace phasmid
