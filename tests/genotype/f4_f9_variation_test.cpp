#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "engine/run/prepare.h"
#include "genotype/pool/source.h"
#include "genotype/variation/operators.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

VariationSettings with_one_operator(const std::string& name) {
    VariationSettings settings;
    for (std::size_t i = 0; i < settings.rates.size(); ++i)
        settings.rates[i] = mutation_operators()[i].name == name ? 1 : 0;
    return settings;
}

class OwnEncoding : public testing::TestWithParam<Format> {
protected:
    static bool is_f4() { return GetParam() == Format::f4; }
    static std::string simplest() { return is_f4() ? "/*4*/X" : "/*9*/R"; }
};

TEST_P(OwnEncoding, LongChainsOfChildrenAreValidAndSmall) {
    VariationSettings settings{.limits = {12, 14, 24, 30}, .modifiers = "LRCQFWMASIEDGBH", .nodes = {}};
    for (const NodeClass& type : node_classes()) settings.nodes.emplace_back(type.name);
    Rng rng{2024};
    std::vector<std::string> lines(8, simplest());
    std::multiset<std::string> operators;
    std::size_t most_parts = 0;
    for (int i = 0; i < 30000; ++i) {
        std::string& genotype = rng.pick(lines);
        const std::string& mate = rng.pick(lines);
        const Offspring child =
            must(rng.chance(0.2) ? cross(genotype, mate, settings, rng) : mutate(genotype, 1, settings, rng));
        ASSERT_EQ(child.operators == "copy", child.genotype == genotype) << genotype;
        genotype = child.genotype;
        operators.insert(child.operators);

        const Model model = grow(genotype);
        ASSERT_EQ(format_of(genotype), GetParam());
        ASSERT_TRUE(model.warnings.empty()) << genotype << describe(model.warnings[0]);
        ASSERT_FALSE(find_excess(model, settings.limits)) << genotype;
        ASSERT_LE(genotype.size(), is_f4() ? 1056U : 64U) << genotype;
        most_parts = std::max(most_parts, model.parts.size());
    }
    EXPECT_EQ(most_parts, 12U);
    EXPECT_GT(operators.count("crossover"), 4000U);
    for (const MutationOperator& mutation : mutation_operators()) {
        const bool applies = is_f4() ? mutation.on_f4 != nullptr : mutation.on_f9 != nullptr;
        EXPECT_EQ(operators.contains(std::string{mutation.name}), applies) << mutation.name;
    }
}

TEST_P(OwnEncoding, AParentOfAnotherFormatGivesF0) {
    Rng rng{1};
    EXPECT_EQ(format_of(must(cross(simplest(), "LXX", {}, rng)).genotype), Format::f0);
}

TEST_P(OwnEncoding, ARunStartsOnlyFromItsOwnFormat) {
    Settings settings;
    settings.format = GetParam();
    std::vector<Diagnostic> warnings;
    EXPECT_EQ(must(prepare_run(settings, warnings)).start, std::vector{simplest()});
    settings.start = {is_f4() ? "/*4*/<X>X" : "/*9*/RU"};
    EXPECT_EQ(must(prepare_run(settings, warnings)).start, settings.start);
    settings.start = {"XX"};
    EXPECT_HOLDS(refusal(prepare_run(settings, warnings)), is_f4() ? "is not f4" : "is not f9");
}

INSTANTIATE_TEST_SUITE_P(Formats, OwnEncoding, testing::Values(Format::f4, Format::f9),
                         [](const auto& test) { return test.param == Format::f4 ? "f4" : "f9"; });

TEST(F4Variation, EveryNewMuscleIsDrivenByItsOwnClock) {
    Rng rng{1};
    for (int i = 0; i < 50; ++i) {
        const Brain brain =
            grow(must(mutate("/*4*/<<X>N><X>N:Abs", 1, with_one_operator("add_limb"), rng)).genotype).brain;
        const std::vector<bool> working = find_working(circuit_of(brain, 100));
        std::multiset<std::string> classes;
        for (std::size_t n = 0; n < working.size(); ++n) {
            if (working[n]) classes.insert(brain.neurons[n].is(Role::muscle) ? "muscle" : brain.neurons[n].class_name);
        }
        EXPECT_EQ(classes, (std::multiset<std::string>{"Sin", "N", "muscle"}));
    }
}

TEST(F4Variation, EditsAreThoseOfTheGeneTree) {
    const auto children = [](std::string_view genes, const std::string& name) {
        Rng rng{1};
        std::set<std::string> all;
        for (int i = 0; i < 200; ++i) {
            const Offspring child = must(mutate("/*4*/" + std::string{genes}, 1, with_one_operator(name), rng));
            if (child.operators != "copy") all.insert(child.genotype.substr(5));
        }
        return all;
    };
    using Set = std::set<std::string>;
    EXPECT_EQ(children("<X>LX", "branching"), (Set{"<,X>LX>", "<LX>X>", "#2<X>>LX>"}));
    EXPECT_EQ(children("<X>CLX", "mirror_limb"), Set{"<<X>CLX>cLX>"});
    EXPECT_EQ(children("<<X>N:G>LX", "remove_node"), Set{"<X>LX>"});
    EXPECT_EQ(children("<X>N:+!:", "parameter"),
              (Set{"<X>N>", "<X>N:+!::+!:>", "<X>N:+!::+=:>", "<X>N:+!::-=:>", "<X>N:+!::+/:>", "<X>N:+!::-/:>"}));
}

TEST(F9Variation, CrossoverJoinsAStartToAnEnd) {
    Rng rng{1};
    std::set<std::string> children;
    for (int i = 0; i < 100; ++i) children.insert(must(cross("/*9*/RF", "//9\nU?B", {}, rng)).genotype.substr(5));
    EXPECT_EQ(children, (std::set<std::string>{"RB", "RUB", "RFB", "RFUB"}));
}

TEST(F4Variation, WorksOnFramsticksChampions) {
    SKIP_WITHOUT_DATA();
    Rng rng{1};
    const std::vector<PoolEntry> entries = must(read_source(data_path("framsticks/encoding_f4_best.gen"))).entries;
    for (const PoolEntry& entry : entries) {
        const SizeLimits limits = widened_for(grow(entry.genotype()), {});
        for (int i = 0; i < 20; ++i) {
            const Offspring crossed = must(cross(entry.genotype(), rng.pick(entries).genotype(), {}, rng));
            const Offspring child = must(mutate(crossed.genotype, 3, {}, rng));
            EXPECT_NE(child.operators, "copy");
            EXPECT_EQ(format_of(child.genotype), Format::f4);
            EXPECT_FALSE(find_excess(grow(child.genotype), limits));
        }
    }
}

}  // namespace
}  // namespace phasmid::test
