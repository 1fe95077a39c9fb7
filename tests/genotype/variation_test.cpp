#include "genotype/variation/variation.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/text.h"
#include "genotype/encoding.h"
#include "genotype/f0/writer.h"
#include "genotype/f1/tree.h"
#include "genotype/pool/source.h"
#include "genotype/variation/operators.h"
#include "tests/support/expect.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

VariationSettings only(std::string_view name) {
    VariationSettings settings;
    for (std::size_t i = 0; i < settings.rates.size(); ++i)
        settings.rates[i] = mutation_operators()[i].name == name ? 1 : 0;
    return settings;
}

std::string in_format(std::string_view f1, Format format) {
    return format == Format::f1 ? std::string{f1} : write_f0(grow(f1));
}

bool has_cancelling_modifiers(const std::string& f1) {
    Chain tree = read_tree(f1);
    return std::ranges::any_of(sticks_of(tree), [](const Stick* stick) {
        return std::ranges::any_of(stick->modifiers, [&](char c) {
            return (is_upper(c) && stick->modifiers.find(to_lower(c)) != std::string::npos) ||
                   std::ranges::count(stick->modifiers, c) > 4;
        });
    });
}

/// Each connection as its weight and the classes at its ends, which tell apart all those of `quadruped`.
std::set<std::string> connections_of(const Brain& brain) {
    std::set<std::string> all;
    for (const Connection& c : brain.connections) {
        all.insert(brain.neurons[c.source].class_name + " " + format_real(c.weight) + " " +
                   brain.neurons[c.target].class_name);
    }
    return all;
}

class Variation : public testing::TestWithParam<Format> {};

TEST_P(Variation, AHundredThousandChainedChildrenAreValidSmallAndTidy) {
    const VariationSettings settings{.limits = {12, 14, 24, 30}, .modifiers = "LRCQFWMASIEDGBH", .nodes = [] {
                                         std::vector<std::string> names;
                                         for (const NodeClass& type : node_classes()) names.emplace_back(type.name);
                                         return names;
                                     }()};
    Rng rng{2024};
    std::vector<std::string> lines(8, in_format("X", GetParam()));
    std::set<std::string> operators;
    bool saw_loop = false;
    for (int i = 0; i < 100000; ++i) {
        std::string& genotype = rng.pick(lines);
        const std::string& mate = rng.pick(lines);
        const Offspring child =
            must(rng.chance(0.2) ? cross(genotype, mate, settings, rng) : mutate(genotype, 1, settings, rng));
        genotype = child.genotype;
        operators.insert(child.operators);

        const Model model = grow(genotype);
        ASSERT_EQ(format_of(genotype), GetParam());
        ASSERT_TRUE(i % 4 != 0 || same_model(child.model, model)) << genotype;
        ASSERT_TRUE(model.warnings.empty()) << genotype << describe(model.warnings[0]);
        ASSERT_FALSE(find_excess(model, settings.limits)) << genotype;
        ASSERT_LT(genotype.size(), GetParam() == Format::f1 ? 900U : 2500U) << genotype;
        saw_loop = saw_loop || model.joints.size() >= model.parts.size();
        if (GetParam() == Format::f0) continue;
        ASSERT_FALSE(has_cancelling_modifiers(genotype)) << genotype;
        ASSERT_TRUE(i % 4 != 0 || same_model(grow(write_f0(model)), model)) << genotype;
    }
    EXPECT_EQ(saw_loop, GetParam() == Format::f0);
    EXPECT_TRUE(operators.contains("crossover"));
    for (const MutationOperator& mutation : mutation_operators()) {
        EXPECT_EQ(operators.contains(std::string{mutation.name}), encoding_of(GetParam()).takes(mutation))
            << mutation.name;
    }
}

TEST_P(Variation, ConnectionsKeepTheirNeuronsWhenOthersComeAndGo) {
    const std::string parent = in_format(quadruped, GetParam());
    const std::set<std::string> before = connections_of(grow(parent).brain);
    Rng rng{1};
    for (int i = 0; i < 100; ++i) {
        for (const std::string_view name : {"add_limb", "add_muscle", "add_receptor", "add_stick", "mirror_limb"}) {
            if (name == "mirror_limb" && GetParam() == Format::f1) continue;  // There it replaces the other side.
            const auto after = connections_of(grow(must(mutate(parent, 1, only(name), rng)).genotype).brain);
            ASSERT_TRUE(std::ranges::includes(after, before)) << name;
        }
        for (const std::string_view name : {"remove_limb", "remove_muscle", "remove_node", "remove_stick"}) {
            const auto after = connections_of(grow(must(mutate(parent, 1, only(name), rng)).genotype).brain);
            ASSERT_TRUE(std::ranges::includes(before, after)) << name;
        }
    }
}

TEST_P(Variation, OneMutationAddsALimbThatAClockDrivesThroughABibitesNode) {
    Rng rng{1};
    for (int i = 0; i < 50; ++i) {
        const Model model = grow(must(mutate(in_format("X", GetParam()), 1, only("add_limb"), rng)).genotype);
        const std::vector<Neuron>& neurons = model.brain.neurons;
        ASSERT_GT(model.joints.size(), 1U);
        ASSERT_EQ(neurons.size(), 3U);
        EXPECT_EQ(neurons[0].class_name, "Sin");
        EXPECT_EQ(neurons[1].type->family, Family::bibites);
        EXPECT_EQ(find_working(circuit_of(model.brain, 100)), std::vector<bool>(3, true));
    }
}

TEST_P(Variation, SplittingASynapseKeepsItsWeightOnOneLeg) {
    Rng rng{1};
    for (int i = 0; i < 20; ++i) {
        const Brain brain =
            grow(must(mutate(in_format("X[G][|,-1:3]", GetParam()), 1, only("split"), rng)).genotype).brain;
        ASSERT_EQ(brain.connections.size(), 2U);
        EXPECT_EQ(brain.connections[0].weight * brain.connections[1].weight, 3);
        EXPECT_EQ(find_working(circuit_of(brain, 100)), std::vector<bool>(3, true));
    }
}

TEST_P(Variation, AMirroredLimbIsAMirrorImage) {
    Rng rng{1};
    const std::string parent = in_format("X(RCLX[*][|,-1:0.5]qX,,)", GetParam());
    int mirrored = 0;
    for (int i = 0; i < 30; ++i) {
        const Model model = grow(must(mutate(parent, 1, only("mirror_limb"), rng)).genotype);
        if (model.parts.size() != 6) continue;
        ++mirrored;
        EXPECT_LT(glm::distance(model.parts[5].position, model.parts[3].position * Vec3{1, -1, 1}), 0.005);
        EXPECT_EQ(model.brain.connections.at(1).weight, -0.5);
    }
    EXPECT_GT(mirrored, 0);
}

TEST_P(Variation, CrossoverBringsALimbWithWhatDrivesIt) {
    Rng rng{1};
    for (int i = 0; i < 30; ++i) {
        const Offspring child =
            must(cross(in_format("XX", GetParam()), in_format("X[G][Abs,-1:7]X[@,-1:2]", GetParam()), {}, rng));
        EXPECT_EQ(connections_of(grow(child.genotype).brain), (std::set<std::string>{"G 7 Abs", "Abs 2 @"}));
    }
}

TEST(Encodings, EachStartsFromOneStickAndVariesWithinItself) {
    for (const Encoding& encoding : encoding_table()) {
        if (encoding.found != nullptr) continue;
        const Model stick = grow(encoding.start);
        EXPECT_EQ(stick.joints.size(), 1U) << encoding.name;
        const std::string start = encoding.write != nullptr ? encoding.write(stick) : std::string{encoding.start};
        Rng rng{1};
        const Offspring mutant = must(mutate(start, 9, {}, rng));
        EXPECT_NE(mutant.genotype, start);
        for (const Offspring& child : {mutant, must(cross(start, mutant.genotype, {}, rng))}) {
            EXPECT_EQ(format_of(child.genotype), encoding.format) << child.genotype;
            EXPECT_TRUE(same_model(child.model, grow(child.genotype))) << child.genotype;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, Variation, testing::Values(Format::f1, Format::f0),
                         [](const auto& test) { return test.param == Format::f1 ? "f1" : "f0"; });

TEST(Mutation, ClocksOfOneTempoStayTogether) {
    Rng rng{1};
    const Brain brain = grow(must(mutate("X[Sin,f0:0.1][Sin,f0:0.1,t:2]", 40, only("parameter"), rng)).genotype).brain;
    EXPECT_NE(brain.neurons[0].parameters[0], 0.1);
    EXPECT_EQ(brain.neurons[0].parameters[0], brain.neurons[1].parameters[0]);
}

TEST(Mutation, WithNothingToChangeItSaysSo) {
    Rng rng{1};
    EXPECT_EQ(must(mutate("X", 1, only("weight"), rng)).operators, "copy");
    EXPECT_HOLDS(refusal(mutate("Z", 1, {}, rng)), "not a gene");
}

TEST(Mutation, CopesWithOddBodies) {
    Rng rng{1};
    for (const char* parent :
         {"//0\np:", "//0\nn:\nn:d=G\nc:0,1", "//0\np:\np:\nj:0,1\nn:j=0,d=T", "((),(X),)", "X[Odd,0:1][@][@]"}) {
        for (int i = 0; i < 100; ++i) {
            const std::string child = must(mutate(parent, 3, {}, rng)).genotype;
            EXPECT_TRUE(parse_genotype(must(cross(child, parent, {}, rng)).genotype));
        }
    }
}

TEST(Mutation, WorksOnPeoplesCreatures) {
    SKIP_WITHOUT_DATA();
    Rng rng{1};
    const std::vector<PoolEntry> entries = must(read_source(data_path("framsticks/walking.gen"))).entries;
    for (const PoolEntry& entry : entries) {
        const std::size_t most_parts = std::max<std::size_t>(grow(entry.genotype()).parts.size(), SizeLimits{}.parts);
        for (int i = 0; i < 20; ++i) {
            const Offspring child = must(cross(entry.genotype(), rng.pick(entries).genotype(), {}, rng));
            EXPECT_LE(grow(must(mutate(child.genotype, 3, {}, rng)).genotype).parts.size(), most_parts);
        }
    }
}

}  // namespace
}  // namespace phasmid::test
