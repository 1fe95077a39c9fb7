// Parameters that are names or whole numbers, in every format that has neurons.
#include <set>

#include <gtest/gtest.h>

#include "genotype/f0/writer.h"
#include "genotype/variation/variation.h"
#include "neuro/intent_classes.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

Neuron first_listener(std::string_view genotype) {
    for (const Neuron& neuron : grow(genotype).brain.neurons) {
        if (neuron.type->find_parameter("n") >= 0) return neuron;
    }
    return {};
}

Reading reading_in(const std::string& genotype) {
    const Neuron neuron = first_listener(genotype);
    return reading_of(*neuron.type, neuron.parameters);
}

TEST(Choices, EachNameIsItsReading) {
    EXPECT_EQ(reading_in("X[Will]"), Reading::steer);
    EXPECT_EQ(reading_in("X[Will,read:side]"), Reading::side);
    EXPECT_EQ(reading_in("X[Temper,read:act]"), Reading::act);
    EXPECT_EQ(reading_in("X[Temper,read:fear]"), Reading::fear);
    EXPECT_EQ(reading_in("X[Temper,read:loyalty]"), Reading::loyalty);
    EXPECT_EQ(reading_in("X[Mind,read:bearing]"), Reading::bearing);
    EXPECT_EQ(first_listener("X[Chem,n:3]").parameters[0], 3);
}

TEST(Choices, AreReadInEveryFormatAndWrittenAsNames) {
    for (const std::string_view genotype :
         {"X[Mind, read: action, n:4]", "//0\np:\np:1\nj:0,1\nn:p=1,d=\"Mind:read=action,n=4\"",
          "/*4*/<X>N:Mind,read:action,n:4>", "/*4*/<X>N[Mind,read:action,n:4:0.5]"}) {
        const Neuron neuron = first_listener(genotype);
        EXPECT_EQ(reading_of(*neuron.type, neuron.parameters), Reading::action) << genotype;
        EXPECT_EQ(neuron.parameters[1], 4) << genotype;
        EXPECT_EQ(neuron.part, 1) << genotype;
        EXPECT_HOLDS(write_f0(grow(genotype)), "Mind:read=action, n=4");
    }
    EXPECT_EQ(grow("/*4*/<X>N[Chem,n:4:0.5]").brain.connections.at(0).weight, 0.5);
}

TEST(Choices, AWrongOneIsAnErrorThatSuggestsTheNearest) {
    for (const std::string_view genotype : {"X[Will,read:sida]", "//0\np:\nn:p=0,d=\"Will:read=sida\"",
                                            "/*4*/<X>N:Will,read:sida", "/*4*/<X>N[Will,read:sida:1]"}) {
        EXPECT_HOLDS(refusal(parse_genotype(genotype)), "did you mean `side`?");
        EXPECT_HOLDS(parse_genotype(genotype).error().span.of(genotype), "sida");
    }
    EXPECT_HOLDS(refusal(parse_genotype("X[Will,read:bearing]")), "cannot be `bearing`");
    EXPECT_HOLDS(refusal(parse_genotype("X[Chem,n:2.5]")), "a whole number from 0 to 255");
    EXPECT_HOLDS(refusal(parse_genotype("X[Chem,n:256]")), "a whole number from 0 to 255");
}

TEST(Choices, MutationAddsTheseClassesOnlyIfToldToAndReachesEveryName) {
    for (const std::string start :
         {"XX[N][|,-1:1]", "//0\np:\np:1\nj:0,1\nn:\nn:j=0,d=|\nc:1,0", "/*4*/<X><X>N|[*:1]"}) {
        const auto readings_after = [&](const VariationSettings& settings) {
            Rng rng{1};
            std::set<Reading> seen;
            for (int i = 0; i < 600; ++i) {
                const Neuron neuron = first_listener(must(mutate(start, 8, settings, rng)).genotype);
                if (neuron.type != nullptr) seen.insert(reading_of(*neuron.type, neuron.parameters));
            }
            return seen.size();
        };
        EXPECT_EQ(readings_after({}), 0U) << start;
        EXPECT_EQ(readings_after({.nodes = {"Will"}}), 6U) << start;
    }
}

TEST(Choices, MutationPicksAnother) {
    for (const std::string start : {"XX[Temper,read:fear][N,-1:1][|,-1:1]", "/*4*/<X>N|[Temper,read:fear:1]"}) {
        Rng rng{1};
        std::set<double> readings;
        std::set<double> numbers;
        for (int i = 0; i < 3000; ++i) {
            const Neuron neuron = first_listener(must(mutate(start, 1, {}, rng)).genotype);
            readings.insert(neuron.parameters[0]);
            numbers.insert(neuron.parameters[1]);
        }
        EXPECT_EQ(readings.size(), 11U) << start;
        EXPECT_EQ(numbers.size(), 9U) << start;
    }
}

}  // namespace
}  // namespace phasmid::test
