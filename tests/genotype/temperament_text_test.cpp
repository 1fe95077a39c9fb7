#include <set>

#include <gtest/gtest.h>

#include "base/format.h"
#include "genotype/temperament/text.h"
#include "genotype/temperament/variation.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"

namespace phasmid::test {
namespace {

TemperamentGenes temper(std::string_view text) {
    return must(parse_temperament(text));
}

TEST(TemperamentText, GivesOnlyWhatDiffersOnOneLineOrSeveral) {
    const TemperamentGenes genes{
        .fear = 2,
        .pack = 0.5,
        .behaviours = {{Behaviour::Kind::dread, Category::berry, 1}, {Behaviour::Kind::keep, Category::water, 0.8, 2}}};
    EXPECT_EQ(temper("pack 0.5, fear 2, dread berry 1, keep water 0.8 at 2"), genes);
    EXPECT_EQ(temper("# timid, mostly\r\n pack\t.5\r\n\r\nfear\u00A02,\ndread berry 1\nkeep water 0.8 at 2\n"), genes);
    EXPECT_EQ(write_temperament(genes), "fear 2, pack 0.5, dread berry 1, keep water 0.8 at 2");
    EXPECT_EQ(write_temperament({}), "default");
    EXPECT_EQ(temper("default"), TemperamentGenes{});
}

TEST(TemperamentText, ErrorsPointAtTheFaultAndSuggestAFix) {
    for (const auto& [text, at, words] : std::to_array<std::array<std::string_view, 3>>({
             {"pack 1, agression 2", "agression", "did you mean `aggression`?"},
             {"dread bery 1", "bery", "did you mean `berry`?"},
             {"fear 9", "9", "from 0 to 4"},
             {"fear nan", "nan", "from 0 to 4"},
             {"pack 1, fear", "fear", "needs a number"},
             {"fear 0,5", "5", "decimals need a point"},
             {"fear=2", "fear=2", "like `fear 2`"},
             {"fear 1 pack 1", "pack 1", "a comma"},
             {"fear 1, fear 2", "fear", "twice"},
             {"keep water 1", "keep water 1", "needs a distance"},
             {"keep water 1 at 0", "0", "from 0.5 to 40"},
             {"hate wall 1", "wall", "only a stranger"},
             {"seek", "seek", "fruit, berry"},
             {"seek kin 1,seek kin 1,seek kin 1,seek kin 1,seek hand 1", "seek hand 1", "at most 4"},
         })) {
        EXPECT_HOLDS(refusal(parse_temperament(text)), words);
        EXPECT_EQ(parse_temperament(text).error().span.of(text), at);
    }
}

TEST(TemperamentText, TheManualListsEveryGene) {
    const std::string page = contents_of(source_path("docs/temperament.md"));
    for (const TemperamentGene& gene : temperament_genes) {
        EXPECT_HOLDS(page, fmt::format("| `{}` | {:g} | {:g} to {:g} | {} |", gene.name, gene.initial(), gene.range.low,
                                       gene.range.high, gene.help));
    }
}

TEST(TemperamentVariation, DescendantsAreValidAndReadBackExactly) {
    Rng rng{1};
    std::array<TemperamentGenes, 4> lines;
    std::set<std::pair<Behaviour::Kind, Category>> seen;
    for (int i = 0; i < 10'000; ++i) {
        TemperamentGenes& genes = rng.pick(lines);
        const TemperamentGenes mate = rng.pick(lines);
        genes = mutate_temperament(rng.chance(0.2) ? cross_temperaments(genes, mate, rng) : genes, 5, rng);
        ASSERT_EQ(temper(write_temperament(genes)), genes);
        ASSERT_LT(write_temperament(genes).size(), 300U);
        ASSERT_EQ(temperament_distance(genes, genes), 0);
        ASSERT_EQ(temperament_distance(genes, mate), temperament_distance(mate, genes));
        ASSERT_LE(temperament_distance(genes, mate), 1);
        for (const Behaviour& behaviour : genes.behaviours) seen.emplace(behaviour.kind, behaviour.category);
    }
    EXPECT_EQ(seen.size(), 1 + 3 * category_names.size());
}

TEST(TemperamentVariation, MutationGoesByItsRate) {
    Rng rng{1};
    int changed = 0;
    int grown = 0;
    for (int i = 0; i < 10'000; ++i) {
        ASSERT_EQ(mutate_temperament({}, 0, rng), TemperamentGenes{});
        const TemperamentGenes child = mutate_temperament({}, 1, rng);
        changed += child.fear != 1 ? 1 : 0;
        grown += child.behaviours.empty() ? 0 : 1;
    }
    EXPECT_NEAR(changed, 1000, 100);
    EXPECT_NEAR(grown, 500, 70);
}

TEST(TemperamentVariation, CrossoverTakesEachGeneFromEitherParent) {
    Rng rng{1};
    std::set<std::string> children;
    for (int i = 0; i < 200; ++i)
        children.insert(write_temperament(cross_temperaments(temper("fear 2, seek kin 1"), temper("pack 1"), rng)));
    EXPECT_EQ(children.size(), 8U);
}

TEST(TemperamentVariation, DistanceCountsGenesAndBehavioursButNotTheirOrder) {
    EXPECT_DOUBLE_EQ(temperament_distance({}, temper("carnivory 1")), 1.0 / 16);
    EXPECT_DOUBLE_EQ(temperament_distance({}, temper("dread berry 4")), 0.5 / 16);
    EXPECT_EQ(temperament_distance(temper("seek kin 1, dread wall 2"), temper("dread wall 2, seek kin 1")), 0);
}

}  // namespace
}  // namespace phasmid::test
