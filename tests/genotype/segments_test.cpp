#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/format.h"
#include "base/math.h"
#include "engine/trial/trial.h"
#include "genotype/f0/writer.h"
#include "genotype/segments/text.h"
#include "genotype/variation/operators.h"
#include "genotype/variation/variation.h"
#include "tests/support/expect.h"
#include "tests/support/models.h"

namespace phasmid::test {
namespace {

std::string with_prefix(std::string_view genes) {
    return "//segments\n" + std::string{genes};
}

Model grow_plan(std::string_view genes) {
    return grow(with_prefix(genes));
}

/// Each part's position after some steps in empty space.
std::vector<Vec3> after_steps(const Model& model, int steps, std::initializer_list<std::string> changes = {}) {
    Settings settings = settings_with(changes);
    settings.simulation.world.gravity = 0;
    settings.simulation.world.birth_height = 20;
    settings.simulation.trial.settle = 0;
    Trial trial{model, settings.simulation, 1, Detail::all_neurons};
    for (int step = 0; step < steps; ++step) trial.step();
    const Body& body = trial.creature().body();
    std::vector<Vec3> places(body.part_count());
    for (int part = 0; part < body.part_count(); ++part) places[part] = body.position(part) - body.position(0);
    return places;
}

/// How far the worst part is from the mirror image of any.
double lopsidedness(const std::vector<Vec3>& left, const std::vector<Vec3>& right) {
    double worst = 0;
    for (const Vec3& place : left) {
        double nearest = unbounded;
        for (const Vec3& other : right) nearest = std::min(nearest, glm::distance(place * Vec3{1, -1, 1}, other));
        worst = std::max(worst, nearest);
    }
    return worst;
}

std::vector<double> clock_phases(const Model& model) {
    std::vector<double> phases;
    for (const Neuron& neuron : model.brain.neurons) {
        if (neuron.class_name == "Sin") phases.push_back(math::round_to(neuron.parameters[1] / (2 * math::pi), 3));
    }
    return phases;
}

TEST(Segments, TheSpineGrowsBackwardsAndLimbsBranchRepeatAndMirror) {
    const Model model = grow_plan(
        "segment segment length=2e-1 repeat=2 { limb mirrored yaw=90 repeat=2 taper=0.5 { limb pitch=-90 } }");
    ASSERT_EQ(model.parts.size(), 15U);
    EXPECT_EQ(model.parts[1].position, (Vec3{-0.2, 0, 0}));
    EXPECT_EQ(model.parts[3].position, (Vec3{-0.2, 1.5, 0}));
    EXPECT_EQ(model.parts[4].position, (Vec3{-0.2, 1.5, -1}));
    EXPECT_EQ(model.parts[7].position, (Vec3{-0.2, -1.5, -1}));
    EXPECT_EQ(model.parts[8].position, (Vec3{-0.4, 0, 0}));
}

TEST(Segments, CopiesMoveInStepInAntiphaseOrWithALag) {
    EXPECT_EQ(clock_phases(grow_plan("segment { limb mirrored { swing phase=0.1 } }")), (std::vector{0.1, 0.1}));
    EXPECT_EQ(clock_phases(grow_plan("segment { limb alternating { swing phase=0.1 } }")), (std::vector{0.1, 0.6}));
    EXPECT_EQ(clock_phases(grow_plan("segment repeat=3 lag=0.2 delay=0.1 { limb { swing } }")),
              (std::vector{0.9, 0.7, 0.5}));
}

TEST(Segments, EachMuscleMovesItsStickAsItsWordSays) {
    // A constant leans the stick by 30°. The heavy spine keeps the head from turning much.
    const auto tip = [](std::string_view limb) {
        const Model model =
            grow_plan(fmt::format("segment {{ one: * limb mirrored yaw=90 {{ {} }} }} segment repeat=20", limb));
        const std::vector<Vec3> places = after_steps(model, 90);
        EXPECT_LT(lopsidedness(places, places), 0.01) << limb;
        return places[(model.parts.size() - 21) / 2];
    };
    EXPECT_NEAR(tip("swing +30*one").x, -0.5, 0.03);
    EXPECT_NEAR(tip("lift +30*one").z, 0.5, 0.03);
    EXPECT_NEAR(tip("twist +30*one limb pitch=90").x, 0.5, 0.05);
    const std::vector<Vec3> spine = after_steps(grow_plan("segment { one: * } segment segment { lift +30*one }"), 90);
    EXPECT_NEAR(spine[2].z - 2 * spine[1].z, 0.5, 0.05);
}

TEST(Segments, AMirroredWorldGivesTheMirroredMovement) {
    const Model model = grow_plan(R"(
        segment {
          eye: Bearing rz=1.2 ry=0.2
          turn: TanH +3*eye
          limb mirrored yaw=70 pitch=-20 roll=15 {
            nose: S  near: TanH +50*nose -50*nose'  felt: Angle  up: Angle axis=rotate  look: Bearing rz=0.4
            swing size=20 -0.8*turn*stroke +15*near +20*up
            lift size=10 +20*turn +30*felt +15*look
          }
        }
        segment { swing +20*turn  lift +10*turn })");
    const auto beside = [&](int y) { return after_steps(model, 40, {fmt::format("food.places=[3, {}, 21]", y)}); };
    EXPECT_LT(lopsidedness(beside(4), beside(-4)), 0.01);
    EXPECT_GT(lopsidedness(beside(4), beside(4)), 0.2);
}

TEST(Segments, ACopyReadsTheNodesOfItsOwnSegment) {
    const Model model =
        grow_plan("segment repeat=3 { limb mirrored yaw=90 { foot: T } limb mirrored { swing +9*foot } }");
    int read = 0;
    for (const Connection& c : model.brain.connections) {
        const Neuron& source = model.brain.neurons[c.source];
        if (source.class_name != "T") continue;
        EXPECT_EQ(model.joints[model.brain.neurons[c.target].joint].part2, source.part + 2);
        ++read;
    }
    EXPECT_EQ(read, 6);
}

TEST(Segments, LayoutAndTypographyMakeNoDifference) {
    const Model clean = grow_plan("tempo=2 segment { n: T limb mirrored yaw=-40 { swing size=9 -3*n' } }");
    EXPECT_TRUE(same_model(clean, grow("/*segments*/# mine\r\nsegment{n:T\r\nlimb yaw = \u221240 mirrored{swing size = "
                                       "+9 - 3 * n\u2019}}\ttempo = 2.0")));
    EXPECT_TRUE(same_model(clean, grow(write_f0(clean))));
}

TEST(Segments, ErrorsPointAtTheirText) {
    struct Mistake {
        std::string_view genes, at, words;
    };
    for (const auto& [genes, at, words] : std::vector<Mistake>{
             {"segment lenght=1", "lenght", "did you mean `length`"},
             {"segment length=3", "3", "from 0.1 to 1.99"},
             {"segment length=0,5", "0,5", "decimals need a point"},
             {"segment length=1 length=1", "length", "twice"},
             {"segment repeat=1.5", "1.5", "whole"},
             {"segment { limb { swing }", "{", "never closed"},
             {"segment mirrored", "mirrored", "midline"},
             {"limb", "limb", "within"},
             {"segment { swing size=3 }", "swing size=3", "head has no stick"},
             {"segment { limb { lift twist } }", "twist", "not both"},
             {"segment { eye: T limb { swing +2*eyes } }", "+2*eyes", "did you mean `eye`"},
             {"segment { a: Baering }", "Baering", "did you mean `Bearing`"},
             {"segment { a: T a: T }", "a", "twice"},
             {"segment { a: T +2*a }", "+", "no inputs"},
             {"segment { a: Bearing of=cake }", "cake", "cannot be"},
             {"segment repeat=100 { limb mirrored repeat=100 { limb repeat=9 } }", "limb mirrored repeat=100", "parts"},
         }) {
        const std::string text = with_prefix(genes);
        const Result<Model> model = parse_genotype(text);
        EXPECT_HOLDS(refusal(model), words);
        EXPECT_EQ(model.error().span.of(text), at) << genes;
    }
    std::string deep = "segment {";
    for (int i = 0; i < 100000; ++i) deep += "limb {";
    EXPECT_HOLDS(refusal(parse_genotype(with_prefix(deep))), "within each other");
}

TEST(Segments, FoundersMutantsAndCrossesStayValidAndSymmetrical) {
    VariationSettings settings;
    settings.nodes.insert(settings.nodes.end(), {"S", "Eye", "Angle", "Will", "Energy"});
    std::set<std::string> operators;
    std::set<std::string> founders;
    Rng rng{1};
    for (int line = 0; line < 30; ++line) {
        const std::string mate = must(random_founder(Format::segments, settings, rng)).genotype;
        founders.insert(mate);
        Offspring child = must(random_founder(Format::segments, settings, rng));
        for (int i = 0; i < 60; ++i) {
            child = must(i % 10 == 0 ? cross(child.genotype, mate, settings, rng)
                                     : mutate(child.genotype, 1, settings, rng));
            operators.insert(child.operators);
            std::vector<Vec3> places(child.model.parts.size());
            std::ranges::transform(child.model.parts, places.begin(), &Part::position);
            ASSERT_LT(lopsidedness(places, places), 1e-5) << child.genotype;
            ASSERT_FALSE(find_excess(child.model, settings.limits));
            ASSERT_TRUE(child.model.warnings.empty()) << child.genotype;
            ASSERT_EQ(segments::write_plan(must(segments::read_plan(child.genotype, 11))), child.genotype);
        }
    }
    EXPECT_EQ(founders.size(), 30U);
    EXPECT_TRUE(operators.contains("crossover"));
    for (const MutationOperator& mutation : mutation_operators())
        EXPECT_EQ(operators.contains(std::string{mutation.name}), mutation.on_segments != nullptr) << mutation.name;
    EXPECT_HOLDS(refusal(random_founder(Format::segments, {.limits = {.parts = 1}}, rng)), "size limits");
}

TEST(SegmentsAsTyped, EachSlipNamesItsCause) {
    EXPECT_EQ(grow("//segments # a worm\nsegment segment").parts.size(), 2U);
    EXPECT_HOLDS(refusal(parse_genotype("segment { limb }")), "has no prefix");
    const auto complaint = [](const std::string& inside) {
        return refusal(parse_genotype("/*segments*/ segment { " + inside + " }"));
    };
    EXPECT_HOLDS(complaint("e: Bearing t: TanH 3*e"), "starts with + or -");
    EXPECT_HOLDS(complaint("e: Bearing t: TanH +e*3"), "a weight goes before its node");
    EXPECT_HOLDS(complaint("length=1.5"), "go before its {");
}

TEST(SegmentsAsTyped, AFrozenBrainKeepsItsSizeAndItsConstants) {
    const std::string parent =
        "/*segments*/ segment { bias: Linear b=1 } segment { swing size=20 +30*bias limb mirrored yaw=90 { lift "
        "size=20 } }";
    Rng rng{1};
    int changed = 0;
    for (int i = 0; i < 200; ++i) {
        const Offspring child = must(mutate(parent, 1, {.frozen = Frozen::brain}, rng));
        EXPECT_HOLDS(child.genotype, "30*bias");
        EXPECT_EQ(grow(child.genotype).brain.neurons.size(), grow(parent).brain.neurons.size()) << child.genotype;
        changed += child.genotype != parent ? 1 : 0;
    }
    EXPECT_GT(changed, 150);
}

}  // namespace
}  // namespace phasmid::test
