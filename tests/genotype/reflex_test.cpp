// Reflexes, and the numbers that a tuner may change, in each encoding that has them.
#include <algorithm>

#include <gtest/gtest.h>

#include "genotype/f0/writer.h"
#include "genotype/variation/operators.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::vector<std::string> rowers() {
    const std::string f1 = "X(X[Sin,f0:0.1][|,-1:0.3],X[Sin,f0:0.1,t:3][|,-1:0.4])";
    return {f1, write_f0(grow(f1)), "//segments\nsegment { limb mirrored yaw=90 { swing size=30 } }"};
}

VariationSettings only_reflexes(const std::string& receptor) {
    VariationSettings settings{.nodes = {"TanH", "Linear", "Mult", receptor}};
    for (std::size_t i = 0; i < settings.rates.size(); ++i)
        settings.rates[i] = mutation_operators()[i].name == "reflex" ? 1 : 0;
    return settings;
}

int working(const Model& model, std::string_view class_name) {
    const std::vector<bool> works = find_working(circuit_of(model.brain, unbounded));
    int count = 0;
    for (std::size_t i = 0; i < works.size(); ++i)
        count += works[i] && model.brain.neurons[i].class_name == class_name ? 1 : 0;
    return count;
}

TEST(Reflexes, OneMutationJoinsAReceptorOrAPairToTheMuscles) {
    Rng rng{3};
    for (const std::string& parent : rowers()) {
        for (const auto& [receptor, least] :
             {std::pair{"Bearing", 1}, {"Compass", 1}, {"S", 2}, {"Eye", 2}, {"Load", 1}, {"Will", 1}}) {
            for (int i = 0; i < 10; ++i) {
                const Offspring child = must(mutate(parent, 1, only_reflexes(receptor), rng));
                ASSERT_EQ(child.operators, "reflex");
                EXPECT_GE(working(child.model, receptor), least) << child.genotype;
                EXPECT_EQ(working(child.model, "Sin"), 2) << child.genotype;
            }
        }
    }
}

TEST(Reflexes, AddOnlyTheClassesThatAreAllowed) {
    VariationSettings settings = only_reflexes("Bearing");
    std::erase(settings.nodes, "TanH");
    Rng rng{3};
    for (const std::string& parent : rowers()) EXPECT_EQ(must(mutate(parent, 1, settings, rng)).operators, "copy");
}

TEST(Knobs, ChangeAndLeaveTheStructureAsItIs) {
    for (const std::string& parent : rowers()) {
        std::vector<double> values;
        for (const Number& number : numbers_of(parent, {})) values.push_back(number.value + 0.1 * number.scale);
        const Offspring child = must(with_numbers(parent, values, {}));
        EXPECT_EQ(child.operators, "tune");
        EXPECT_TRUE(have_same_structure(parent, child.genotype, {}));
        EXPECT_FALSE(have_same_structure(parent, quadruped, {}));
        const std::vector<Number> read = numbers_of(child.genotype, {});
        ASSERT_EQ(read.size(), values.size());
        for (std::size_t i = 0; i < read.size(); ++i)
            EXPECT_NEAR(read[i].value, std::min(values[i], read[i].range.high), 0.01 * read[i].scale);

        // The clocks keep one tempo.
        std::vector<double> tempos;
        for (const Neuron& neuron : child.model.brain.neurons) {
            if (neuron.class_name == "Sin") tempos.push_back(neuron.parameters[0]);
        }
        EXPECT_EQ(tempos.at(0), tempos.at(1));
        EXPECT_EQ(
            numbers_of(parent, {.frozen = Frozen::body}).size() + numbers_of(parent, {.frozen = Frozen::brain}).size(),
            values.size());
    }
    EXPECT_TRUE(numbers_of("XX", {}).empty());
    EXPECT_TRUE(numbers_of("/*9*/RU", {}).empty());
}

TEST(Knobs, KeepAComparisonBalanced) {
    const std::string parent = "X[S]X[S][TanH,-2:80,-1:-80][|,-1:0.3]";
    std::vector<double> values;
    for (const Number& number : numbers_of(parent, {})) values.push_back(number.value == 80 ? 55 : number.value);
    EXPECT_HOLDS(must(with_numbers(parent, values, {})).genotype, "-2:55,-1:-55");
}

}  // namespace
}  // namespace phasmid::test
