// Rules, lobes and chemistry, with no world.
#include <gtest/gtest.h>

#include "neuro/mind/rule.h"
#include "neuro/mind/tissue.h"
#include "tests/neuro/mind_pen.h"

namespace phasmid::test {
namespace {

mind::Tissue tissue_of(std::string_view text, Sex sex = Sex::female) {
    mind::Tissue tissue{genome_of(text), sex, Rng{1}};
    wire_lobes(tissue.lobes, tissue.rng);
    grow_to(tissue, 0);
    return tissue;
}

void step_tissue(mind::Tissue& tissue, int ticks = 1) {
    for (int i = 0; i < ticks; ++i, ++tissue.tick) {
        update_lobes(tissue.lobes, tissue.tick, ~0U, tissue.rng);
        run_chemistry(tissue);
    }
}

int rule_value(const std::string& rule) {
    mind::Operands operands = mind::constant_operands;
    operands[mind::op::state] = 200;
    operands[mind::op::type0] = 100;
    operands[mind::op::type1] = 30;
    return mind::run_rule(genome_of("lobe 9 rule=\"" + rule + "\"")->lobes[0].rule, operands, nullptr);
}

TEST(MindRules, RunFromLeftToRightAndSaturate) {
    const std::vector<std::pair<std::string, int>> cases{{"state plus type0 minus type1", 225},
                                                         {"type1 minus state", 0},
                                                         {"output true state", 0},
                                                         {"type1 true state", 200},
                                                         {"type1 false state", 0},
                                                         {"output false state", 200},
                                                         {"state times 128", 100},
                                                         {"type1 multiply 64", 255},
                                                         {"state average type0", 150},
                                                         {"state towards type0 64", 175},
                                                         {"255 incr decr decr", 253},
                                                         {"state plus", 200},
                                                         {"state multiply incr", 0},
                                                         {"state end type0", 200},
                                                         {"state nothing", 200},
                                                         {"random 64 64", 64},
                                                         {"random 0 1", mind::open_value}};
    for (const auto& [rule, value] : cases) EXPECT_EQ(rule_value(rule), value) << rule;
}

TEST(MindRules, RatesHalveAsTheyShould) {
    const mind::Decay fast{24, 0};
    EXPECT_EQ(fast.of(255), 170);
    EXPECT_EQ(fast.of(170), 113);
    EXPECT_EQ(fast.towards(80, 0), 27);
    EXPECT_EQ(mind::Decay(72, 2).of(255), 255);
    EXPECT_EQ(mind::Decay(72, 3).of(255), 248);
}

TEST(MindChemistry, ReactionsKeepTheirProportions) {
    mind::Tissue tissue = tissue_of(R"(concentration chemical=100 amount=21 concentration chemical=101 amount=50
        concentration chemical=103 amount=9 reaction from="2 100 + 101" to="3 102" reaction from="103 + 103" to=104)");
    step_tissue(tissue);
    EXPECT_EQ(std::vector(&tissue.chemicals[100], &tissue.chemicals[105]), (std::vector<Byte>{1, 40, 30, 1, 4}));
}

TEST(MindChemistry, ReceptorsAndEmittersFollowTheirFlags) {
    mind::Tissue tissue = tissue_of(R"(concentration chemical=100 amount=110
        receptor locus=blood.0 chemical=100 threshold=10 nominal=5
        receptor locus=blood.1 chemical=100 nominal=200 gain=50 inverted=yes digital=yes
        receptor locus=drive.leakage chemical=100
        receptor locus=7.7.7 chemical=100
        emitter locus=blood.0 chemical=101 gain=9 digital=yes
        emitter locus=blood.0 chemical=101 threshold=5 gain=128
        emitter locus=blood.1 chemical=102 interval=2 gain=7 digital=yes inverted=yes)");
    step_tissue(tissue, 2);
    EXPECT_EQ(tissue.body.blood[0], 105);
    EXPECT_EQ(tissue.body.blood[1], 150);
    EXPECT_EQ(tissue.lobes[mind::lobe::drive].gene.leakage, 110);
    EXPECT_EQ(tissue.chemicals[101], 50) << "the later emitter replaces the earlier";
    EXPECT_EQ(tissue.chemicals[102], 7);
}

TEST(MindChemistry, GenesWaitForTheirStageAndSex) {
    const std::string genes = "concentration chemical=100 amount=9 stage=2 females=no";
    for (const Sex sex : {Sex::female, Sex::male}) {
        mind::Tissue tissue = tissue_of(genes, sex);
        EXPECT_EQ(tissue.chemicals[100], 0);
        grow_to(tissue, 3);
        EXPECT_EQ(tissue.chemicals[100], sex == Sex::male ? 9 : 0);
    }
}

TEST(MindChemistry, ARegulatorLoopHoldsItsLevel) {
    const int glucose = chemical_named("glucose");
    const auto after = [&](const std::string& genes, int push) {
        Mind mind{genome_of(genes), {}, Rng{1}};
        mind.inject(glucose, push);
        StillScene{}.show(mind, 40);
        return mind.chemical(glucose);
    };
    for (const int push : {100, -100}) {
        EXPECT_NEAR(after("full", push), 128, 12);
        EXPECT_GT(std::abs(after("full without lobe regulator", push) - 128), 60);
    }
}

TEST(MindLobes, TheWinnerTakesAllAndTheLowestWinsATie) {
    mind::Tissue tissue = tissue_of("lobe verb winner=yes threshold=10");
    mind::Lobe& verbs = tissue.lobes[mind::lobe::verb];
    verbs.states[2] = 50;
    verbs.states[4] = verbs.states[7] = 90;
    step_tissue(tissue);
    EXPECT_EQ(verbs.outputs[4], 80);
    EXPECT_EQ(std::ranges::count(verbs.outputs, 0), 15);
    EXPECT_EQ(verbs.active.size(), 3U);
}

TEST(MindLobes, BackAndForwardRulesLeakBetweenCells) {
    mind::Tissue tissue = tissue_of(R"(lobe 9 rule=leak_in lobe 10 rule=leak_out
        dendrites 10 0 source=9 fewest=1 most=1 back_rule=64 forward_rule="source_leak_in plus 32")");
    step_tissue(tissue, 2);
    EXPECT_EQ(tissue.lobes[9].outputs[0], 64);
    EXPECT_EQ(tissue.lobes[10].outputs[0], 32);
}

TEST(MindLobes, SizesAreCapped) {
    const mind::Tissue tissue = tissue_of("lobe concept width=63 height=63 dendrites concept 0 fewest=255 most=255");
    const mind::Lobe& concepts = tissue.lobes[mind::lobe::concepts];
    EXPECT_LE(concepts.size(), mind::max_cells);
    EXPECT_EQ(std::ssize(concepts.tracts[0].dendrites), mind::max_dendrites);
}

/// Of the concepts that formed while three drives and a sense fired: how many have a drive, and how many have two.
std::pair<int, int> concepts_with_drives(const std::string& copy) {
    mind::Tissue tissue = tissue_of("lobe drive copy=" + copy + R"( lobe sense copy=yes
        lobe concept width=8 height=8 rule=anded0 dendrites concept 0 fewest=2 most=3 min_weight=128 max_weight=128
        min_strength=1 max_strength=1 migration=whole_cell)");
    mind::Tract& tract = tissue.lobes[mind::lobe::concepts].tracts[0];
    for (mind::Dendrite& dendrite : tract.dendrites) dendrite = {};
    for (int tick = 0; tick < 200; ++tick) {
        for (const int cell : {2, 3, 9}) tissue.lobes[mind::lobe::drive].states[cell] = 255;
        tissue.lobes[mind::lobe::sense].states[tick / 10] = 255;
        step_tissue(tissue);
    }
    std::pair<int, int> counts;
    for (int cell = 0; cell < 64; ++cell) {
        const auto drives =
            std::ranges::count_if(tract.of(cell), [](auto d) { return d.strength > 0 && d.source < 16; });
        counts.first += drives > 0 ? 1 : 0;
        counts.second += drives > 1 ? 1 : 0;
    }
    return counts;
}

TEST(MindLobes, ExclusiveDrivesNeverShareAMigratedConcept) {
    const auto [with_one, with_two] = concepts_with_drives("exclusive");
    EXPECT_GT(with_one, 10);
    EXPECT_EQ(with_two, 0);
    EXPECT_GT(concepts_with_drives("yes").second, 0);
}

}  // namespace
}  // namespace phasmid::test
