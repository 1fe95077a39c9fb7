// Births, heredity and species.
#include "engine/report/ecosystem/species_view.h"
#include "genotype/mind/text.h"
#include "neuro/temperament/genes.h"
#include "tests/support/bare_world.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

TEST_F(BareWorld, AParentPaysForItsChildAsTheEnergyGeneSays) {
    world = bare_world({"breeding.mode=alone", "breeding.maturity=2", "breeding.fullness=0.9", "energy.start=200",
                        "food.energy=800", "food.eating_rate=1e6"});
    const ThingId parent = put(genes_of("EX"));
    place_food(world, Category::fruit, {});
    live(world, 1.75);
    EXPECT_EQ(world.inhabitants.size(), 1U);
    live(world, 0.25);
    ASSERT_EQ(world.inhabitants.size(), 2U);
    const Inhabitant& child = world.inhabitants[1];
    EXPECT_NEAR(child.creature->vitals().energy, 1.81 * 200, 1e-9);
    EXPECT_NEAR(energy_of(parent), 1000 - 1.81 * 200 - 20, 1e-9);
    EXPECT_EQ(child.life.parents, (std::array<ThingId, 2>{parent, 0}));
    EXPECT_EQ(child.life.generation, 1);
    EXPECT_EQ(child.life.species, the(parent).life.species);
}

TEST_F(BareWorld, MatingNeedsKinOfTheOtherSexInRange) {
    const auto births_with = [&](std::string_view genotype, Sex sex, double distance) {
        world = bare_world({"breeding.mode=mated", "breeding.maturity=0", "energy.start=300", "breeding.fullness=0.9",
                            "food.energy=700", "food.eating_rate=1e6"});
        the(put(genes_of("X"))).life.sex = Sex::female;
        the(put(genes_of(genotype), {distance, 0})).life.sex = sex;
        place_food(world, Category::fruit, {});
        live(world, 1);
        return census().births;
    };
    EXPECT_EQ(births_with("X", Sex::female, 3), 0);
    EXPECT_EQ(births_with("X", Sex::male, 9), 0);
    EXPECT_EQ(births_with("X(X,X)", Sex::male, 3), 0);
    EXPECT_EQ(births_with("X", Sex::male, 3), 1);
    EXPECT_EQ(world.inhabitants.back().life.parents[1], world.inhabitants[1].life.id);
}

TEST(Heredity, MutatesEveryLayerAndMixesTwoParents) {
    EcosystemSetup rules;
    rules.ecosystem.breeding = {.mutations = 3, .mind_mutation = 20, .temperament_mutation = 10};
    const Genes parent = genes_of(quadruped, "default", "starter");
    Rng rng{1};
    const Genes child = inherit(*parent, nullptr, rules, rng);
    EXPECT_NE(child->genotype, parent->genotype);
    EXPECT_NE(child->model.mind, parent->model.mind);
    EXPECT_NE(child->model.temperament, parent->model.temperament);
    EXPECT_GT(genetic_distance(*parent, *child), 0);
    EXPECT_EQ(genetic_distance(*child, *must(read_genes(entry_of(*child, ""), {}))), 0);

    rules.ecosystem.breeding = {.mutations = 0, .mind_mutation = 0, .temperament_mutation = 0};
    const Genes mate = genes_of(quadruped, "fear 2, pack 2");
    int mixed = 0;
    for (int i = 0; i < 40; ++i) {
        const TemperamentGenes genes = *inherit(*parent, mate.get(), rules, rng)->model.temperament;
        mixed += genes.fear == 2 && genes.pack == 0 ? 1 : 0;
    }
    EXPECT_GT(mixed, 2);
}

TEST_F(BareWorld, SpeciesSplitByDistanceAndFormATree) {
    SpeciesList& all = world.state.species;
    const auto join = [&](std::string_view genotype, SpeciesId parents, double time) {
        return join_species(all, genes_of(genotype), parents, 0.25, time);
    };
    EXPECT_EQ(join("XXXXXXXX", 0, 0), 1);
    EXPECT_EQ(join("XXXXXXLX", 1, 1), 1);
    EXPECT_EQ(join("XXXXLLLX", 1, 2), 2);
    EXPECT_EQ(join("XXXXLLLRX", 1, 3), 2);
    EXPECT_EQ(join("RRRXLLLX", 2, 4), 3);
    for (int i = 0; i < 2; ++i) EXPECT_EQ(join("RRRXLLLX", 3, 5), 3);
    EXPECT_EQ(join("XXXXXXXX", 1, 6), 1);

    const std::vector<SpeciesBranch> tree = species_tree(world, 2);
    ASSERT_EQ(tree.size(), 2U);
    EXPECT_EQ(tree[1].id, 3);
    EXPECT_EQ(tree[1].parent_row, 0);
    EXPECT_EQ(tree[1].fork, 2);
    EXPECT_EQ(tree[1].origin, 4);
}

TEST(ShippedMinds, NeverChangeAsStoredMindsAreDifferencesFromThem) {
    const auto fingerprint = [](const std::string& name) {
        std::uint64_t sum = 0;
        for (const char c : write_whole_mind(must(parse_mind(name)))) sum = 31 * sum + static_cast<unsigned char>(c);
        return sum;
    };
    EXPECT_EQ(fingerprint("starter"), 5176798028044783525U);
    EXPECT_EQ(fingerprint("full"), 521271006726094919U);
}

}  // namespace
}  // namespace phasmid::test
